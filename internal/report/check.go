package report

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordladder/wordladder"
)

// Check is the result of check.
type Check struct {
	Ends
	Legal     bool              `json:"legal"`
	Steps     int               `json:"steps"`
	Par       *int              `json:"par"`       // null if no ladder joins the ends
	Remaining *int              `json:"remaining"` // null at a dead end, or if illegal
	Hint      *string           `json:"hint"`
	Ladder    wordladder.Ladder `json:"ladder"`
	BadStep   *int              `json:"bad_step,omitempty"`
	Reason    wordladder.Fault  `json:"reason,omitempty"`
}

// NewCheck grades a ladder of at least one word. With a target, the ladder may be
// unfinished; without, its last word is the target.
func NewCheck(ctx context.Context, l *wordladder.List, ladder wordladder.Ladder, target string, hint bool) (Check, error) {
	last := ladder[ladder.Steps()]
	r := Check{Ends: endsOf(l, ladder[0], cmp.Or(target, last)), Steps: ladder.Steps()}
	for _, word := range ladder {
		r.Ladder = append(r.Ladder, l.Spell(word))
	}
	err := l.Check(ladder)
	if illegal, ok := errors.AsType[*wordladder.StepError](err); ok {
		r.BadStep, r.Reason = &illegal.Step, illegal.Fault
	} else if err != nil {
		return r, err
	} else if target == "" && !l.Contains(last) { // a lone word, which as a target must be listed
		r.BadStep, r.Reason = new(0), wordladder.NotListed
	}
	r.Legal = r.BadStep == nil

	if par, err := l.Steps(ctx, r.Begin, r.Target); err == nil {
		r.Par = &par
	} else if !errors.Is(err, wordladder.ErrNoLadder) {
		return r, err
	}
	if !r.Legal {
		return r, nil
	}
	rest, err := l.Solve(ctx, last, r.Target)
	if r.Remaining = steps(rest); hint && len(rest) > 1 {
		r.Hint = &rest[1]
	}
	_, err = reasonFor(err)
	return r, err
}
