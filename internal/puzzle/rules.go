package puzzle

import (
	"errors"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/letters"
)

// rules are those under which a list was loaded.
type rules struct {
	letters.Rules
	edit bool
}

// rulesOf learns a list's rules from how it treats a few words, since a List
// does not tell its options.
func rulesOf(l *wordladder.List) (r rules) {
	r.Jamo = l.Length("가") == 3
	_, changed, _ := l.Changed("A", "a")
	r.CaseSensitive = changed != ""
	if l.Length("") > 0 { // only a separator makes a letter of nothing
		r.Separator = separatorOf(l)
	}
	for word := range l.Words() {
		illegal, ok := errors.AsType[*wordladder.StepError](l.Check([]string{word + r.Separator + "0", word}))
		r.edit = !ok || illegal.Fault != wordladder.NotOneStep
		break
	}
	return r
}

// separatorOf returns the shortest piece of a listed word that is two letters.
func separatorOf(l *wordladder.List) string {
	for word := range l.Words() {
		if l.Length(word) == 1 {
			continue
		}
		end := 1
		for l.Length(word[:end]) == 1 {
			end++
		}
		start := end - 1
		for l.Length(word[start:end]) == 1 {
			start--
		}
		return word[start:end]
	}
	return "\n" // every word is one letter, and no word holds this
}

func (r rules) options() *wordladder.Options {
	opts := &wordladder.Options{Jamo: r.Jamo, LetterSep: r.Separator, CaseSensitive: r.CaseSensitive}
	if r.edit {
		opts.Moves = wordladder.Edit
	}
	return opts
}

// boxes appends a word's letters as a player writes them, which leaves a syllable whole.
func (r rules) boxes(dst []string, word string) []string {
	return letters.Rules{Separator: r.Separator}.Split(dst, word)
}

// size is a word's length as a request counts it.
func (r rules) size(word string) int {
	var room [32]string
	return len(r.boxes(room[:0], word))
}
