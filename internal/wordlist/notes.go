package wordlist

import "fmt"

func (r *reader) notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// An oddity may turn up on any line, and earns one note however often it does.
const (
	phrase       = iota // several fields, read as one word
	wrapped             // quotes or trailing separators, in a list of one word a line
	extraLine           // a line after what seemed a list on one line
	emptyCell           // a row with nothing in the chosen column
	emptyEntry          // an empty string, or a name with no sequence
	raggedRow           // a row unlike those of the head
	textInNumber        // text in a column passed over as all numbers
	spanningCell        // a quoted cell of several lines, outside CSV
	formula             // a cell such as ="0101"
	notPlain            // dropped by Options.Plain
	oddities
)

// oddityNotes take a count of the unit and the first case.
var oddityNotes = [oddities]struct{ one, many, note string }{
	phrase:       {"entry", "entries", "kept %s with a space or separator whole (%s); --list-format words splits them"},
	wrapped:      {"line", "lines", "took quotes or trailing separators off %s (%s); --list-format lines keeps them"},
	extraLine:    {"more line", "more lines", "split %s in the same way (%s); --column reads one column instead"},
	emptyCell:    {"row", "rows", "skipped %s with no word in that column (%s); --column picks another"},
	emptyEntry:   {"empty entry", "empty entries", "skipped %s (%s)"},
	raggedRow:    {"row", "rows", "found %s with another number of fields (%s); --list-format words takes every field"},
	textInNumber: {"cell", "cells", "found %s of text in a column passed over as numbers (%s); --column picks that column"},
	spanningCell: {"quoted cell", "quoted cells", "read %s across line ends (%s); --list-format words takes each line alone"},
	formula:      {"formula", "formulas", "read %s as the text in the quotes (%s); --list-format words keeps the signs"},
	notPlain:     {"entry", "entries", "--plain left out %s (%s)"},
}

// A tally counts an oddity and remembers its first case.
type tally struct {
	count, line int
	example     string
}

func (t *tally) add(text []byte, line int) {
	if t.count++; t.count == 1 {
		t.line, t.example = line, excerpt(text)
	}
}

func (r *reader) noteOddities() {
	for kind, t := range r.out.odd {
		if t.count == 0 {
			continue
		}
		first := fmt.Sprintf("%s on line %d", t.example, t.line)
		if t.count > 1 {
			first = "first " + first
		}
		text := oddityNotes[kind]
		r.notef(text.note, counted(t.count, text.one, text.many), first)
	}
}

func (r *reader) noteTitle(lines int, first, override string) {
	if lines == 1 {
		r.notef("skipped the title %s; %s keeps it", excerpt(first), override)
	} else if lines > 1 {
		r.notef("skipped a title of %d lines, from %s; %s keeps it", lines, excerpt(first), override)
	}
}
