package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder/internal/report"
)

func (a *app) neighbors() *cobra.Command {
	return a.withList(&cobra.Command{
		Use:     "neighbors WORD",
		Aliases: []string{"neighbours"},
		GroupID: forEveryone,
		Short:   "List the words one step away",
		Example: `  wordladder neighbors cold
  wordladder neighbors cold --moves edit`,
		Long: "Prints a word a line, sorted. WORD need not be in the list.",
		Args: takes(1, 1),
		RunE: func(c *cobra.Command, args []string) error { return a.runNeighbors(c.Context(), args[0]) },
	})
}

func (a *app) runNeighbors(ctx context.Context, word string) error {
	list, err := a.loadFor(ctx, word)
	if err != nil {
		return err
	}
	r, err := report.NewNeighbors(list, word)
	if err != nil {
		return err
	}
	if a.json {
		return a.printJSON(r)
	}
	for _, neighbor := range r.Neighbors {
		a.println(a.screen.step(list, word, neighbor))
	}
	if a.screen.terminal {
		a.println(a.screen.quiet(a.lang.Count(len(r.Neighbors), "neighbour", "개") + " · " + a.listLabel(word)))
	}
	return nil
}
