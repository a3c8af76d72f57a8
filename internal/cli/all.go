package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/export"
	"github.com/wordladder/wordladder/internal/lang"
	"github.com/wordladder/wordladder/internal/report"
)

type allFlags struct {
	limit     int
	countOnly bool
	format    string
}

func (a *app) all() *cobra.Command {
	f := allFlags{format: "text"}
	c := &cobra.Command{
		Use:     "all BEGIN TARGET",
		GroupID: forEveryone,
		Short:   "List, count or draw every shortest ladder",
		Example: `  wordladder all cold warm
  wordladder all black white --count
  wordladder all head tail --format svg > head-tail.svg`,
		Long: "Prints a ladder a line, in code-point order. Exits with 1 if there is none.",
		Args: takes(2, 2),
		RunE: func(c *cobra.Command, args []string) error {
			if f.limit < 0 {
				return refuse("use 0 for no limit", "--limit is negative")
			}
			if f.format != "text" {
				if err := cmp.Or(exclusive(c, "format", "count"), exclusive(c, "format", "json")); err != nil {
					return err
				}
			}
			return a.runAll(c.Context(), args[0], args[1], f)
		},
	}
	c.Flags().IntVar(&f.limit, "limit", 100, "list at most `N` ladders; 0 for no limit")
	c.Flags().BoolVar(&f.countOnly, "count", false, "print only how many there are")
	c.Flags().Var(oneOf(&f.format, "text", "dot", "svg"), "format", "dot and svg draw them all as one graph")
	return a.withList(c)
}

func (a *app) runAll(ctx context.Context, begin, target string, f allFlags) error {
	list, err := a.loadFor(ctx, begin, target)
	if err != nil {
		return err
	}
	limit := cmp.Or(f.limit, report.Every)
	if f.countOnly {
		limit = 0
	}
	a.progress.working("Searching")
	r, err := report.NewAll(ctx, list, begin, target, limit)
	if err != nil {
		return err
	}
	a.answerNone(list, r.Ends, r.None)
	switch {
	case a.json:
		return r.Stream(a.out)
	case f.countOnly:
		a.println(r.Count)
		return nil
	case r.Shortest == nil:
		return nil
	case f.format == "dot":
		return export.LaddersDOT(a.out, list, r.Shortest)
	case f.format == "svg":
		return export.LaddersSVG(a.out, list, r.Shortest)
	}
	return a.printLadders(list, r, limit)
}

func (a *app) printLadders(list *wordladder.List, r report.All, limit int) error {
	for ladder := range r.Ladders() {
		if _, err := fmt.Fprintln(a.out, a.screen.ladder(list, ladder)); err != nil {
			return err
		}
	}
	if a.screen.terminal {
		noun := "ladders"
		if r.Count == "1" {
			noun = "ladder"
		}
		a.println(a.screen.quiet(a.lang.Sprintf("%[1]s %[4]s of %[2]s · %[3]s", "%[2]s 사다리 %[1]s개 · %[3]s",
			lang.Number(r.Count), a.lang.Steps(*r.Steps), a.listLabel(r.Begin, r.Target), noun)))
	}
	err := a.out.Flush()
	if r.Truncated {
		a.note("%s", a.lang.Sprintf("listed the first %[1]s of %[2]s ladders; --limit 0 lists them all",
			"사다리 %[2]s개 중 처음 %[1]s개만 출력했습니다. 모두 보려면 --limit 0 옵션을 쓰세요.", lang.Number(limit), lang.Number(r.Count)))
	}
	return err
}
