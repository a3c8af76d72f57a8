package wordladder

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordladder/wordladder/internal/letters"
	"github.com/wordladder/wordladder/internal/lexicon"
	"github.com/wordladder/wordladder/internal/wordlist"
)

// ErrNoLadder matches, through errors.Is, every [*NoLadderError].
var ErrNoLadder = errors.New("no ladder")

// A Reason says why there is no ladder. Its values are those of the JSON results.
type Reason string

// The reasons. Where several hold, the first is given.
const (
	DifferentLengths Reason = "different_lengths"
	TargetNotListed  Reason = "target_not_listed" // see List.Nearest
	NotConnected     Reason = "not_connected"     // see List.Island and List.Bridge
)

// A NoLadderError reports that no ladder joins two words.
type NoLadderError struct {
	Begin, Target string
	Reason        Reason
}

func (e *NoLadderError) Error() string {
	why := "no steps join them"
	switch e.Reason {
	case DifferentLengths:
		why = "their lengths differ"
	case TargetNotListed:
		why = "the target is not in the list"
	}
	return fmt.Sprintf("no ladder from %q to %q: %s", e.Begin, e.Target, why)
}

// Is reports whether target is ErrNoLadder.
func (e *NoLadderError) Is(target error) bool { return target == ErrNoLadder }

// An InputError reports a word, a list or an option that cannot be used.
type InputError struct {
	Name  string // the file, if there is one
	Line  int    // from 1, or 0 if no one line is at fault
	Cause string
	Hint  string // what to try; it may name an option of the wordladder command
	Err   error  // the underlying error, if any
}

// Error gives the place and the cause, without the hint.
func (e *InputError) Error() string { return (*wordlist.Error)(e).Error() }

// Unwrap returns e.Err.
func (e *InputError) Unwrap() error { return e.Err }

// inputError turns the loader's errors into the public kind.
func inputError(err error, name string) error {
	if e, ok := errors.AsType[*wordlist.Error](err); ok {
		return (*InputError)(e)
	}
	if e, ok := errors.AsType[*lexicon.TooLongError](err); ok {
		return &InputError{Name: name, Cause: e.Error(), Hint: "shorten it or leave it out"}
	}
	if errors.Is(err, lexicon.ErrTooMany) {
		return &InputError{Name: name, Cause: err.Error(), Hint: "divide the list by length"}
	}
	return err
}

// checkText refuses text that cannot be a word, whatever its length.
func checkText(word string) error {
	switch {
	case word == "":
		return &InputError{Cause: "a word is empty", Hint: "give at least one letter"}
	case !utf8.ValidString(word):
		return &InputError{Cause: fmt.Sprintf("the word %.40q is not UTF-8", word), Hint: "convert it to UTF-8"}
	case strings.ContainsFunc(word, func(c rune) bool { return unicode.IsControl(c) && c != '\t' }):
		return &InputError{Cause: fmt.Sprintf("the word %.40q holds a line break or a control character", word), Hint: "remove it"}
	}
	return nil
}

// encode returns the letter codes of a word from outside.
func (l *List) encode(dst []letters.Code, word string) ([]letters.Code, error) {
	if err := checkText(word); err != nil {
		return nil, err
	}
	codes := l.lexicon.Encode(dst, word)
	if len(codes) > letters.MaxLength {
		return nil, inputError(&lexicon.TooLongError{Start: word, Length: len(codes)}, "")
	}
	return codes, nil
}
