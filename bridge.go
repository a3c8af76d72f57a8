package wordladder

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/wordladder/wordladder/internal/graph"
	"github.com/wordladder/wordladder/internal/letters"
	"github.com/wordladder/wordladder/internal/search"
)

// A Bridge is what adding one word to a list can do for a ladder.
type Bridge struct {
	Add    string // the word, or "" if none helps
	Before Ladder // the best ladder without it, or nil
	After  Ladder // the best ladder with it; Before if none helps
}

// Bridge finds the one unlisted word whose adding gives the shortest ladder from
// begin to target: the first in code-point order, if several do. It never
// suggests a word that was taken out by [List.Without].
func (l *List) Bridge(ctx context.Context, begin, target string) (Bridge, error) {
	before, err := l.Solve(ctx, begin, target)
	if err != nil && !errors.Is(err, ErrNoLadder) {
		return Bridge{}, err
	}
	unchanged := Bridge{Before: before, After: before}
	q, err := l.ask(begin, target)
	if none, ok := errors.AsType[*NoLadderError](err); ok && none.Reason == DifferentLengths {
		return unchanged, nil
	}

	b := &bridger{list: l, question: q, steps: math.MaxInt, avoided: map[string]bool{}}
	for _, word := range l.avoided {
		b.avoided[l.fold(word)] = true
	}
	if q.target.listed {
		if before != nil {
			b.steps = before.Steps() - 1
		}
		if err := b.search(ctx); err != nil {
			return Bridge{}, err
		}
	} else if !b.avoided[l.fold(target)] {
		b.add = letters.Normalize(target)
	}
	if b.add == "" {
		return unchanged, nil
	}
	after, err := b.ladder(ctx)
	if after == nil {
		return unchanged, err
	}
	return Bridge{Add: b.add, Before: before, After: after}, nil
}

// A bridger looks for the gap of two steps, between a word reached from the begin
// word and one reached from the target, that is on the shortest way across.
type bridger struct {
	list *List
	question
	avoided map[string]bool
	inland  []bool // words known to be at no gap; nil until findCoasts

	steps int    // the longest ladder that is still of interest
	add   string // the word that gives it, once one is found
}

// A shore is the words that one end reaches, of which the first done levels have
// had their gaps examined.
type shore struct {
	levels [][]graph.ID
	depths []int32 // plus one; zero for a word that is not reached
	done   int
}

func (b *bridger) shore(ctx context.Context, end word) (*shore, error) {
	levels, err := end.levels(ctx, b.steps, search.Unlimited)
	reached := &shore{levels: levels, depths: make([]int32, b.part.Len())}
	for depth, level := range reached.levels {
		for _, w := range level {
			reached.depths[w] = int32(depth) + 1
		}
	}
	return reached, err
}

// search examines a level at a time, on the side where that is cheaper. A gap
// that is still unexamined lies beyond the done levels of both sides, so it can
// stop long before it has seen every word.
func (b *bridger) search(ctx context.Context) error {
	near, err := b.shore(ctx, b.begin)
	if err != nil {
		return err
	}
	far, err := b.shore(ctx, b.target)
	if err != nil {
		return err
	}
	b.examine(ctx, b.list.lexicon.Rules.Key(b.begin.text), 0, far) // by its text, since it may be unlisted
	near.done = 1
	budget := b.coastBudget(near, far)
	for near.done < len(near.levels) && far.done < len(far.levels) && near.done+2+far.done <= b.steps {
		if len(near.levels[near.done]) > len(far.levels[far.done]) {
			near, far = far, near
		}
		for _, w := range near.levels[near.done] {
			if err := ctx.Err(); err != nil {
				return err
			}
			if budget <= 0 && b.inland == nil {
				if err := b.findCoasts(ctx, near, far); err != nil {
					return err
				}
			}
			if b.inland == nil || !b.inland[w] {
				budget -= b.examine(ctx, b.part.Key(w), near.done, far)
			}
		}
		near.done++
	}
	return ctx.Err()
}

// examine considers each gap between a word at some depth and the other shore.
// It returns roughly how many words and letters it had to look at.
func (b *bridger) examine(ctx context.Context, key []string, depth int, other *shore) (cost float64) {
	x := b.list.lexicon
	nearby := b.part.Within(ctx, nil, x.Alphabet.Codes(nil, key), 2)
	for _, across := range nearby {
		steps := depth + 1 + int(other.depths[across])
		if other.depths[across] == 0 || steps > b.steps {
			continue
		}
		for middle := range letters.Midpoints(key, b.part.Key(across), b.list.edit) {
			text := x.Rules.Join(middle)
			if b.avoided[text] || steps == b.steps && b.add != "" && text >= b.list.fold(b.add) {
				continue
			}
			// Letters put side by side can merge into others, or into nothing.
			if shown := x.Show(middle); shown != "" && slices.Equal(x.Rules.Key(shown), middle) {
				b.steps, b.add = steps, shown
			}
		}
	}
	return float64(len(nearby) + len(x.Alphabet.Letters()))
}

// ladder returns the best ladder through b.add, or nil. Each shortest one has
// that word on the same rung, so its two halves can be chosen apart.
func (b *bridger) ladder(ctx context.Context) (Ladder, error) {
	added, err := b.list.find(b.add)
	if err != nil {
		return nil, err
	}
	rules := b.list.lexicon.Rules
	var first Ladder
	switch beginKey, addedKey := rules.Key(b.begin.text), rules.Key(b.add); {
	case slices.Equal(beginKey, addedKey):
	case letters.OneStep(beginKey, addedKey, b.list.edit):
		first = Ladder{b.begin.spelled()}
	default:
		landings, _ := added.entry()
		all, err := b.list.shortest(ctx, b.begin, landings)
		if all == nil {
			return nil, err
		}
		first = all.Best()
	}
	if !b.target.listed {
		return append(first, b.add), nil
	}
	second, err := b.list.Solve(ctx, b.add, b.target.text)
	if err != nil {
		return nil, err
	}
	return append(first, second...), nil
}
