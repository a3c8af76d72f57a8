package puzzle

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordladder/wordladder"
)

// Work is counted in words that a search of the common words reaches.
const (
	searchCost = 20
	// A puzzle earns this share of the patience, so that many can be made, though
	// not at any price.
	rewardShare = 400
)

const remoteAnchors = 32

// A hunt looks for puzzles of one length. It searches from an anchor, which is
// the given end or else each word of the pool in turn.
type hunt struct {
	*maker
	pool     *pool
	common   *wordladder.List
	dice     dice
	found    []Puzzle
	used     map[[2]string]bool
	barren   map[string]bool // anchors known to have no puzzle left
	spurned  bool            // a pair was passed over as dull
	degree   int             // the usual number of neighbours, on which the cost of confirming depends
	work     int             // that may still be done
	complete bool            // the last search missed nothing
}

func (m *maker) newHunt(p *pool) (*hunt, error) {
	common, err := m.commonList(p)
	h := &hunt{maker: m, pool: p, common: common, dice: newDice(m.seed, p.length), used: map[[2]string]bool{}, barren: map[string]bool{}}
	const samples = 8
	anchors := h.anchors()
	for i := 0; i < samples && len(anchors) > 0; i++ {
		h.degree += h.neighbors(anchors[i*(len(anchors)/samples)])
	}
	h.degree = h.degree/samples + 1
	return h, err
}

// hunt finds puzzles that are worth playing and, when those run out, any others.
func (m *maker) hunt(ctx context.Context, p *pool) (*hunt, error) {
	h, err := m.newHunt(p)
	if err == nil {
		err = h.collect(ctx, h.anchors(), true)
	}
	if err == nil && !h.done() && !h.complete {
		err = h.collect(ctx, h.remote(ctx), true)
		h.complete = false
	}
	if err == nil && !h.done() && h.spurned {
		err = h.collect(ctx, h.anchors(), false)
	}
	if !h.complete { // so that many hopeless lengths take no longer than two
		m.patience -= m.patience / 2
	}
	return h, err
}

func (h *hunt) done() bool { return len(h.found) >= min(h.Count, MaxCount) }

func (h *hunt) anchors() []string {
	if given := cmp.Or(h.Begin, h.Target); given != "" {
		return []string{given}
	}
	return slices.Clone(h.pool.words)
}

// remote returns the anchors with the fewest neighbours. On a dense list, they
// are the only ones that are far from anything.
func (h *hunt) remote(ctx context.Context) []string {
	anchors, degrees := h.anchors(), map[string]int{}
	for work := h.patience / 4; len(degrees) < len(anchors) && work >= 0 && ctx.Err() == nil; {
		word := anchors[len(degrees)]
		degrees[word] = h.neighbors(word)
		work -= searchCost + degrees[word]
	}
	anchors = anchors[:len(degrees)]
	slices.SortStableFunc(anchors, func(a, b string) int { return degrees[a] - degrees[b] })
	anchors = slices.DeleteFunc(anchors, func(word string) bool {
		common, _ := h.common.Neighbors(word)
		return len(common) == 0
	})
	return anchors[:min(len(anchors), remoteAnchors)]
}

func (h *hunt) neighbors(word string) int {
	neighbors, _ := h.list.Neighbors(word) // a listed word cannot be refused
	return len(neighbors)
}

// end notes whether a search that had no more use for its anchors saw everything.
func (h *hunt) end() { h.complete = h.work >= 0 && !h.pool.sampled() }

// collect takes a puzzle from each anchor, so that they vary, and then twice as
// many on each further round, so that few anchors need few searches.
func (h *hunt) collect(ctx context.Context, anchors []string, picky bool) error {
	h.work = h.patience
	if n := len(anchors); picky && n > 1 {
		anchors = slices.DeleteFunc(anchors, inflected)
		h.spurned = h.spurned || len(anchors) < n
	}
	for quota := 1; len(anchors) > 0 && h.work >= 0; quota *= 2 {
		var fruitful []string
		for i := 0; i < len(anchors) && h.work >= 0; i++ {
			anchor := h.dice.draw(anchors, i)
			if h.barren[anchor] {
				continue
			}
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
	return ctx.Err()
}

// collectFrom adds an anchor's puzzles until there are enough in all.
func (h *hunt) collectFrom(ctx context.Context, anchor string, enough int, picky bool) error {
	levels, err := h.levels(ctx, anchor, h.Steps)
	if err != nil {
		return err
	}
	if radius := len(levels) - 1; radius < h.Steps {
		if h.pool.sampled() {
			return nil
		}
		// No word is farther from the rest than it is by way of the anchor.
		for _, level := range levels[:min(len(levels), h.Steps-radius)] {
			for _, word := range level {
				h.barren[word] = true
			}
		}
		return nil
	}
	ends, key := levels[h.Steps], h.Key(anchor)
	for i := 0; i < len(ends) && len(h.found) < enough && !h.done() && h.work >= 0; i++ {
		end := h.dice.draw(ends, i)
		pair := [2]string{min(anchor, end), max(anchor, end)}
		if h.used[pair] {
			continue
		}
		if h.work--; picky && (inflected(end) || !h.unlike(key, h.Key(end), h.Steps)) {
			h.spurned = true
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
		} else {
			h.spurned = true
		}
	}
	return nil
}

// longest returns the ladder of the longest puzzle that it can find with fewer
// steps than were asked for, or nil.
func (h *hunt) longest(ctx context.Context) (best wordladder.Ladder, err error) {
	h.work = h.patience
	for _, anchor := range append(h.remote(ctx), h.anchors()...) {
		if h.work < 0 || best.Steps() == h.Steps-1 {
			break
		}
		levels, err := h.levels(ctx, anchor, h.Steps-1)
		if err != nil {
			return nil, err
		}
		// Going outwards, there is something to show whenever the work runs out.
		for steps := max(1, len(best)); steps < len(levels) && steps <= max(1, len(best)); steps++ {
			for _, end := range levels[steps] {
				if h.work < 0 && best != nil {
					break
				}
				if all, err := h.confirm(ctx, anchor, end, steps); err != nil {
					return nil, err
				} else if all != nil {
					best = all.Best()
					break
				}
			}
		}
	}
	h.end()
	return best, ctx.Err()
}

// levels returns the common words at each distance from an anchor.
func (h *hunt) levels(ctx context.Context, anchor string, steps int) ([][]string, error) {
	if h.pool.sampled() {
		return h.walk(ctx, anchor, steps)
	}
	levels, err := h.common.Levels(ctx, anchor, min(steps, h.common.Len()))
	h.work -= searchCost
	for _, level := range levels {
		h.work -= len(level)
	}
	return levels, cmp.Or(err, ctx.Err())
}

// walk stands in for levels on a huge list, where they could hold millions of
// words. It goes away from the anchor at random, and gives one word a level.
func (h *hunt) walk(ctx context.Context, anchor string, steps int) ([][]string, error) {
	const tries = 12
	levels := [][]string{{anchor}}
	for far := 1; far <= steps && far == len(levels); far++ {
		next, _ := h.list.Neighbors(levels[far-1][0])
		h.work -= searchCost + len(next)
		for i := range min(len(next), tries) {
			word := h.dice.draw(next, i)
			par, err := h.list.Steps(ctx, anchor, word)
			if err != nil {
				return nil, err
			}
			reach := min(far, 10) // a search widens fast, until the list's size checks it
			if h.work -= min(h.degree, 1000) * reach * reach * reach; par == far {
				levels = append(levels, []string{word})
				break
			}
		}
	}
	return levels, ctx.Err()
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
		h.work -= steps * (4 + h.degree/4)
		if par, err := h.list.Steps(ctx, begin, target); par < steps {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	all, err := h.list.Shortest(ctx, begin, target)
	if err != nil {
		return nil, err
	}
	if h.work -= 4 * steps * h.degree; h.Unique && !isOne(all.Count()) {
		return nil, ctx.Err()
	}
	return all, nil
}
