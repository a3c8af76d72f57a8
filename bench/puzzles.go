package main

import (
	"fmt"
	"strconv"
	"strings"
)

// puzzlesBuiltIn names no list; the workload's copy serves to check each par.
func puzzlesBuiltIn(count, length, steps int) job {
	return job{"", func(t *toolbox, l *list) ([]trial, error) {
		g, err := l.graph()
		product := []string{
			t.product, "puzzle", "--seed", "1",
			"-n", strconv.Itoa(count), "--length", strconv.Itoa(length), "--steps", strconv.Itoa(steps),
		}
		check := func(output, _ string) error { return checkPuzzles(g, lines(output), count, steps) }
		return []trial{{product: product, check: check}}, err
	}}
}

func checkPuzzles(g *graph, puzzles []string, count, steps int) error {
	seen := map[[2]string]bool{}
	for _, line := range puzzles {
		begin, rest, _ := strings.Cut(line, "\t")
		target, _, _ := strings.Cut(rest, "\t")
		if par := g.steps(begin, target); par != steps {
			return fmt.Errorf("%.30s to %.30s takes %d steps, not %d", begin, target, par, steps)
		}
		seen[[2]string{min(begin, target), max(begin, target)}] = true
	}
	if len(seen) != count {
		return fmt.Errorf("%d distinct puzzles, not %d", len(seen), count)
	}
	return nil
}
