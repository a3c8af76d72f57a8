package wordlist

func (r *reader) readText() error      { return r.readLines(commented) }
func (r *reader) readDelimited() error { return &Error{Cause: "tables cannot be read yet"} }
func (r *reader) readLiteral() error   { return &Error{Cause: "JSON cannot be read yet"} }
func (r *reader) readWords() error     { return &Error{Cause: "fields cannot be read yet"} }

// skipPreamble consumes leading blank lines and comments, however many.
func (in *input) skipPreamble() error {
	for {
		line, rest := cutLine(in.data)
		whole := len(line) < len(in.data) || in.ended()
		if text := trim(line); len(text) > 0 && !isComment(text) || len(in.data) == 0 && whole {
			return nil
		}
		if whole {
			in.data = rest
			in.line++
		} else if err := in.more(); err != nil {
			return err
		}
	}
}

func isNumber(b []byte) bool { return b[0] >= '0' && b[0] <= '9' }
