package graph

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/wordladder/wordladder/internal/machine"
)

// ErrTooLarge reports a graph whose links cannot all be numbered.
var ErrTooLarge = errors.New("the list's graph has over two billion links, which is the limit")

// An Adjacency is a Graph in flat arrays, for searching.
//
// Its nodes are the words and then the groups (see Links). A word links to its
// neighbours outside groups and to its groups, and a group links to its words.
// A search need pass through a group only once.
type Adjacency struct {
	Words     int
	Component []ID // for each word, the lowest ID that a ladder joins it to

	starts []uint32 // node n's links are links[starts[n]:starts[n+1]]
	links  []ID
}

// burst is how many links Gather copies without looking at how many there are.
const burst = 4

// Adjacency builds the graph's adjacency, the first time that it is called.
func (g *Graph) Adjacency(ctx context.Context) (*Adjacency, error) {
	return g.adjacency.Get(ctx, func(ctx context.Context) (*Adjacency, error) {
		l, err := g.Links(ctx)
		if err != nil {
			return nil, err
		}
		size := l.size()
		if size+burst > min(math.MaxUint32, math.MaxInt) {
			return nil, ErrTooLarge
		}
		a := &Adjacency{Words: l.words}
		return a, machine.Both(ctx, l.words > g.tuning.Piece,
			func() { a.Component = l.Components() },
			func() { a.fill(l, int(size)) })
	})
}

func (l *Links) size() (links int64) {
	for _, chunk := range l.edges {
		links += 2 * int64(len(chunk))
	}
	for _, group := range l.groups {
		links += 2 * int64(len(group))
	}
	return links
}

// fill counts each node's links, and then writes them from the end of its range
// down, which leaves a.starts pointing at the starts.
func (a *Adjacency) fill(l *Links, size int) {
	starts, links := machine.Array[uint32](l.words+len(l.groups)+1), machine.Array[ID](size+burst)
	l.countEdges(starts)
	for k, group := range l.groups {
		starts[l.words+k] = uint32(len(group))
		for _, w := range group {
			starts[w]++
		}
	}
	var end uint32
	for n, count := range starts {
		end += count
		starts[n] = end
	}
	add := func(from, to ID) {
		starts[from]--
		links[starts[from]] = to
	}
	for k, group := range l.groups {
		for _, w := range group {
			add(w, ID(l.words+k))
			add(ID(l.words+k), w)
		}
	}
	for _, chunk := range l.edges {
		for _, e := range chunk {
			add(e.a, e.b)
			add(e.b, e.a)
		}
	}
	a.starts, a.links = starts, links
}

// Nodes is the number of words and groups.
func (a *Adjacency) Nodes() int { return len(a.starts) - 1 }

// IsGroup reports whether a node is a group.
func (a *Adjacency) IsGroup(node ID) bool { return int(node) >= a.Words }

// Of returns the links of a node. The caller must not change them.
func (a *Adjacency) Of(node ID) []ID { return a.links[a.starts[node]:a.starts[node+1]] }

// Gather appends the links of some nodes. Most nodes have few, so it copies a
// fixed burst and then keeps as many as were wanted. With no branch to guess
// wrong, the processor fetches many nodes' links from memory at once.
func (a *Adjacency) Gather(dst, nodes []ID) []ID {
	n := len(dst)
	dst = slices.Grow(dst, burst*len(nodes))
	dst = dst[:cap(dst)]
	for i, node := range nodes {
		start := int(a.starts[node])
		count := int(a.starts[node+1]) - start
		if count > burst {
			dst = slices.Grow(append(dst[:n], a.links[start:start+count]...), burst*(len(nodes)-i))
			dst = dst[:cap(dst)]
		} else {
			*(*[burst]ID)(dst[n:]) = [burst]ID(a.links[start:])
		}
		n += count
	}
	return dst[:n]
}

// Neighbors appends the words one step from a word, in no particular order.
func (a *Adjacency) Neighbors(dst []ID, w ID) []ID {
	for _, node := range a.Of(w) {
		if !a.IsGroup(node) {
			dst = append(dst, node)
			continue
		}
		for _, member := range a.Of(node) {
			if member != w {
				dst = append(dst, member)
			}
		}
	}
	return dst
}
