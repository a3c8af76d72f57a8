package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"
)

// A graph is the benchmark's own reading of a list. It shares no code and no
// trick with the product, so that it can judge the product's answers. A letter
// is a code point, which holds for every workload.
type graph struct {
	words     []string
	neighbors [][]int32
}

// newGraph links distinct words that are one step apart.
func newGraph(words []string, edit bool) *graph {
	g := &graph{words, make([][]int32, len(words))}
	byLength := map[int][]int32{}
	longest := 0
	for id, word := range words {
		length := utf8.RuneCountInString(word)
		byLength[length] = append(byLength[length], int32(id))
		longest = max(longest, length)
	}
	for length := range longest + 1 {
		g.linkChanges(byLength[length], length)
	}
	if edit {
		g.linkRemovals()
	}
	return g
}

func (g *graph) link(a, b int32) {
	g.neighbors[a] = append(g.neighbors[a], b)
	g.neighbors[b] = append(g.neighbors[b], a)
}

// linkChanges blanks each position in turn and links the words that then match.
func (g *graph) linkChanges(ids []int32, length int) {
	latest := make(map[[2]string]int, len(ids)) // by pattern: 1 + an index of ids
	earlier := make([]int, len(ids))            // the match before that one, likewise
	offset := make([]int, len(ids))             // where each word's blanked letter starts
	for range length {
		clear(latest)
		for i, id := range ids {
			before, rest := g.words[id][:offset[i]], g.words[id][offset[i]:]
			_, size := utf8.DecodeRuneInString(rest)
			offset[i] += size
			pattern := [2]string{before, rest[size:]}
			earlier[i], latest[pattern] = latest[pattern], i+1
			for match := earlier[i]; match > 0; match = earlier[match-1] {
				g.link(id, ids[match-1])
			}
		}
	}
}

func (g *graph) linkRemovals() {
	ids := make(map[string]int32, len(g.words))
	for id, word := range g.words {
		ids[word] = int32(id)
	}
	for id, word := range g.words {
		for i, letter := range word {
			shorter, listed := ids[word[:i]+word[i+utf8.RuneLen(letter):]]
			if listed && !slices.Contains(g.neighbors[id], shorter) {
				g.link(int32(id), shorter)
			}
		}
	}
}

// flood searches breadth first over the words whose rung is still 0, sets each
// one's rung (1 at the start) and returns those that it reached.
func (g *graph) flood(start int32, rung []int32) []int32 {
	queue := []int32{start}
	rung[start] = 1
	for i := 0; i < len(queue); i++ {
		for _, next := range g.neighbors[queue[i]] {
			if rung[next] == 0 {
				rung[next] = rung[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	return queue
}

// steps returns the length of a shortest ladder between listed words, or -1.
func (g *graph) steps(begin, target string) int {
	find := func(word string) int {
		return slices.IndexFunc(g.words, func(listed string) bool { return strings.EqualFold(listed, word) })
	}
	from, to := find(begin), find(target)
	if from < 0 || to < 0 {
		return -1
	}
	rung := make([]int32, len(g.words))
	g.flood(int32(from), rung)
	return int(rung[to]) - 1
}

func (g *graph) components() [][]int32 {
	var components [][]int32
	rung := make([]int32, len(g.words))
	for id := range g.words {
		if rung[id] == 0 {
			components = append(components, g.flood(int32(id), rung))
		}
	}
	return components
}

func (g *graph) shape() shape {
	s := shape{Words: int64(len(g.words))}
	for _, neighbors := range g.neighbors {
		s.Edges += int64(len(neighbors))
	}
	s.Edges /= 2
	for _, component := range g.components() {
		s.addComponent(len(component))
	}
	return s
}

// drawPairs draws uniformly, with replacement, from the ordered pairs of
// different words that a ladder joins. The graph must have an edge.
func (g *graph) drawPairs(n int, random *rand.Rand) [][2]string {
	components := g.components()
	pairsUpTo := make([]int64, len(components))
	var total int64
	for i, component := range components {
		total += int64(len(component)) * int64(len(component)-1)
		pairsUpTo[i] = total
	}
	pairs := make([][2]string, n)
	for i := range pairs {
		chosen, _ := slices.BinarySearch(pairsUpTo, 1+random.Int64N(total))
		members := components[chosen]
		a := random.IntN(len(members))
		b := (a + 1 + random.IntN(len(members)-1)) % len(members)
		pairs[i] = [2]string{g.words[members[a]], g.words[members[b]]}
	}
	return pairs
}
