package lexicon

import (
	"context"
	"slices"

	"github.com/wordladder/wordladder/internal/letters"
)

// What is known of the spellings of a word.
const (
	unseen    = iota
	oneCased  // one, with an upper-case letter
	manyCased // several, each with an upper-case letter
	lowerCase
)

// chooseSpellings gives each word of s the spelling to print: the lower-case one
// if it is listed, else the first in code-point order. folded and spelled hold
// the same entries in the two alphabets. It returns the places of the words that
// have several spellings and no lower-case one.
func (x *Lexicon) chooseSpellings(ctx context.Context, s *Shelf, folded, spelled [][]uint64) (clashes []int) {
	s.spellingWidth = x.spelled.Cells(s.Length)
	s.spellings = make([]uint64, s.Len()*s.spellingWidth)
	isUpper := make([]bool, len(x.spelled.Letters()))
	for code, letter := range x.spelled.Letters() {
		isUpper[code] = !letters.IsLower(letter)
	}
	state := make([]uint8, s.Len())
	var word []letters.Code
	for k := 0; k < len(folded) && ctx.Err() == nil; k++ {
		for n := range len(folded[k]) / s.Width {
			i, _ := s.seek(folded[k][n*s.Width:][:s.Width])
			spelling, kept := spelled[k][n*s.spellingWidth:][:s.spellingWidth], s.spelling(i)
			word = x.spelled.Unpack(word[:0], spelling, s.Length)
			kind := uint8(lowerCase)
			if slices.ContainsFunc(word, func(code letters.Code) bool { return isUpper[code] }) {
				kind = oneCased
			}
			switch {
			case state[i] == unseen || kind == lowerCase && state[i] != lowerCase:
				state[i] = kind
				copy(kept, spelling)
			case kind != lowerCase && state[i] == lowerCase || slices.Equal(kept, spelling):
			default:
				state[i] = max(state[i], manyCased)
				if x.spell(spelling, s.Length) < x.spell(kept, s.Length) {
					copy(kept, spelling)
				}
			}
		}
	}
	for i := range state {
		if state[i] == manyCased {
			clashes = append(clashes, i)
		}
	}
	return clashes
}
