package graph

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/internal/letters"
	"github.com/wordladder/wordladder/internal/lexicon"
)

// Probe appends the neighbours of a word, in no particular order.
func (g *Graph) Probe(dst []ID, w ID) []ID {
	s, i := g.locate(w)
	if !g.edit && s.Width == 1 {
		return g.probeCell(dst, s, w-ID(i), s.Cells[i])
	}
	return g.Neighbors(dst, s.Codes(nil, i))
}

// Neighbors is Probe for any word, listed or not.
func (g *Graph) Neighbors(dst []ID, word []letters.Code) []ID {
	if k, ok := lexicon.ShelfIndex(g.shelves, len(word)); ok {
		if s := g.shelves[k]; !g.edit && s.Width == 1 && !slices.Contains(word, letters.Unknown) {
			return g.probeCell(dst, s, g.firsts[k], s.Alphabet.Pack(nil, word)[0])
		}
	}
	start := len(dst)
	dst = g.Within(context.Background(), dst, word, 1)
	if self, listed := g.Find(word); listed {
		at := start + slices.Index(dst[start:], self)
		dst = slices.Delete(dst, at, at+1)
	}
	return dst
}

// probeCell finds the neighbours of a one-cell word. Those that differ in a late
// letter sort close to it, so one scan of a window finds them all. Only the
// first few letters need each alternative looked up.
func (g *Graph) probeCell(dst []ID, s *lexicon.Shelf, first ID, word uint64) []ID {
	layout, alphabet := s.Alphabet.Layout, len(s.Alphabet.Letters())
	at, _ := s.SeekCell(word)
	reach := g.tuning.ScanPerLetter * alphabet
	lo, hi := max(at-reach, 0), min(at+reach+1, s.Len())
	for i, cell := range s.Cells[lo:hi] {
		if layout.OneApart(word, cell) {
			dst = append(dst, first+ID(lo+i))
		}
	}

	early := 0 // every row outside the window differs from word within this many letters
	if lo > 0 {
		early = layout.SharedPrefix(word, s.Cells[lo-1]) + 1
	}
	if hi < s.Len() {
		early = max(early, layout.SharedPrefix(word, s.Cells[hi])+1)
	}
	var room [128]uint64
	candidates := room[:0]
	for place := range early {
		blanked, shift := word&^layout.Mask(place, place+1), layout.Shift(place)
		for code := range uint64(alphabet) {
			candidates = append(candidates, blanked|code<<shift)
		}
	}
	s.Prefetch(candidates)
	for _, candidate := range candidates {
		if i, found := s.SeekCell(candidate); found && (i < lo || i >= hi) {
			dst = append(dst, first+ID(i))
		}
	}
	return dst
}
