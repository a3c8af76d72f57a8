package cli

import (
	"context"
	"fmt"
	"math/bits"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder/internal/lang"
	"github.com/wordladder/wordladder/internal/report"
)

func (a *app) stats() *cobra.Command {
	var diameter bool
	c := &cobra.Command{
		Use:     "stats",
		GroupID: forOwners,
		Short:   "Show the shape of a list's graph",
		Example: `  wordladder stats --dict en --diameter
  wordladder stats --list reads.fasta --json`,
		Long: `An edge joins two words one step apart, and a component is the words that ladders
join. A word with no neighbour is isolated, and a component by itself.`,
		Args: takes(0, 0),
		RunE: func(c *cobra.Command, _ []string) error { return a.runStats(c.Context(), diameter) },
	}
	c.Flags().BoolVar(&diameter, "diameter", false, "also find the longest of all shortest ladders")
	return a.withList(c)
}

func (a *app) runStats(ctx context.Context, diameter bool) error {
	list, err := a.loadWhole(ctx)
	if err != nil {
		return err
	}
	a.progress.working("Surveying " + lang.Number(list.Len()) + " words")
	r, err := report.NewStats(ctx, list, diameter)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(r)
	}
	a.printShapes(r)
	a.println("")
	a.printDegrees(r.Degrees)
	if len(r.BestConnected) > 0 {
		a.println("\n" + a.screen.strong(a.lang.Pick("Best connected: ", "이웃이 가장 많은 단어: ")) + hubs(r.BestConnected))
	}
	if r.Diameter != nil {
		a.println("\n" + a.screen.strong(a.lang.Pick("Diameter: ", "지름: ")) +
			a.lang.Sprintf("%s, from %s to %s", "%s (%s에서 %s까지)", a.lang.Steps(*r.Diameter), r.DiameterEnds[0], r.DiameterEnds[1]))
		a.println(a.screen.ladder(list, r.DiameterLadder))
	}
	return nil
}

func hubs(best []report.Hub) string {
	var names []string
	for _, hub := range best {
		names = append(names, fmt.Sprintf("%s (%s)", hub.Word, lang.Number(hub.Degree)))
	}
	return strings.Join(names, ", ")
}

func (a *app) printShapes(r report.Stats) {
	row := func(name string, s report.Shape) []string {
		return []string{
			name, lang.Number(s.Words), lang.Number(s.Edges), lang.Number(s.Components),
			lang.Number(s.LargestComponent), lang.Number(s.Isolated), hubs(s.BestConnected[:min(1, len(s.BestConnected))]),
		}
	}
	rows := [][]string{strings.Split(a.lang.Pick(
		"Length,Words,Edges,Components,Largest,Isolated,Best connected", "길이,단어,간선,연결 요소,최대 요소,고립,최다 이웃"), ",")}
	for _, length := range r.ByLength {
		rows = append(rows, row(lang.Number(length.Length), length.Shape))
	}
	a.printTable(6, append(rows, row(a.lang.Pick("Total", "전체"), r.Shape)))
}

// printDegrees draws a histogram. Past a few neighbours each row covers twice as
// many as the last, since degrees can run into the thousands.
func (a *app) printDegrees(degrees []report.Degree) {
	type bin struct{ from, to, words int }
	const single, longestBar = 8, 40
	var bins []bin
	most := 0
	for _, d := range degrees {
		if len(bins) == 0 || d.Degree > bins[len(bins)-1].to {
			next := bin{from: d.Degree, to: d.Degree}
			if d.Degree >= single {
				next.from = 1 << (bits.Len(uint(d.Degree)) - 1)
				next.to = 2*next.from - 1
			}
			bins = append(bins, next)
		}
		bins[len(bins)-1].words += d.Words
		most = max(most, bins[len(bins)-1].words)
	}
	rows := [][]string{{a.lang.Pick("Neighbours", "이웃 수"), a.lang.Pick("Words", "단어"), ""}}
	for _, b := range bins {
		name := lang.Number(b.from)
		if b.to > b.from {
			name += "–" + lang.Number(b.to)
		}
		bar := strings.Repeat("█", int(int64(b.words)*longestBar/int64(most)))
		if bar == "" {
			bar = "▏"
		}
		rows = append(rows, []string{name, lang.Number(b.words), bar})
	}
	a.printTable(2, rows)
}
