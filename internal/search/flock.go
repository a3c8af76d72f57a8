package search

import (
	"context"
	"iter"
	"math/bits"

	"github.com/wordladder/wordladder/internal/graph"
	"github.com/wordladder/wordladder/internal/machine"
)

const flockSize = 64

// A flock is up to 64 breadth-first searches made together, one to each bit of
// a word. Searches that reach a node at the same depth share the work of it.
type flock struct {
	adjacency *graph.Adjacency
	nodes     []flockNode
	touched   []ID

	depth    int       // of the last level that any search reached
	frontier []arrival // that level
	words    []ID      // those that the level being made has reached
	groups   []ID
}

type flockNode struct{ seen, arriving uint64 }

type arrival struct {
	word     ID
	searches uint64
}

func newFlock(a *graph.Adjacency) *flock {
	return &flock{adjacency: a, nodes: machine.Array[flockNode](a.Nodes())}
}

// fly searches from each source until nothing is left, or ctx ends.
func (f *flock) fly(ctx context.Context, sources []ID) {
	for i, w := range sources {
		f.reach(w, 1<<i)
	}
	for f.depth = -1; len(f.words) > 0 && ctx.Err() == nil; f.depth++ {
		f.frontier = f.frontier[:0]
		for _, w := range f.words {
			f.frontier = append(f.frontier, arrival{w, f.land(w)})
		}
		f.words, f.groups = f.words[:0], f.groups[:0]
		for _, from := range f.frontier {
			for _, node := range f.adjacency.Of(from.word) {
				f.reach(node, from.searches)
			}
		}
		for _, group := range f.groups {
			searches := f.land(group)
			for _, w := range f.adjacency.Of(group) {
				f.reach(w, searches)
			}
		}
	}
	for _, node := range f.touched {
		f.nodes[node] = flockNode{}
	}
	f.touched = f.touched[:0]
}

func (f *flock) reach(node ID, searches uint64) {
	n := &f.nodes[node]
	if searches &^= n.seen; searches == 0 {
		return
	}
	if n.seen == 0 {
		f.touched = append(f.touched, node)
	}
	if n.arriving == 0 {
		if f.adjacency.IsGroup(node) {
			f.groups = append(f.groups, node)
		} else {
			f.words = append(f.words, node)
		}
	}
	n.seen |= searches
	n.arriving |= searches
}

// land returns the searches that have just reached a node.
func (f *flock) land(node ID) uint64 {
	searches := f.nodes[node].arriving
	f.nodes[node].arriving = 0
	return searches
}

// lastArrivals yields each word f.depth steps from some source, after the index
// of the first such source.
func (f *flock) lastArrivals() iter.Seq2[int, ID] {
	return func(yield func(int, ID) bool) {
		for _, a := range f.frontier {
			if !yield(bits.TrailingZeros64(a.searches), a.word) {
				return
			}
		}
	}
}
