package report

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder"
)

// Solve is the result of solve, and a line of batch.
type Solve struct {
	Ends
	Steps    *int              `json:"steps"`
	Ladder   wordladder.Ladder `json:"ladder"`
	Count    string            `json:"count,omitempty"`
	Uncommon []string          `json:"uncommon,omitzero"` // the ladder's, between its ends
	None
}

// NewSolve finds a shortest or a familiar ladder, or explains why there is none.
func NewSolve(ctx context.Context, l *wordladder.List, begin, target string, familiar bool) (Solve, error) {
	solve := l.Solve
	if familiar {
		solve = l.Familiar
	}
	ladder, err := solve(ctx, begin, target)
	r := Solve{Ends: endsOf(l, begin, target), Steps: steps(ladder), Ladder: list(ladder), Uncommon: []string{}}
	if len(ladder) > 2 {
		r.Uncommon = slices.DeleteFunc(slices.Clone(ladder[1:ladder.Steps()]), l.IsCommon)
	}
	r.None, err = whyNone(ctx, l, r.Ends, err)
	return r, err
}

// NewPair answers a line of batch. It finds the ladder and the count only if they
// are wanted, and gives a bare reason for no ladder, since all three take time.
func NewPair(ctx context.Context, l *wordladder.List, begin, target string, ladder, count bool) (r Solve, err error) {
	r = Solve{Ends: endsOf(l, begin, target), Ladder: wordladder.Ladder{}}
	if count {
		r.Count = "0"
	}
	if !ladder && !count {
		var steps int
		if steps, err = l.Steps(ctx, begin, target); err == nil {
			r.Steps = &steps
		}
		r.Reason, err = reasonFor(err)
		return r, err
	}
	all, err := l.Shortest(ctx, begin, target)
	if err != nil {
		r.Reason, err = reasonFor(err)
		return r, err
	}
	r.Steps = new(all.Steps())
	if ladder {
		r.Ladder = all.Best()
	}
	if count {
		r.Count = all.Count().String()
	}
	return r, nil
}

// Bridge is the result of bridge. If no word helps, Steps and Ladder are those of
// the list as it is.
type Bridge struct {
	Ends
	StepsBefore *int              `json:"steps_before"`
	Steps       *int              `json:"steps"`
	Add         *string           `json:"add"`
	Ladder      wordladder.Ladder `json:"ladder"`
}

// NewBridge finds the one word whose adding helps most.
func NewBridge(ctx context.Context, l *wordladder.List, begin, target string) (Bridge, error) {
	b, err := l.Bridge(ctx, begin, target)
	return Bridge{endsOf(l, begin, target), steps(b.Before), steps(b.After), word(b.Add), list(b.After)}, err
}
