package report

import (
	"bytes"
	"context"
	"io"
	"iter"
	"math"
	"math/big"

	"github.com/wordladder/wordladder"
)

// Every is a limit that lists all the ladders.
const Every = math.MaxInt

// All is the result of all. Its ladders may be too many to hold, so they are
// found as they are written.
type All struct {
	Ends
	Steps     *int   `json:"steps"`
	Count     string `json:"count"`
	Truncated bool   `json:"truncated"`
	None

	Shortest *wordladder.Shortest `json:"-"` // nil if there is no ladder
	limit    int
}

// NewAll counts the shortest ladders, of which it will list at most limit.
func NewAll(ctx context.Context, l *wordladder.List, begin, target string, limit int) (All, error) {
	all, err := l.Shortest(ctx, begin, target)
	r := All{Ends: endsOf(l, begin, target), Count: "0", Shortest: all, limit: limit}
	if all != nil {
		count := all.Count()
		r.Steps, r.Count = new(all.Steps()), count.String()
		r.Truncated = limit != Every && count.Cmp(big.NewInt(int64(limit))) > 0
	}
	r.None, err = whyNone(ctx, l, r.Ends, err)
	return r, err
}

// Ladders yields the ladders, up to the limit.
func (r All) Ladders() iter.Seq[wordladder.Ladder] {
	return func(yield func(wordladder.Ladder) bool) {
		if r.Shortest == nil {
			return
		}
		left := r.limit
		for ladder := range r.Shortest.Ladders() {
			if left == 0 || !yield(ladder) {
				return
			}
			if left != Every {
				left--
			}
		}
	}
}

// Stream writes r as one line of JSON, with "ladders" as its last field.
func (r All) Stream(w io.Writer) error {
	var piece bytes.Buffer
	if err := Write(&piece, r); err != nil {
		return err
	}
	piece.Truncate(piece.Len() - len("}\n"))
	piece.WriteString(`,"ladders":[`)
	separator := ""
	for ladder := range r.Ladders() {
		piece.WriteString(separator)
		if err := Write(&piece, ladder); err != nil {
			return err
		}
		piece.Truncate(piece.Len() - len("\n"))
		if _, err := piece.WriteTo(w); err != nil {
			return err
		}
		separator = ","
	}
	piece.WriteString("]}\n")
	_, err := piece.WriteTo(w)
	return err
}
