package report

import (
	"context"
	"strconv"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/lang"
	"github.com/wordladder/wordladder/internal/puzzle"
)

// Puzzles is the result of puzzle over HTTP.
type Puzzles struct {
	Puzzles   []Puzzle `json:"puzzles"`
	Seed      string   `json:"seed"`
	Shortfall string   `json:"shortfall,omitempty"` // what is possible instead, when there are fewer than asked for
}

// Puzzle is a line of puzzle.
type Puzzle struct {
	Ends
	Par        int               `json:"par"`
	Count      string            `json:"count"`
	Ladder     wordladder.Ladder `json:"ladder"` // all common words
	Difficulty puzzle.Difficulty `json:"difficulty"`
}

// NewPuzzles makes puzzles. A bad request gives a *wordladder.InputError.
func NewPuzzles(ctx context.Context, l *wordladder.List, q puzzle.Request, language lang.Language) (Puzzles, error) {
	set, err := puzzle.Make(ctx, l, q)
	if err != nil {
		return Puzzles{}, err
	}
	r := Puzzles{Puzzles: make([]Puzzle, len(set.Puzzles)), Seed: strconv.FormatUint(set.Seed, 10)}
	for i, p := range set.Puzzles {
		r.Puzzles[i] = NewPuzzle(p)
	}
	if set.Shortfall != nil {
		r.Shortfall = set.Shortfall.Text(language)
	}
	return r, nil
}

// NewPuzzle is the result for one puzzle.
func NewPuzzle(p puzzle.Puzzle) Puzzle {
	par := p.Ladder.Steps()
	return Puzzle{Ends{p.Ladder[0], p.Ladder[par]}, par, p.Count.String(), p.Ladder, p.Difficulty}
}
