package letters

import "unicode/utf8"

// A Symbol is a letter as a number, for the everyday letters that have one: a
// character that stands alone is its own symbol, and the jamo take the numbers
// that Unicode keeps for surrogates. Symbols index tables where strings would
// need hashing.
type Symbol = uint16

const firstJamoSymbol = 0xD800

// standsAlone reports whether c is one of the everyday characters that neither
// normalisation nor clustering ever joins to another of them. A word of those
// skips both, which cost over 100 ns even on ASCII.
func standsAlone(c rune) bool {
	return c < 0x300 && c != '\r' || // Latin
		isSyllable(c) ||
		0x388 <= c && c <= 0x481 || // Greek, Cyrillic
		0x3041 <= c && c <= 0x3096 || 0x30A1 <= c && c <= 0x30FC || // kana
		0x4E00 <= c && c <= 0x9FFF // Han
}

// Symbols is Split for a word whose letters all have symbols, and reports whether
// they do.
func (r Rules) Symbols(dst []Symbol, word string) (_ []Symbol, ok bool) {
	if r.Separator != "" {
		return dst, false
	}
	for _, c := range word {
		switch {
		case !standsAlone(c):
			return dst, false
		case r.Jamo && isSyllable(c):
			initial, vowel, final := jamoOf(c)
			dst = append(dst, Symbol(firstJamoSymbol+initial), Symbol(firstJamoSymbol+vowel), Symbol(firstJamoSymbol+final))
		default:
			dst = append(dst, Symbol(c))
		}
	}
	return dst, true
}

// LetterOf returns the letter that a symbol stands for.
func LetterOf(s Symbol) string {
	if s >= firstJamoSymbol {
		return jamo(rune(s) - firstJamoSymbol)
	}
	return string(rune(s))
}

func symbolOf(letter string) (_ Symbol, ok bool) {
	if isJamo(letter) {
		return firstJamoSymbol + Symbol(letter[1]), true
	}
	c, size := utf8.DecodeRuneInString(letter)
	return Symbol(c), size == len(letter) && standsAlone(c)
}
