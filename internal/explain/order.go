package explain

import (
	"context"
	"io"
	"strings"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/wordlist"
)

// ListOrder reads a list's words in the order of its file, which a loaded list
// forgets and DepthFirst needs.
func ListOrder(ctx context.Context, r io.Reader, opts *wordladder.Options) (words []string, err error) {
	_, err = wordlist.Read(ctx, r, wordlist.Options{
		Name: opts.Name, Format: opts.Format, Column: opts.Column, Header: wordlist.Header(opts.Header),
		Encoding: opts.Encoding, Plain: opts.Plain, MaxSize: opts.MaxSize, LetterSep: opts.LetterSep, InOrder: true,
	}, func(block []byte) error {
		for line := range strings.Lines(string(block)) {
			words = append(words, line[:len(line)-1])
		}
		return nil
	})
	return words, err
}
