package wordladder

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/wordladder/wordladder/internal/lexicon"
	"github.com/wordladder/wordladder/internal/machine"
	"github.com/wordladder/wordladder/internal/wordlist"
)

// New returns a list of the given words, which may be in any order and repeat.
// Each is taken exactly as it is, spaces included.
func New(words []string, opts *Options) (*List, error) {
	ctx := context.Background()
	return load(ctx, opts, func(b *lexicon.Builder) ([]string, error) {
		const wordsPerBlock = 1 << 14
		shares := slices.Collect(slices.Chunk(words, wordsPerBlock))
		errs := make([]error, len(shares))
		_, _ = machine.EachWith(ctx, len(shares), func(block *[]byte, k int) {
			*block = (*block)[:0]
			for _, word := range shares[k] {
				if errs[k] = checkText(word); errs[k] != nil {
					return
				}
				*block = append(append(*block, word...), '\n')
			}
			errs[k] = b.Add(*block)
		})
		return nil, cmp.Or(errs...)
	})
}

// Open reads a list from a file. See [Read].
func Open(ctx context.Context, path string, opts *Options) (*List, error) {
	f, err := wordlist.Open(path)
	if err != nil {
		return nil, inputError(err, path)
	}
	defer f.Close()
	named := *cmp.Or(opts, &Options{})
	named.Name = cmp.Or(named.Name, path)
	return Read(ctx, f, &named)
}

// Read reads a list as people have them: a word a line, a table, JSON, a hunspell
// dictionary or FASTA, compressed with gzip or not. [List.Notes] says what it had
// to decide. A file with no words is an error.
func Read(ctx context.Context, r io.Reader, opts *Options) (*List, error) {
	opts = cmp.Or(opts, &Options{})
	return load(ctx, opts, func(b *lexicon.Builder) ([]string, error) {
		return wordlist.Read(ctx, r, wordlist.Options{
			Name: opts.Name, Format: opts.Format, Column: opts.Column, Header: wordlist.Header(opts.Header),
			Encoding: opts.Encoding, Plain: opts.Plain, MaxSize: opts.MaxSize, LetterSep: opts.LetterSep,
		}, b.Add)
	})
}

// load is where the rules enter: they decide how fill's words are packed, and
// which of them share a graph.
func load(ctx context.Context, opts *Options, fill func(*lexicon.Builder) (notes []string, err error)) (*List, error) {
	opts = cmp.Or(opts, &Options{})
	if err := opts.check(); err != nil {
		return nil, err
	}
	b := &lexicon.Builder{Rules: opts.rules()}
	if opts.SameLengthAs != "" && opts.Moves == Change {
		b.Only = len(b.Rules.Split(nil, opts.SameLengthAs))
	}
	notes, err := fill(b)
	if err != nil {
		return nil, inputError(err, opts.Name)
	}
	x, err := b.Finish(ctx)
	if err != nil {
		return nil, inputError(err, opts.Name)
	}
	if x.Clashes > 0 {
		notes = append(notes, clashNote(x))
	}
	l := &List{lexicon: x, edit: opts.Moves == Edit, common: opts.Common, notes: notes}
	l.divide(nil)
	return l, nil
}

func clashNote(x *lexicon.Lexicon) string {
	note := fmt.Sprintf("kept %.40q of entries that differ only in case", x.FirstClash)
	if x.Clashes > 1 {
		note += fmt.Sprintf(", and did the same for %d more", x.Clashes-1)
	}
	return note + "; --case-sensitive keeps them all"
}
