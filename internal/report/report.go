// Package report makes the results that the command prints as JSON and the HTTP
// API returns. In all of them a count of ladders is a decimal string, an absent
// number or word is null, and an absent ladder or list is [].
package report

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/wordladder/wordladder"
)

// Write writes a result as one line of JSON.
func Write(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

// list makes an absent list encode as [].
func list[S ~[]E, E any](s S) S {
	if s == nil {
		return S{}
	}
	return s
}

// steps makes the length of an absent ladder encode as null.
func steps(l wordladder.Ladder) *int {
	if len(l) == 0 {
		return nil
	}
	return new(l.Steps())
}

// word makes an absent word encode as null.
func word(w string) *string {
	if w == "" {
		return nil
	}
	return &w
}

// reasonFor separates "no ladder", which is an answer, from real errors.
func reasonFor(err error) (wordladder.Reason, error) {
	if none, ok := errors.AsType[*wordladder.NoLadderError](err); ok {
		return none.Reason, nil
	}
	return "", err
}

// Ends are the two words of a question, as the list spells them.
type Ends struct {
	Begin  string `json:"begin"`
	Target string `json:"target"`
}

func endsOf(l *wordladder.List, begin, target string) Ends {
	return Ends{l.Spell(begin), l.Spell(target)}
}

// Neighbors is the result of neighbors.
type Neighbors struct {
	Word      string   `json:"word"`
	Neighbors []string `json:"neighbors"`
}

// NewNeighbors finds the listed words one step from a word.
func NewNeighbors(l *wordladder.List, word string) (Neighbors, error) {
	neighbors, err := l.Neighbors(word)
	return Neighbors{l.Spell(word), list(neighbors)}, err
}

// BadLine stands in a stream of results for a line that could not be answered.
type BadLine struct {
	Line  int    `json:"line"`
	Error string `json:"error"`
}

// Edge is a line of export.
type Edge struct {
	From string `json:"source"`
	To   string `json:"target"`
}

// Node is a line of export --nodes.
type Node struct {
	Word      string `json:"word"`
	Degree    int    `json:"degree"`
	Component int    `json:"component"`
}
