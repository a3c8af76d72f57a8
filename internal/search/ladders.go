package search

import (
	"iter"
	"math"
	"math/big"
	"slices"
)

// Ladders is all the shortest ladders between two ends, as a graph in which
// every path from the first rung to the last is one of them. Its methods name a
// word by its index in Words.
type Ladders struct {
	Words []ID // rung after rung, each in code-point order

	starts []int // of each rung in Words, and then its length

	// Word i's steps are links[linkStarts[i]:linkStarts[i+1]]. A link is a word
	// of the next rung or, if negative, the complement of an index into bundles.
	// A bundle is the words of a group that are on that rung; sharing it keeps
	// the graph small where thousands of words all lead to thousands of others.
	links      []int
	linkStarts []int
	bundles    [][]int
}

// Steps is the length of each ladder.
func (l *Ladders) Steps() int { return len(l.starts) - 2 }

// Rung returns the words that some ladder has at a depth.
func (l *Ladders) Rung(depth int) []ID { return l.Words[l.starts[depth]:l.starts[depth+1]] }

func (l *Ladders) isLast(word int) bool { return word >= l.starts[l.Steps()] }

func (l *Ladders) linksOf(word int) []int {
	if l.isLast(word) {
		return nil
	}
	return l.links[l.linkStarts[word]:l.linkStarts[word+1]]
}

// Next appends, in order, the words that follow a word on some ladder.
func (l *Ladders) Next(dst []int, word int) []int {
	start := len(dst)
	for _, link := range l.linksOf(word) {
		if link >= 0 {
			dst = append(dst, link)
		} else {
			dst = append(dst, l.bundles[^link]...)
		}
	}
	slices.Sort(dst[start:])
	return dst
}

func (l *Ladders) firstRung() []int {
	words := make([]int, l.starts[1])
	for i := range words {
		words[i] = i
	}
	return words
}

// Count returns the number of ladders.
func (l *Ladders) Count() *big.Int {
	// How many ladders go on from each word and each bundle.
	counts, bundleCounts := make([]*big.Int, len(l.Words)), map[int]*big.Int{}
	sum := func(words []int) *big.Int {
		total := new(big.Int)
		for _, word := range words {
			total.Add(total, counts[word])
		}
		return total
	}
	for depth := l.Steps(); depth >= 0; depth-- {
		for word := l.starts[depth]; word < l.starts[depth+1]; word++ {
			count := new(big.Int)
			if l.isLast(word) {
				count.SetInt64(1)
			}
			for _, link := range l.linksOf(word) {
				if link >= 0 {
					count.Add(count, counts[link])
					continue
				}
				if bundleCounts[link] == nil {
					bundleCounts[link] = sum(l.bundles[^link])
				}
				count.Add(count, bundleCounts[link])
			}
			counts[word] = count
		}
		// Counts can grow as long as the ladder, so only one rung's are kept.
		clear(counts[l.starts[depth+1]:l.starts[min(depth+2, l.Steps()+1)]])
		clear(bundleCounts)
	}
	return sum(l.firstRung())
}

// Best returns the ladder with the fewest costly words, and of those the first.
func (l *Ladders) Best(costly func(ID) bool) []ID {
	type choice struct{ cost, word int }
	none := choice{math.MaxInt, -1}
	better := func(a, b choice) choice {
		if b.cost < a.cost || b.cost == a.cost && b.word < a.word {
			return b
		}
		return a
	}
	onward := make([]choice, len(l.Words)) // the least cost from each word on, and the next word
	bestOf := func(words []int) choice {
		best := none
		for _, word := range words {
			best = better(best, choice{onward[word].cost, word})
		}
		return best
	}
	bundleBests := make([]*choice, len(l.bundles))
	for word, id := range slices.Backward(l.Words) {
		best := none
		if l.isLast(word) {
			best.cost = 0
		}
		for _, link := range l.linksOf(word) {
			if link >= 0 {
				best = better(best, choice{onward[link].cost, link})
				continue
			}
			if bundleBests[^link] == nil {
				bundleBests[^link] = new(bestOf(l.bundles[^link]))
			}
			best = better(best, *bundleBests[^link])
		}
		if costly(id) {
			best.cost++
		}
		onward[word] = best
	}
	ladder := make([]ID, 0, l.Steps()+1)
	for word := bestOf(l.firstRung()).word; word >= 0; word = onward[word].word {
		ladder = append(ladder, l.Words[word])
	}
	return ladder
}

// All yields every ladder in order, in a slice that it reuses. No path is a dead
// end, so each ladder costs at most one walk down the rungs.
func (l *Ladders) All() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		ladder := make([]int, l.Steps()+1)
		options, tried := make([][]int, len(ladder)), make([]int, len(ladder))
		options[0] = l.firstRung()
		for depth := 0; depth >= 0; {
			if tried[depth] == len(options[depth]) {
				depth--
				continue
			}
			ladder[depth] = options[depth][tried[depth]]
			tried[depth]++
			if depth < l.Steps() {
				depth++
				options[depth], tried[depth] = l.Next(options[depth][:0], ladder[depth-1]), 0
			} else if !yield(ladder) {
				return
			}
		}
	}
}
