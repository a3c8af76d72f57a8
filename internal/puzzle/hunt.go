package puzzle

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordladder/wordladder"
)

// Work is counted in words that a search of the common words reaches. These are
// the rough costs of the rest.
const (
	searchCost  = 20
	stepsCost   = 4 // for each step
	laddersCost = 20
	// A puzzle earns this share of the patience, so that many can be made, though
	// not at any price.
	rewardShare = 2000
)

// A hunt looks for puzzles of one length. It searches from an anchor, which is
// the given end or else each word of the pool in turn.
type hunt struct {
	*maker
	pool     *pool
	common   *wordladder.List
	dice     dice
	found    []Puzzle
	used     map[[2]string]bool
	work     int  // that may still be done
	complete bool // the last search missed nothing
}

func (m *maker) newHunt(p *pool) (*hunt, error) {
	common, err := m.commonList(p)
	return &hunt{maker: m, pool: p, common: common, dice: newDice(m.seed, p.length), used: map[[2]string]bool{}}, err
}

// hunt finds puzzles that are worth playing and, when those run out, any others.
func (m *maker) hunt(ctx context.Context, p *pool) (*hunt, error) {
	h, err := m.newHunt(p)
	for _, picky := range []bool{true, false} {
		if err == nil && !h.done() {
			err = h.collect(ctx, picky)
		}
	}
	if h.work < 0 { // so that many hopeless lengths take no longer than two
		m.patience -= m.patience / 2
	}
	return h, err
}

func (h *hunt) done() bool { return len(h.found) >= min(h.Count, MaxCount) }

// begin starts a search, and returns its anchors.
func (h *hunt) begin() []string {
	h.work, h.complete = h.patience, false
	if given := cmp.Or(h.Begin, h.Target); given != "" {
		return []string{given}
	}
	return slices.Clone(h.pool.words)
}

// end notes whether a search that had no more use for its anchors saw everything.
func (h *hunt) end() { h.complete = h.work >= 0 && h.pool.total == len(h.pool.words) }

// collect takes a puzzle from each anchor, so that they vary, and then twice as
// many on each further round, so that few anchors need few searches.
func (h *hunt) collect(ctx context.Context, picky bool) error {
	anchors := h.begin()
	if picky && len(anchors) > 1 {
		anchors = slices.DeleteFunc(anchors, inflected)
	}
	for quota := 1; len(anchors) > 0 && h.work >= 0; quota *= 2 {
		var fruitful []string
		for i := 0; i < len(anchors) && h.work >= 0; i++ {
			anchor := h.dice.draw(anchors, i)
			before := len(h.found)
			if err := h.collectFrom(ctx, anchor, before+quota, picky); err != nil || h.done() {
				return err
			}
			if len(h.found) == before+quota {
				fruitful = append(fruitful, anchor)
			}
		}
		anchors = fruitful
	}
	h.end()
	return nil
}

// collectFrom adds an anchor's puzzles until there are enough in all.
func (h *hunt) collectFrom(ctx context.Context, anchor string, enough int, picky bool) error {
	levels, err := h.levels(ctx, anchor, h.Steps)
	if err != nil || len(levels) <= h.Steps {
		return err
	}
	ends, key := levels[h.Steps], h.Key(anchor)
	for i := 0; i < len(ends) && len(h.found) < enough && !h.done() && h.work >= 0; i++ {
		end := h.dice.draw(ends, i)
		pair := [2]string{min(anchor, end), max(anchor, end)}
		if h.used[pair] || picky && (inflected(end) || !h.unlike(key, h.Key(end), h.Steps)) {
			continue
		}
		all, err := h.confirm(ctx, anchor, end, h.Steps)
		if err != nil {
			return err
		} else if all == nil {
			continue
		}
		if p := h.puzzle(all); !picky || varied(p.Ladder) {
			h.found, h.used[pair] = append(h.found, p), true
			h.work += h.patience / rewardShare
		}
	}
	return nil
}

// longest returns the ladder of the longest puzzle that it can find with fewer
// steps than were asked for, or nil.
func (h *hunt) longest(ctx context.Context) (best wordladder.Ladder, err error) {
	anchors := h.begin()
	for i := 0; i < len(anchors) && h.work >= 0 && best.Steps() < h.Steps-1; i++ {
		levels, err := h.levels(ctx, h.dice.draw(anchors, i), h.Steps-1)
		if err != nil {
			return nil, err
		}
		// Going outwards, there is something to show whenever the work runs out.
		for steps := max(1, len(best)); steps < len(levels) && len(best) >= steps-1; steps++ {
			for _, end := range levels[steps] {
				all, err := h.confirm(ctx, levels[0][0], end, steps)
				if err != nil {
					return nil, err
				}
				if all != nil {
					best = all.Best()
				}
				if all != nil || h.work < 0 && best != nil {
					break
				}
			}
			if h.work < 0 && best != nil {
				break
			}
		}
	}
	h.end()
	return best, nil
}

// levels returns the common words at each distance from an anchor.
func (h *hunt) levels(ctx context.Context, anchor string, steps int) ([][]string, error) {
	levels, err := h.common.Levels(ctx, anchor, min(steps, h.common.Len()))
	h.work -= searchCost
	for _, level := range levels {
		h.work -= len(level)
	}
	return levels, cmp.Or(err, ctx.Err())
}

// confirm takes two words that are some steps apart among the common words, and
// returns their ladders if they make a puzzle.
func (h *hunt) confirm(ctx context.Context, anchor, end string, steps int) (*wordladder.Shortest, error) {
	if h.Length > 0 && h.edit && h.size(end) != h.Length {
		return nil, nil
	}
	begin, target := anchor, end
	if h.Target != "" {
		begin, target = end, anchor
	}
	if h.tiered {
		h.work -= stepsCost * steps
		if par, err := h.list.Steps(ctx, begin, target); par < steps {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	all, err := h.list.Shortest(ctx, begin, target)
	if err != nil {
		return nil, err
	}
	count := all.Count()
	if h.work -= laddersCost * steps * count.BitLen(); h.Unique && !isOne(count) {
		return nil, ctx.Err()
	}
	return all, nil
}
