// Command plain is the benchmark's baseline: the word ladder program that a
// good Go programmer would write, neither slowed nor tuned. It reads the words
// of the right length, files them under their wildcard patterns and searches
// from both ends.
//
//	plain [-edit] LIST BEGIN TARGET
//
// It prints a shortest ladder, a word a line, or ends with status 1.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"
)

const wildcard = "\x00"

func main() {
	edit := flag.Bool("edit", false, "a step may also add or remove a letter")
	flag.Parse()
	if flag.NArg() != 3 {
		exit(2, "usage: plain [-edit] LIST BEGIN TARGET")
	}
	list, err := os.Open(flag.Arg(0))
	if err != nil {
		exit(2, err)
	}
	ladder, err := solve(list, strings.ToLower(flag.Arg(1)), strings.ToLower(flag.Arg(2)), *edit)
	if err != nil {
		exit(2, err)
	}
	if ladder == nil {
		exit(1, "no ladder")
	}
	fmt.Println(strings.Join(ladder, "\n"))
}

func exit(status int, message any) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(status)
}

// solve returns a shortest ladder, or nil if there is none.
func solve(list io.Reader, begin, target string, edit bool) ([]string, error) {
	x := index{byPattern: map[string][]string{}, edit: edit}
	if edit {
		x.listed = map[string]bool{}
	}
	length := utf8.RuneCountInString(begin)
	targetListed := false
	lines := bufio.NewScanner(list)
	for lines.Scan() {
		if edit || utf8.RuneCount(lines.Bytes()) == length {
			word := strings.ToLower(lines.Text())
			targetListed = targetListed || word == target
			x.add(word)
		}
	}
	if err := lines.Err(); err != nil || !targetListed {
		return nil, err
	}
	return x.search(begin, target), nil
}

type index struct {
	byPattern map[string][]string
	listed    map[string]bool // only removing a letter needs it
	edit      bool
}

func (x index) add(word string) {
	for i, letter := range word {
		pattern := word[:i] + wildcard + word[i+utf8.RuneLen(letter):]
		x.byPattern[pattern] = append(x.byPattern[pattern], word)
	}
	if x.edit {
		x.listed[word] = true
	}
}

// appendNeighbors may repeat a word, and includes word itself if it is listed.
func (x index) appendNeighbors(found []string, word string) []string {
	for i, letter := range word {
		before, after := word[:i], word[i+utf8.RuneLen(letter):]
		found = append(found, x.byPattern[before+wildcard+after]...)
		if x.edit {
			found = append(found, x.byPattern[before+wildcard+word[i:]]...)
			if x.listed[before+after] {
				found = append(found, before+after)
			}
		}
	}
	if x.edit {
		found = append(found, x.byPattern[word+wildcard]...)
	}
	return found
}

// A side is the search from one end.
type side struct {
	frontier []string
	parent   map[string]string
}

func newSide(end string) *side {
	return &side{[]string{end}, map[string]string{end: ""}}
}

// pathFrom lists the words from word back to the side's end.
func (s *side) pathFrom(word string) []string {
	var path []string
	for ; word != ""; word = s.parent[word] {
		path = append(path, word)
	}
	return path
}

func (x index) search(begin, target string) []string {
	if begin == target {
		return []string{begin}
	}
	forward, backward := newSide(begin), newSide(target)
	var neighbors []string
	for len(forward.frontier) > 0 && len(backward.frontier) > 0 {
		near, far := forward, backward
		if len(far.frontier) < len(near.frontier) {
			near, far = far, near
		}
		var next []string
		for _, word := range near.frontier {
			neighbors = x.appendNeighbors(neighbors[:0], word)
			for _, neighbor := range neighbors {
				if _, seen := near.parent[neighbor]; seen {
					continue
				}
				near.parent[neighbor] = word
				if _, met := far.parent[neighbor]; met {
					ladder := forward.pathFrom(neighbor)
					slices.Reverse(ladder)
					return append(ladder, backward.pathFrom(neighbor)[1:]...)
				}
				next = append(next, neighbor)
			}
		}
		near.frontier = next
	}
	return nil
}
