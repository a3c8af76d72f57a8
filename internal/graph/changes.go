package graph

import (
	"math/bits"
	"slices"

	"github.com/wordladder/wordladder/internal/lexicon"
	"github.com/wordladder/wordladder/internal/machine"
)

// changes links the words of shelf k that differ in one letter. Two such words
// agree on everything else, so a large shelf falls into pieces that are joined
// apart, inside the cache and on all cores.
func (j *join) changes(k int) {
	s, first := j.shelves[k], j.firsts[k]
	if s.Width > 1 {
		j.changesByCell(s, first)
		return
	}
	const mostTailBits = 16
	letterBits := int(s.Alphabet.Bits())
	wanted := (bits.Len(uint(s.Len()/j.tuning.Piece/4)) + letterBits - 1) / letterBits
	tail := min(wanted, mostTailBits/letterBits, s.Length-1)
	if tail == 0 {
		j.changesInRanges(s, first, 0)
		return
	}
	j.changesInRanges(s, first, s.Length-tail)
	j.changesInHeads(s, first, s.Length-tail)
}

// changesInRanges links the words that share their first head letters. Those
// are together on the shelf already.
func (j *join) changesInRanges(s *lexicon.Shelf, first ID, head int) {
	mask := s.Alphabet.Mask(0, head)
	cuts := []int{0}
	for end := 0; end < s.Len(); {
		end = min(end+j.tuning.Piece, s.Len())
		for end < s.Len() && (s.Cells[end]^s.Cells[end-1])&mask == 0 {
			end++
		}
		cuts = append(cuts, end)
	}
	j.each(len(cuts)-1, func(w *joiner, piece int) {
		w.entries = slices.Grow(w.entries[:0], cuts[piece+1]-cuts[piece])
		for i := cuts[piece]; i < cuts[piece+1]; i++ {
			w.entries = append(w.entries, entry{s.Cells[i], first + ID(i)})
		}
		w.rotate(&s.Alphabet.Layout, head, s.Length)
	})
}

// changesInHeads links the words that share all but their first head letters.
func (j *join) changesInHeads(s *lexicon.Shelf, first ID, head int) {
	mask, shift := s.Alphabet.Mask(head, s.Length), s.Alphabet.Shift(s.Length-1)
	ends := make([]uint32, mask>>shift+1)
	for _, cell := range s.Cells {
		ends[cell&mask>>shift]++
	}
	var start uint32
	for tail, count := range ends {
		ends[tail], start = start, start+count
	}
	byTail := machine.Array[uint32](s.Len())
	for i, cell := range s.Cells {
		at := &ends[cell&mask>>shift]
		byTail[*at] = uint32(i)
		*at++
	}
	starts := append([]uint32{0}, ends...)
	j.each(len(ends), func(w *joiner, tail int) {
		places := byTail[starts[tail]:ends[tail]]
		w.entries = slices.Grow(w.entries[:0], len(places))[:len(places)]
		for n, i := range places {
			w.entries[n] = entry{s.Cells[i], first + i}
		}
		w.rotate(&s.Alphabet.Layout, 0, head)
	})
}

// changesByCell links words of several cells. For each cell it brings together
// the words that agree on all the others, by a hash that is a sum over cells, so
// that leaving one out is a subtraction.
func (j *join) changesByCell(s *lexicon.Shelf, first ID) {
	sums := make([]uint64, s.Len())
	for i := range sums {
		for c, cell := range s.Row(i) {
			sums[i] += hashCell(cell, c)
		}
	}
	perCell := s.Alphabet.PerCell()
	j.each(s.Width, func(w *joiner, c int) {
		w.keys = slices.Grow(w.keys[:0], len(sums))
		for i, sum := range sums {
			w.keys = append(w.keys, (sum-hashCell(s.Row(i)[c], c))&hashMask|uint64(i))
		}
		w.sorter.Sort(w.keys)
		for keys := w.keys; len(keys) > 0; {
			n := 1
			for n < len(keys) && (keys[n]^keys[0])&hashMask == 0 {
				n++
			}
			for run := keys[:n]; len(run) > 1; {
				run = w.takeAlike(s, first, c, run)
				w.rotate(&s.Alphabet.Layout, 0, min(perCell, s.Length-c*perCell))
			}
			keys = keys[n:]
		}
	})
}

// hashMask is the part of a key that holds a hash; a place on the shelf is in
// the lower half. Tests clear most of it to force collisions.
var hashMask uint64 = 0xFFFFFFFF << 32

// takeAlike makes entries of the words of run that agree with its first outside
// cell c, and returns the others, whose hashes only collided.
func (w *joiner) takeAlike(s *lexicon.Shelf, first ID, c int, run []uint64) []uint64 {
	w.entries = w.entries[:0]
	model, others := s.Row(int(uint32(run[0]))), run[:0]
	for _, key := range run {
		if row := s.Row(int(uint32(key))); slices.Equal(row[:c], model[:c]) && slices.Equal(row[c+1:], model[c+1:]) {
			w.entries = append(w.entries, entry{row[c], first + ID(key)})
		} else {
			others = append(others, key)
		}
	}
	return others
}

func hashCell(cell uint64, position int) uint64 { return scramble(cell + scramble(uint64(position))) }

// scramble is the SplitMix64 step: every bit of x reaches every bit of the result.
func scramble(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
