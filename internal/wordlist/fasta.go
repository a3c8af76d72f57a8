package wordlist

import "bytes"

// readFASTA makes a word of each record's sequence.
func (r *reader) readFASTA() error {
	var name, sequence []byte
	start := 0 // the line of the current record's name
	finish := func() error {
		if len(sequence) > 0 {
			return r.out.add(sequence, start)
		}
		if start > 0 {
			r.out.odd[emptyEntry].add(name, start)
		}
		return nil
	}
	for len(r.in.data) > 0 || !r.in.ended() {
		line := r.in.line
		text, err := r.in.nextLine()
		if err != nil {
			return err
		}
		switch text = trim(text); {
		case len(text) == 0 || text[0] == ';' || isComment(text):
		case text[0] == '>':
			if err := finish(); err != nil {
				return err
			}
			name, sequence, start = append(name[:0], text...), sequence[:0], line
		case start == 0:
			return &Error{
				Line:  line,
				Cause: `expected a FASTA name line that starts with ">", found ` + excerpt(text),
				Hint:  "for one sequence a line, use --list-format lines",
			}
		default:
			for part := range bytes.FieldsSeq(text) {
				sequence = append(sequence, part...)
			}
			if len(sequence) > maxWordBytes {
				return errTooLong(start)
			}
		}
	}
	return finish()
}

// nextLine consumes a line and returns it, valid until the next call.
func (in *input) nextLine() ([]byte, error) {
	for {
		if line, rest := cutLine(in.data); len(line) < len(in.data) || in.ended() {
			in.data = rest
			in.line++
			return line, nil
		}
		if err := in.more(); err != nil {
			return nil, err
		}
	}
}
