package graph

import (
	"slices"

	"github.com/wordladder/wordladder/internal/letters"
	"github.com/wordladder/wordladder/internal/radix"
)

// An entry is one cell of a word.
type entry struct {
	cell uint64
	id   ID
}

// A joiner is one goroutine's share of a join: scratch space, and what it found.
type joiner struct {
	*join
	entries, spare []entry
	sorter         radix.Sorter
	keys           []uint64

	chunk      []edge
	fullChunks [][]edge
	groups     [][]ID
}

// rotate links the entries that differ in one letter, at a place from "from" up
// to "to". They must be sorted, and agree on every later letter.
//
// In sorted order, words that differ only in their last letter are adjacent. A
// stable sort by that letter leaves them ordered as if it had moved to the
// front, so now the words that differ only in the letter before it are adjacent,
// and so on. Each place costs two sequential passes and no hashing.
func (w *joiner) rotate(layout *letters.Layout, from, to int) {
	if len(w.entries) <= w.tuning.LargestClique {
		w.comparePairs(layout, layout.Mask(from, to))
		return
	}
	for place := to - 1; place >= from && w.ctx.Err() == nil; place-- {
		w.linkRuns(^layout.Mask(place, place+1))
		for done := uint(0); place > from && done < layout.Bits(); done += digitBits {
			w.sortByDigit(layout.Shift(place)+done, min(digitBits, layout.Bits()-done))
		}
	}
}

func (w *joiner) comparePairs(layout *letters.Layout, places uint64) {
	for i, a := range w.entries {
		for _, b := range w.entries[:i] {
			if (a.cell^b.cell)&^places == 0 && layout.OneApart(a.cell, b.cell) {
				w.link(a.id, b.id)
			}
		}
	}
}

// linkRuns links each run of adjacent entries that agree under mask.
func (w *joiner) linkRuns(mask uint64) {
	entries := w.entries
	for i := 1; i < len(entries); i++ {
		if (entries[i].cell^entries[i-1].cell)&mask != 0 {
			continue
		}
		start := i - 1
		for i < len(entries) && (entries[i].cell^entries[start].cell)&mask == 0 {
			i++
		}
		w.linkAll(entries[start:i])
	}
}

func (w *joiner) linkAll(run []entry) {
	if len(run) > w.tuning.LargestClique {
		group := make([]ID, len(run))
		for i, e := range run {
			group[i] = e.id
		}
		w.groups = append(w.groups, group)
		return
	}
	for i, a := range run {
		for _, b := range run[:i] {
			w.link(a.id, b.id)
		}
	}
}

const digitBits = 8

// sortByDigit is a stable counting sort by some bits of the cells.
func (w *joiner) sortByDigit(shift, bits uint) {
	var next [1 << digitBits]uint32
	mask := uint8(1<<bits - 1)
	shift &= 63
	from, to := w.entries, slices.Grow(w.spare[:0], len(w.entries))[:len(w.entries)]
	for i := range from {
		next[uint8(from[i].cell>>shift)&mask]++
	}
	var end uint32
	for d, count := range next[:1<<bits] {
		next[d], end = end, end+count
	}
	for _, e := range from {
		at := &next[uint8(e.cell>>shift)&mask]
		to[*at] = e
		*at++
	}
	w.entries, w.spare = to, from
}
