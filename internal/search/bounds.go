package search

import (
	"context"
	"math"
	"slices"
)

// A bearing is a word's distances from some landmarks.
type bearing [16]uint8

// landmarksFrom is the number of doubtful words that repays taking bearings.
var landmarksFrom = 4 * flockSize

// takeBearings measures the distances from well-connected words, one from each
// part of the component, since shortest ladders tend to pass near those.
func (d *diameter) takeBearings(ctx context.Context, levels [][]ID) error {
	words := slices.Concat(levels...)
	slices.Sort(words)
	const landmarks = len(bearing{})
	for k := range landmarks {
		landmark := words[k*len(words)/landmarks]
		for _, w := range words[k*len(words)/landmarks : (k+1)*len(words)/landmarks] {
			if d.busier(w, landmark) {
				landmark = w
			}
		}
		levels, err := d.sweep(ctx, landmark)
		if err != nil {
			return err
		}
		for depth, level := range levels {
			for _, w := range level {
				d.bearings[w][k] = uint8(depth)
			}
		}
	}
	return nil
}

// partners appends the words with which the bounds leave w, at depth from the
// centre, room for a better span: words of peers, at the same depth, or of inner.
// It stops once there are over mostPartners.
func (d *diameter) partners(dst []ID, w ID, depth int, peers []ID, inner [][]ID, useBearings bool) []ID {
	for other := depth; other >= 0 && depth+other >= d.best.Steps; other-- {
		if other < depth {
			peers = inner[other]
		}
		for _, partner := range peers {
			bound := depth + other
			if useBearings {
				bound = min(bound, d.bearings[w].bound(&d.bearings[partner], d.best.Steps))
			}
			if _, ok := d.improves(bound, w, partner); ok {
				if dst = append(dst, partner); len(dst) > mostPartners {
					return dst
				}
			}
		}
	}
	return dst
}

// bound returns a number of steps within which the two words are joined: the
// least that the landmarks show, or any that is below enough.
func (a *bearing) bound(b *bearing, enough int) int {
	least := math.MaxInt
	for k := 0; k < len(a) && least >= enough; k++ {
		least = min(least, int(a[k])+int(b[k]))
	}
	return least
}

// ruleOutGroups returns the words that large groups show to be no end of a better
// span. A word is at most one step further from anything than its group is, so
// one search can stand for thousands.
func (d *diameter) ruleOutGroups(ctx context.Context, levels [][]ID) (map[ID]bool, error) {
	if d.adjacency.Nodes() == d.adjacency.Words {
		return nil, nil
	}
	words := slices.Concat(levels...)
	// Once the component's first word is swept, a tie can beat only a later pair.
	first := slices.MinFunc(words, d.graph.Compare)
	if _, err := d.sweep(ctx, first); err != nil {
		return nil, err
	}
	tiesLose := d.earlier(d.best.First, first) == d.best.First
	ruledOut, searched := map[ID]bool{}, map[ID]bool{}
	for _, w := range words {
		for _, group := range d.adjacency.Of(w) {
			if !d.adjacency.IsGroup(group) || len(d.adjacency.Of(group)) < landmarksFrom || searched[group] {
				continue
			}
			searched[group] = true
			around, err := d.searcher.Levels(ctx, d.adjacency.Of(group), d.best.Steps, Unlimited)
			if err != nil {
				return nil, err
			}
			if bound := len(around); bound < d.best.Steps || bound == d.best.Steps && tiesLose {
				for _, member := range around[0] {
					ruledOut[member] = true
				}
			}
		}
	}
	return ruledOut, nil
}
