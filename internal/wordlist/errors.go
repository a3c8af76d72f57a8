package wordlist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
)

// An Error says why a list could not be read, and what to try.
type Error struct {
	Name        string // the file, if known
	Line        int    // from 1, or 0 if no one line is at fault
	Cause, Hint string
	Err         error // the underlying error, if any
}

// Error returns "name, line N: cause", without the hint.
func (e *Error) Error() string {
	switch {
	case e.Name != "" && e.Line > 0:
		return fmt.Sprintf("%s, line %d: %s", e.Name, e.Line, e.Cause)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	case e.Name != "":
		return e.Name + ": " + e.Cause
	}
	return e.Cause
}

// Unwrap returns the underlying error.
func (e *Error) Unwrap() error { return e.Err }

// Open opens a file for reading. Its errors are of type *Error.
func Open(path string) (*os.File, error) {
	f, err := os.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, &Error{Name: path, Cause: "no such file", Hint: "check the name and the folder you are in", Err: err}
	case errors.Is(err, fs.ErrPermission):
		return nil, &Error{Name: path, Cause: "no permission to read it", Hint: "check the file's owner and mode", Err: err}
	case err != nil:
		return nil, &Error{Name: path, Cause: "cannot open it: " + reason(err), Hint: "check the path", Err: err}
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, &Error{Name: path, Cause: "this is a folder, not a file", Hint: "name a file inside it"}
	}
	return f, nil
}

// reason is the text of err without the path, which an Error already names.
func reason(err error) string {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err.Error()
	}
	return err.Error()
}

func errTooLong(line int) error {
	return &Error{
		Line:  line,
		Cause: "a word or field of over 4 MiB; the limit for a word is 65,536 letters",
		Hint:  "put one word on each line, or name the format with --list-format",
	}
}

func errTooLarge(limit int64) error {
	size, unit := limit, "bytes"
	for _, larger := range []string{"KiB", "MiB", "GiB"} {
		if size%1024 == 0 {
			size, unit = size/1024, larger
		}
	}
	return &Error{
		Cause: fmt.Sprintf("the list is over the size limit of %d %s", size, unit),
		Hint:  "raise the limit with --max-list-size",
	}
}

// excerpt quotes the start of the user's text, so that it is safe to print on
// one line of a terminal.
func excerpt[T string | []byte](text T) string {
	const most = 40
	s, letters := string(text[:min(len(text), 4*most+1)]), 0
	for i := range s {
		if letters++; letters > most {
			return strconv.Quote(s[:i] + "…")
		}
	}
	return strconv.Quote(s)
}

// counted returns "1 row" or "2 rows".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
