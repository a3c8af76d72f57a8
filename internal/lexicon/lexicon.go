// Package lexicon stores a list: its words packed, sorted and without
// duplicates, on one shelf for each length. A word's place on its shelf depends
// only on the set of words, never on their order or on thread timing.
package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/internal/letters"
)

// A Lexicon is an immutable set of words.
type Lexicon struct {
	Rules    letters.Rules
	Alphabet *letters.Alphabet // of folded letters
	Shelves  []*Shelf          // shortest words first

	// Clashes counts the words that were listed in several cases, none of them
	// lower, and FirstClash is one of those as it was kept.
	Clashes    int
	FirstClash string

	spelled    *letters.Alphabet // the letters as the list has them
	shown      []string          // by folded code, where each has one spelling
	ordersText bool
}

// ShelfIndex returns the place among shelves of the words of a length.
func ShelfIndex(shelves []*Shelf, length int) (int, bool) {
	return slices.BinarySearchFunc(shelves, length, func(s *Shelf, length int) int { return s.Length - length })
}

// Encode appends the codes of a word's folded letters.
func (x *Lexicon) Encode(dst []letters.Code, word string) []letters.Code {
	var room [32]string
	for _, letter := range x.Rules.Split(room[:0], word) {
		code := x.Alphabet.Code(letter)
		if code == letters.Unknown {
			code = x.Alphabet.Code(x.Rules.Fold(letter))
		}
		dst = append(dst, code)
	}
	return dst
}

// Key returns the folded letters of the word at place i of a shelf.
func (x *Lexicon) Key(s *Shelf, i int) []string {
	return decode(nil, x.Alphabet, x.Alphabet.Letters(), s.Row(i), s.Length)
}

// Text returns the word at place i of a shelf as the list spells it.
func (x *Lexicon) Text(s *Shelf, i int) string {
	if s.spellings != nil {
		return x.spell(s.spelling(i), s.Length)
	}
	var room [32]string
	return x.Rules.Join(decode(room[:0], x.Alphabet, x.shown, s.Row(i), s.Length))
}

// Show returns an unlisted word, given its folded letters, in the case that the
// list gives those letters.
func (x *Lexicon) Show(key []string) string {
	shown := slices.Clone(key)
	for i, letter := range key {
		if code := x.Alphabet.Code(letter); x.shown != nil && code != letters.Unknown {
			shown[i] = x.shown[code]
		}
	}
	return x.Rules.Join(shown)
}

func (x *Lexicon) spell(row []uint64, length int) string {
	var room [32]string
	return x.Rules.Join(decode(room[:0], x.spelled, x.spelled.Letters(), row, length))
}

func decode(dst []string, a *letters.Alphabet, names []string, row []uint64, length int) []string {
	var room [32]letters.Code
	for _, code := range a.Unpack(room[:0], row, length) {
		dst = append(dst, names[code])
	}
	return dst
}

// Compare orders two words by the code points of their folded text.
func (x *Lexicon) Compare(s *Shelf, i int, t *Shelf, j int) int {
	if !x.ordersText {
		return strings.Compare(x.Rules.Join(x.Key(s, i)), x.Rules.Join(x.Key(t, j)))
	}
	if s == t {
		return i - j
	}
	return cmp.Or(slices.Compare(s.Row(i), t.Row(j)), s.Length-t.Length)
}

// Without returns the lexicon less some words. It shares the shelves that keep
// all theirs, and a shelf that loses all its words stays, empty.
func (x *Lexicon) Without(words []string) *Lexicon {
	gone := map[int][]int{}
	var codes []letters.Code
	for _, word := range words {
		codes = x.Encode(codes[:0], word)
		if k, ok := ShelfIndex(x.Shelves, len(codes)); ok {
			if i, ok := x.Shelves[k].Find(codes); ok {
				gone[k] = append(gone[k], i)
			}
		}
	}
	less := *x
	less.Shelves = slices.Clone(x.Shelves)
	for k, places := range gone {
		slices.Sort(places)
		less.Shelves[k] = x.Shelves[k].without(slices.Compact(places))
	}
	return &less
}
