package judge

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	setsHint  = `give the number of sets; then for each a word a line, "*", and a pair a line`
	pairsHint = "give a word a line, a blank line, and then a pair a line"
)

// Read reads input in the judge's form. Only UVa 429 has more than one set. Its
// errors are of type *wordladder.InputError, and start with name.
func (j *Judge) Read(r io.Reader, name string) ([]Set, error) {
	if j.Input == Arguments {
		p, err := ReadProblem(r, name)
		if err != nil {
			return nil, err
		}
		return []Set{p.set()}, nil
	}
	s := source(name)
	rows, err := s.rows(r)
	if err != nil {
		return nil, err
	}
	if j.Input == Sets {
		return s.readSets(rows)
	}
	return s.readPairs(rows)
}

// A row is a line that is not blank. The number of its words tells what it is, so
// blank lines, which are often lost or doubled in pasting, need not.
type row struct {
	line  int
	words []string
}

func (r row) isStar() bool { return len(r.words) == 1 && r.words[0] == "*" }

func (r row) isLabel() bool {
	label := strings.ToLower(strings.Join(r.words, " "))
	return strings.HasSuffix(label, ":") || strings.HasPrefix(label, "sample input")
}

// rows ends with a row of no words, which stands for the end of the text.
func (s source) rows(r io.Reader) (rows []row, err error) {
	text, err := s.read(r)
	if err != nil {
		return nil, err
	}
	number, last := 0, 1
	for line := range strings.Lines(text) {
		number++
		next := row{number, strings.FieldsFunc(line, isBlank)}
		if len(next.words) == 0 || isFence(line) || len(rows) == 0 && next.isLabel() {
			continue
		}
		// Punctuation is how another form, or the expected output, shows itself.
		if i := slices.IndexFunc(next.words, isNoWord); i >= 0 {
			return nil, s.fault(number, "paste only the input, with no quotes or commas", "expected a plain word, found %.40q", next.words[i])
		}
		rows, last = append(rows, next), number
	}
	return append(rows, row{line: last}), nil
}

func isNoWord(word string) bool {
	return strings.ContainsAny(word, `",;:[]`) || strings.ContainsFunc(word, unicode.IsControl)
}

func (s source) expectedRow(what, hint string, r row) error {
	if r.words == nil {
		return s.fault(r.line, hint, "expected %s, found the end of the text", what)
	}
	return s.fault(r.line, hint, "expected %s, found %.40q", what, strings.Join(r.words, " "))
}

func takeWords(rows []row) (words []string, rest []row) {
	for ; len(rows[0].words) == 1 && !rows[0].isStar(); rows = rows[1:] {
		words = append(words, rows[0].words[0])
	}
	return words, rows
}

func takePairs(rows []row) (pairs []Pair, rest []row) {
	for ; len(rows[0].words) == 2 && !strings.EqualFold(rows[0].words[0]+rows[0].words[1], "SampleOutput"); rows = rows[1:] {
		pairs = append(pairs, Pair{rows[0].words[0], rows[0].words[1]})
	}
	return pairs, rows
}

func (s source) readSets(rows []row) (sets []Set, err error) {
	first := rows[0]
	count, err := strconv.Atoi(strings.Join(first.words, " "))
	counted := err == nil
	if counted {
		rows = rows[1:]
	}
	for len(sets) == 0 || rows[0].words != nil {
		if len(sets) > 0 && len(rows[0].words) > 1 {
			return nil, s.expectedRow("two words", setsHint, rows[0])
		}
		var set Set
		if set.Words, rows = takeWords(rows); !rows[0].isStar() {
			return nil, s.expectedRow(`one word, or "*" to end the list`, setsHint, rows[0])
		}
		set.Pairs, rows = takePairs(rows[1:])
		sets = append(sets, set)
	}
	if counted && count != len(sets) {
		return nil, s.fault(first.line, "correct that number, or leave it out", "the number of sets is given as %d, but is %d", count, len(sets))
	}
	if !slices.ContainsFunc(sets, func(set Set) bool { return set.Pairs != nil }) {
		return nil, s.expectedRow("two words", setsHint, rows[0])
	}
	return sets, nil
}

func (s source) readPairs(rows []row) ([]Set, error) {
	var set Set
	set.Words, rows = takeWords(rows)
	if set.Pairs, rows = takePairs(rows); set.Pairs == nil {
		return nil, s.expectedRow("one word, or a pair of words", pairsHint, rows[0])
	}
	if rows[0].words != nil {
		return nil, s.expectedRow("two words", pairsHint, rows[0])
	}
	return []Set{set}, nil
}
