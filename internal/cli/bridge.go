package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/report"
)

func (a *app) bridge() *cobra.Command {
	return a.withList(&cobra.Command{
		Use:     "bridge BEGIN TARGET",
		GroupID: forOwners,
		Short:   "Find the one word to add that opens or most shortens a ladder",
		Example: `  wordladder bridge hit cog --words hot,dog,cog
  wordladder bridge a1b2 a3b4 --list approved.csv --json`,
		Long: `Prints the word, and then the ladder through it on one line. The word is any
string of letters, not always a real word. Exits with 1 if no one word helps.`,
		Args: takes(2, 2),
		RunE: func(c *cobra.Command, args []string) error { return a.runBridge(c.Context(), args[0], args[1]) },
	})
}

func (a *app) runBridge(ctx context.Context, begin, target string) error {
	list, err := a.loadFor(ctx, begin, target)
	if err != nil {
		return err
	}
	a.progress.working("Looking for a bridge")
	r, err := report.NewBridge(ctx, list, begin, target)
	if err != nil {
		return err
	}
	if r.Add == nil {
		a.status = statusNo
	}
	if a.json {
		return a.printJSON(r)
	}
	before := a.lang.Pick("no ladder", "사다리 없음")
	if r.StepsBefore != nil {
		before = a.lang.Steps(*r.StepsBefore)
	}
	switch {
	case r.Add == nil && r.StepsBefore == nil:
		fmt.Fprintln(a.stderr, a.lang.Sprintf("No bridge: no one word would join %s to %s.",
			"단어 하나를 추가해서는 두 단어(%s, %s)를 이을 수 없습니다.", r.Begin, r.Target))
		if list.Options().Moves == wordladder.Change && list.Length(begin) != list.Length(target) {
			fmt.Fprintln(a.stderr, " ", strings.Join(a.whyDifferentLengths(list, r.Ends), "\n  "))
		}
	case r.Add == nil:
		fmt.Fprintln(a.stderr, a.lang.Sprintf("No bridge: no one word would shorten the ladder of %s.",
			"단어 하나를 추가해서는 지금의 %s보다 짧아지지 않습니다.", before))
	case a.screen.terminal:
		a.println(a.lang.Pick("Add ", "추가할 단어: ") + a.screen.strong(*r.Add))
		a.println(a.screen.ladder(list, r.Ladder))
		a.println(a.screen.quiet(a.lang.Sprintf("%s; without it, %s", "%s (추가 전: %s)", a.lang.Steps(*r.Steps), before)))
	default:
		a.println(*r.Add)
		a.println(a.screen.ladder(list, r.Ladder))
	}
	return nil
}
