package lexicon

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sort"

	"github.com/wordladder/wordladder/internal/letters"
	"github.com/wordladder/wordladder/internal/machine"
)

// A Shelf holds the words of one length, as sorted rows of cells.
type Shelf struct {
	Alphabet *letters.Alphabet
	Length   int      // letters in a word
	Width    int      // cells in a row
	Cells    []uint64 // the rows, end to end

	count int

	// starts[k] is the first row whose top bits are k or more. It takes a
	// look-up to within a few rows for half a byte a word, and needs no hashing.
	starts []uint32
	shift  uint

	// If the list has some letter in two cases, each word is kept a second
	// time, in the same order, as it is spelled.
	spellings     []uint64
	spellingWidth int
}

const rowsPerStart = 8

func newShelf(alphabet *letters.Alphabet, length int, cells []uint64) *Shelf {
	s := &Shelf{Alphabet: alphabet, Length: length, Width: alphabet.Cells(length), Cells: cells}
	s.count = len(cells) / s.Width
	topBits := max(1, bits.Len(uint(s.count/rowsPerStart)))
	s.shift = uint(64 - topBits)
	s.starts = machine.Array[uint32](1<<topBits + 1)
	shares := min(1+len(cells)/max(1, spreadFrom), machine.Cores())
	cut := func(i int) int { return int(int64(i) << topBits / int64(shares)) }
	_ = machine.Each(context.Background(), shares, func(i int) { s.index(cut(i), cut(i+1)) })
	return s
}

// index fills in where the rows end for each value of the top bits from "from" up
// to "to". Each row overwrites its value's end, which needs no branch.
func (s *Shelf) index(from, to int) {
	cells, width, shift := s.Cells, s.Width, s.shift&63
	firstWith := func(top int) int {
		return sort.Search(s.count, func(i int) bool { return int(cells[i*width]>>shift) >= top })
	}
	first, end, ends := firstWith(from), firstWith(to), s.starts[1:]
	for i := first; i < end; i++ {
		ends[cells[i*width]>>shift] = uint32(i + 1)
	}
	last := uint32(first)
	for top := from; top < to; top++ {
		last = max(last, ends[top])
		ends[top] = last
	}
}

// Len is the number of words.
func (s *Shelf) Len() int { return s.count }

// Row returns the packed word at place i.
func (s *Shelf) Row(i int) []uint64 { return s.Cells[i*s.Width : (i+1)*s.Width] }

// Codes appends the letters of the word at place i.
func (s *Shelf) Codes(dst []letters.Code, i int) []letters.Code {
	return s.Alphabet.Unpack(dst, s.Row(i), s.Length)
}

func (s *Shelf) spelling(i int) []uint64 {
	return s.spellings[i*s.spellingWidth : (i+1)*s.spellingWidth]
}

// Find returns the place of a word of the shelf's length.
func (s *Shelf) Find(word []letters.Code) (int, bool) {
	if slices.Contains(word, letters.Unknown) {
		return 0, false
	}
	var room [4]uint64
	return s.seek(s.Alphabet.Pack(room[:0], word))
}

func (s *Shelf) seek(row []uint64) (int, bool) {
	if s.Width == 1 {
		return s.SeekCell(row[0])
	}
	lo, hi := s.span(row[0])
	i, found := sort.Find(hi-lo, func(i int) int { return slices.Compare(row, s.Row(lo+i)) })
	return lo + i, found
}

// SeekCell returns the place that a word has or would have on a shelf of
// one-cell rows, and whether it is there.
func (s *Shelf) SeekCell(cell uint64) (int, bool) {
	lo, hi := s.span(cell)
	i, found := slices.BinarySearch(s.Cells[lo:hi], cell)
	return lo + i, found
}

// Prefetch brings into the cache what SeekCell will read for some cells. A seek
// waits for memory twice; here nothing depends on what is read, so all the waits
// overlap.
func (s *Shelf) Prefetch(cells []uint64) {
	const fitsInCache = 1 << 16
	if s.count <= fitsInCache {
		return
	}
	var sum uint64
	for _, cell := range cells {
		lo, hi := s.span(cell)
		sum += s.Cells[min(lo, s.count-1)] + s.Cells[max(hi-1, 0)]
	}
	runtime.KeepAlive(sum)
}

func (s *Shelf) span(firstCell uint64) (lo, hi int) {
	k := firstCell >> (s.shift & 63)
	return int(s.starts[k]), int(s.starts[k+1])
}

// without copies the shelf, less the words at the given ascending places.
func (s *Shelf) without(places []int) *Shelf {
	less := newShelf(s.Alphabet, s.Length, dropRows(s.Cells, s.Width, places))
	if s.spellings != nil {
		less.spellings, less.spellingWidth = dropRows(s.spellings, s.spellingWidth, places), s.spellingWidth
	}
	return less
}

func dropRows(cells []uint64, width int, places []int) []uint64 {
	kept := machine.Array[uint64](len(cells) - len(places)*width)[:0]
	from := 0
	for _, place := range places {
		kept = append(kept, cells[from*width:place*width]...)
		from = place + 1
	}
	return append(kept, cells[from*width:]...)
}
