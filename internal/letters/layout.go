package letters

import "math/bits"

// A Layout packs a word into a row of 64-bit cells, with as few bits a letter
// as the alphabet needs. The first letter takes the top bits of the first cell,
// no letter straddles two cells, and spare bits are zero. So rows of one length
// sort as their letters do, and most words are a single integer.
type Layout struct {
	bits    uint
	perCell int
	tops    uint64 // the top bit of each letter of a cell
}

// NewLayout returns the layout for an alphabet of the given size.
func NewLayout(letters int) Layout {
	width := bits.Len(uint(max(letters, 2) - 1))
	l := Layout{bits: uint(width), perCell: 64 / width}
	for place := range l.perCell {
		l.tops |= 1 << (63 - place*width)
	}
	return l
}

// Bits is the width of a letter.
func (l *Layout) Bits() uint { return l.bits }

// PerCell is the number of letters in a full cell.
func (l *Layout) PerCell() int { return l.perCell }

// Cells is the size of the row for a word of the given length.
func (l *Layout) Cells(length int) int { return (length + l.perCell - 1) / l.perCell }

// Shift is the position of the lowest bit of a cell's letter at place.
func (l *Layout) Shift(place int) uint { return (64 - l.bits*uint(place+1)) & 63 }

// Mask covers the letters of a cell from place from up to, but not including,
// place to.
func (l *Layout) Mask(from, to int) uint64 {
	return ^uint64(0) >> (l.bits * uint(from)) &^ (^uint64(0) >> (l.bits * uint(to)))
}

// Pack appends the row for a word, none of whose codes is Unknown.
func (l *Layout) Pack(row []uint64, word []Code) []uint64 {
	for len(word) > 0 {
		n := min(len(word), l.perCell)
		var cell uint64
		for _, code := range word[:n] {
			cell = cell<<(l.bits&63) | uint64(code)
		}
		row, word = append(row, cell<<l.Shift(n-1)), word[n:]
	}
	return row
}

// Unpack appends the codes of the word of the given length in row.
func (l *Layout) Unpack(word []Code, row []uint64, length int) []Code {
	for _, cell := range row {
		for range min(length, l.perCell) {
			word = append(word, Code(cell>>l.Shift(0)))
			cell <<= l.bits & 63
		}
		length -= l.perCell
	}
	return word
}

// At returns the code at a position of a row.
func (l *Layout) At(row []uint64, position int) Code {
	cell, place := uint32(position)/uint32(l.perCell), uint32(position)%uint32(l.perCell)
	return Code(row[cell] >> l.Shift(int(place)) & (1<<(l.bits&63) - 1))
}

// OneApart reports whether two cells differ in exactly one letter. Adding ones
// to a letter's lower bits carries into its top bit if any of them is set, which
// tests all the letters at once.
func (l *Layout) OneApart(a, b uint64) bool {
	differing := ((a^b)&^l.tops + ^l.tops | (a ^ b)) & l.tops
	return differing != 0 && differing&(differing-1) == 0
}

// SharedPrefix counts the letters with which two different cells both start.
func (l *Layout) SharedPrefix(a, b uint64) int { return bits.LeadingZeros64(a^b) / int(l.bits) }
