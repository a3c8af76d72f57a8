package lexicon

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/internal/machine"
	"github.com/wordladder/wordladder/internal/radix"
)

// spreadFrom is the number of cells from which sorting pays for a second core.
var spreadFrom = 1 << 16

const (
	bucketBits = 8
	buckets    = 1 << bucketBits
)

// sortRows returns the distinct rows of runs in order, in a new array. It means
// nothing if ctx ends.
func sortRows(ctx context.Context, runs [][]uint64, width int) []uint64 {
	total := 0
	for _, run := range runs {
		total += len(run)
	}
	if total < spreadFrom {
		// Blocks of a sorted file may have been packed in any order.
		runs = slices.SortedFunc(slices.Values(runs), slices.Compare)
		return new(rowSorter).sort(slices.Concat(runs...), width)
	}

	cells := machine.Array[uint64](total)
	starts := spread(ctx, cells, runs, width)
	var sorted [buckets][]uint64
	_, _ = machine.EachWith(ctx, buckets, func(s *rowSorter, k int) {
		sorted[k] = s.sort(cells[starts[k]:starts[k+1]], width)
	})
	end := 0
	for k, bucket := range sorted {
		if end != starts[k] { // close the gap that duplicates left
			copy(cells[end:], bucket)
		}
		end += len(bucket)
	}
	return cells[:end]
}

// spread copies runs into cells, bucket by bucket of their top bits, so that
// each bucket can be sorted inside the cache. It returns where each starts.
func spread(ctx context.Context, cells []uint64, runs [][]uint64, width int) (starts [buckets + 1]int) {
	shares := min(len(runs), machine.Cores())
	share := func(i int) [][]uint64 { return runs[i*len(runs)/shares : (i+1)*len(runs)/shares] }
	next := make([][buckets]int, shares)
	_ = machine.Each(ctx, shares, func(i int) {
		sizes := &next[i]
		for _, run := range share(i) {
			for at := 0; at < len(run); at += width {
				sizes[run[at]>>(64-bucketBits)] += width
			}
		}
	})
	end := 0
	for k := range buckets {
		for i := range next {
			next[i][k], end = end, end+next[i][k]
		}
		starts[k+1] = end
	}
	_ = machine.Each(ctx, shares, func(i int) {
		for _, run := range share(i) {
			scatter(cells, run, width, &next[i])
		}
	})
	return starts
}

func scatter(cells, run []uint64, width int, next *[buckets]int) {
	if width == 1 {
		for _, cell := range run {
			at := &next[cell>>(64-bucketBits)]
			cells[*at] = cell
			*at++
		}
		return
	}
	for row := range slices.Chunk(run, width) {
		at := &next[row[0]>>(64-bucketBits)]
		*at += copy(cells[*at:], row)
	}
}

// A rowSorter is the scratch space of one sorting goroutine.
type rowSorter struct {
	radix.Sorter
	rows [][]uint64
	copy []uint64
}

// sort orders the rows of cells in place, and returns the distinct ones.
func (s *rowSorter) sort(cells []uint64, width int) []uint64 {
	if width == 1 {
		s.Sort(cells)
		return slices.Compact(cells)
	}
	s.copy = append(s.copy[:0], cells...)
	s.rows = slices.AppendSeq(s.rows[:0], slices.Chunk(s.copy, width))
	slices.SortFunc(s.rows, slices.Compare)
	cells = cells[:0]
	for _, row := range slices.CompactFunc(s.rows, slices.Equal) {
		cells = append(cells, row...)
	}
	return cells
}
