package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/dict"
	"github.com/wordladder/wordladder/internal/puzzle"
	"github.com/wordladder/wordladder/internal/report"
)

type puzzleFlags struct {
	puzzle.Request
	seed    uint64
	answers bool
	format  string
}

func (a *app) puzzle() *cobra.Command {
	f := puzzleFlags{format: "text"}
	c := &cobra.Command{
		Use:     "puzzle",
		GroupID: forPlayers,
		Short:   "Make puzzles with a true par, or a worksheet of them",
		Example: `  wordladder puzzle
  wordladder puzzle --date today
  wordladder puzzle -n 10 --length 5 --steps 6 --unique --answers
  wordladder puzzle --dict ko --jamo
  wordladder puzzle -n 12 --format html > worksheet.html`,
		Long: `Par is the fewest steps on the whole list, and a ladder of common words reaches
it. The answers stay hidden unless you ask. Exits with 1, and says what is
possible, if it makes fewer puzzles than you asked for.`,
		Args: takes(0, 0),
		RunE: func(c *cobra.Command, _ []string) error {
			if err := f.settle(c); err != nil {
				return err
			}
			return a.runPuzzle(c.Context(), f)
		},
	}
	flags := c.Flags()
	flags.IntVarP(&f.Count, "count", "n", 1, "make `N` puzzles")
	flags.IntVar(&f.Length, "length", 0, "words of `N` letters or syllables (default near 4, or 2 in Hangul)")
	flags.IntVar(&f.Steps, "steps", 0, "a par of `N` (default 5)")
	flags.BoolVar(&f.Unique, "unique", false, "only puzzles with exactly one shortest ladder")
	flags.StringVar(&f.Begin, "begin", "", "start every puzzle at `WORD`")
	flags.StringVar(&f.Target, "target", "", "end every puzzle at `WORD`")
	flags.Uint64Var(&f.seed, "seed", 0, "the same `N` gives the same puzzles")
	flags.StringVar(&f.Date, "date", "", "the puzzles of a `DAY`: YYYY-MM-DD or today")
	flags.BoolVar(&f.answers, "answers", false, "show a ladder for each")
	flags.Var(oneOf(&f.format, "text", "html"), "format", "html is a worksheet to print")
	return a.withList(c)
}

// settle checks the flags, and completes the request.
func (f *puzzleFlags) settle(c *cobra.Command) error {
	for _, name := range []string{"count", "length", "steps"} {
		if n, _ := c.Flags().GetInt(name); n < 1 && c.Flags().Changed(name) {
			return refuse("give 1 or more", "%s is %d", strings.Replace("--"+name, "--count", "-n", 1), n)
		}
	}
	for _, name := range []string{"begin", "target", "date"} {
		if text, _ := c.Flags().GetString(name); text == "" && c.Flags().Changed(name) {
			return refuse("give it a value, or leave it out", "--%s is empty", name)
		}
	}
	if c.Flags().Changed("seed") {
		f.Seed = &f.seed
	}
	if f.format != "text" {
		return cmp.Or(exclusive(c, "format", "json"), f.Check())
	}
	return f.Check()
}

func (a *app) runPuzzle(ctx context.Context, f puzzleFlags) error {
	// With no end to choose the list by, --jamo can only mean the Korean one.
	given := cmp.Or(f.Begin, f.Target)
	if given == "" && a.lists.options.Jamo && a.lists.isBuiltIn() {
		a.lists.dict = cmp.Or(a.lists.dict, dict.Korean)
	}
	sameLengthAs := given
	if f.Begin != "" && f.Target != "" { // both must be found, to tell that their lengths differ
		sameLengthAs = ""
	}
	list, err := a.load(ctx, a.lists.name(f.Begin, f.Target), sameLengthAs)
	if err != nil {
		return err
	}
	a.progress.working("Making puzzles")
	set, err := puzzle.Make(ctx, list, f.Request)
	if err != nil {
		return err
	}
	if len(set.Puzzles) > 0 {
		if err := cmp.Or(a.printPuzzles(list, set, f), a.out.Flush()); err != nil {
			return err
		}
		if f.Seed == nil && f.Date == "" {
			a.note("%s", a.lang.Sprintf("--seed %d makes the same again", "같은 퍼즐을 다시 만들려면 --seed %d 옵션을 쓰세요.", set.Seed))
		}
	}
	if set.Shortfall != nil {
		a.status = statusNo
		a.note("%s", set.Shortfall.Text(a.lang))
	} else if a.lists.dict == dict.Korean && !a.lists.options.Jamo && f.Steps == 0 && given == "" {
		a.note("%s", a.lang.Pick("few Korean words are 5 steps apart; --steps 3 or --jamo gives a far wider choice",
			"5단계짜리 한국어 퍼즐은 드뭅니다. --steps 3 또는 --jamo 옵션을 쓰면 훨씬 다양한 퍼즐이 나옵니다."))
	}
	return nil
}

func (a *app) printPuzzles(list *wordladder.List, set puzzle.Set, f puzzleFlags) error {
	switch {
	case f.format == "html":
		return puzzle.Worksheet(a.out, list, set, a.lang)
	case a.json:
		for _, p := range set.Puzzles {
			if err := a.printJSON(report.NewPuzzle(p)); err != nil {
				return err
			}
		}
	case a.screen.terminal:
		a.showPuzzles(list, set, f)
	default:
		for _, p := range set.Puzzles {
			r := report.NewPuzzle(p)
			columns := []string{r.Begin, r.Target, strconv.Itoa(r.Par), string(r.Difficulty)}
			if f.answers {
				columns = append(columns, a.screen.ladder(list, r.Ladder))
			}
			a.println(strings.Join(columns, "\t"))
		}
	}
	return nil
}

func (a *app) showPuzzles(list *wordladder.List, set puzzle.Set, f puzzleFlags) {
	for _, p := range set.Puzzles {
		r := report.NewPuzzle(p)
		words := a.screen.strong(r.Begin) + a.screen.quiet(" → … → ") + a.screen.strong(r.Target)
		if f.answers {
			words = a.screen.ladder(list, r.Ladder)
		}
		a.println(words + "  " + a.screen.quiet(a.lang.Steps(r.Par)+" · "+r.Difficulty.In(a.lang)))
	}
	footer := a.listLabel(f.Begin, f.Target)
	if !f.answers {
		footer += a.lang.Pick(" · check grades your ladder, and --answers shows one", " · 채점은 check 명령, 정답은 --answers 옵션")
	}
	a.println(a.screen.quiet(footer))
}
