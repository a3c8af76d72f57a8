package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/report"
)

func (a *app) solve() *cobra.Command {
	var stepsOnly bool
	c := &cobra.Command{
		Use:     "solve BEGIN TARGET",
		GroupID: forEveryone,
		Short:   "Find a shortest ladder",
		Example: `  wordladder solve cold warm
  wordladder solve hit cog --words hot,dot,dog,lot,log,cog
  wordladder solve 사랑 이별 --jamo
  wordladder solve a1b2 a3b4 --list approved.csv --steps`,
		Long: `Prints a word a line. TARGET must be in the list; BEGIN need not be.
Exits with 1, and says why, if there is no ladder.`,
		Args: takes(2, 2),
		RunE: func(c *cobra.Command, args []string) error {
			return a.runSolve(c.Context(), args[0], args[1], stepsOnly)
		},
	}
	c.Flags().BoolVar(&stepsOnly, "steps", false, "print only the number of steps, -1 for no ladder")
	return a.withList(c)
}

func (a *app) runSolve(ctx context.Context, begin, target string, stepsOnly bool) error {
	list, err := a.loadFor(ctx, begin, target)
	if err != nil {
		return err
	}
	a.progress.working("Searching")
	r, err := report.NewSolve(ctx, list, begin, target)
	if err != nil {
		return err
	}
	a.answerNone(list, r.Ends, r.None)
	switch {
	case a.json:
		return a.printJSON(r)
	case stepsOnly:
		a.println(strconv.Itoa(r.Ladder.Steps()))
	case r.Steps != nil:
		a.printLadder(list, r.Ladder)
	}
	return nil
}

func (a *app) printLadder(list *wordladder.List, ladder wordladder.Ladder) {
	for _, rung := range a.screen.rungs(list, ladder) {
		a.println(rung)
	}
	if a.screen.terminal {
		a.println(a.screen.quiet(a.lang.Steps(ladder.Steps()) + " · " + a.listLabel(ladder...)))
	}
}

// listLabel names, for a person, the list that some words chose.
func (a *app) listLabel(words ...string) string {
	if a.lists.isBuiltIn() {
		return a.lang.Sprintf("built-in list %s", "내장 목록 %s", a.lists.name(words...))
	}
	return a.lang.Sprintf("list from %s", "목록: %s", a.lists.name())
}
