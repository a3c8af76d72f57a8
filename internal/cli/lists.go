package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/dict"
	"github.com/wordladder/wordladder/internal/wordlist"
)

// listFlags choose a list and its rules.
type listFlags struct {
	set *pflag.FlagSet

	file, dict, common string
	words, avoid       []string
	moves              string
	header, noHeader   bool
	options            wordladder.Options
}

// withList completes a command that works on a list.
func (a *app) withList(c *cobra.Command) *cobra.Command {
	a.outputFlags(c)
	c.Flags().AddFlagSet(a.lists.set)
	c.PreRunE = func(c *cobra.Command, _ []string) error { return a.lists.settle(c) }
	return c
}

// define makes the flags, once for all the commands.
func (f *listFlags) define() {
	o := &f.options
	f.set = pflag.NewFlagSet("list", pflag.ContinueOnError)
	f.set.SortFlags = false
	section(f.set, listHeading, func(flags *pflag.FlagSet) {
		flags.StringVarP(&f.file, "list", "l", "", "read the list from `FILE`; - is standard input")
		flags.StringArrayVar(&f.words, "words", nil, "the list itself, as `a,b,c`")
		flags.Var(oneOf(&f.dict, dict.Names()...), "dict", "a built-in list (default ko for Hangul words, else en)")
		flags.StringVar(&f.common, "common", "", "read the words that count as common from `FILE`")
		flags.StringArrayVar(&f.avoid, "avoid", nil, "leave out the words `a,b`")
	})
	section(f.set, rulesHeading, func(flags *pflag.FlagSet) {
		f.moves = "change"
		flags.Var(oneOf(&f.moves, "change", "edit"), "moves", "with edit, a step may also add or remove a letter")
		flags.BoolVar(&o.Jamo, "jamo", false, "a Hangul syllable is three letters")
		flags.StringVar(&o.LetterSep, "letter-sep", "", "letters are the parts between `SEP`s, as in sh.i.p")
		flags.BoolVar(&o.CaseSensitive, "case-sensitive", false, "keep words apart that differ only in case")
	})
	section(f.set, fileHeading, func(flags *pflag.FlagSet) {
		flags.StringVar(&o.Format, "list-format", "", "`FORMAT`: lines, words, csv, tsv, json, hunspell or fasta")
		flags.StringVar(&o.Column, "column", "", "a table's column, by `NAME|N`")
		flags.BoolVar(&f.header, "header", false, "a table's first row names its columns")
		flags.BoolVar(&f.noHeader, "no-header", false, "the first row is data")
		flags.StringVar(&o.Encoding, "encoding", "", "the `NAME` of an encoding other than UTF-8, such as cp949")
		flags.BoolVar(&o.Plain, "plain", false, "keep only entries of lower-case letters")
		flags.Var((*size)(&o.MaxSize), "max-list-size", "the largest list to accept (default 1GiB)")
	})
}

// settle checks the flags against each other, and completes f.options.
func (f *listFlags) settle(c *cobra.Command) (err error) {
	if err := cmp.Or(exclusive(c, "list", "words", "dict"), exclusive(c, "header", "no-header")); err != nil {
		return err
	}
	for _, name := range []string{"list", "common", "letter-sep"} {
		if flag := c.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return refuse("give it a value, or leave it out", "--%s is empty", name)
		}
	}
	for _, name := range []string{"list-format", "column", "header", "no-header"} {
		if c.Flags().Changed(name) && f.file == "" {
			return refuse("name the file with --list", "--%s says how to read a list file, and there is none", name)
		}
	}
	if f.file == "-" && f.common == "-" {
		return refuse("put one of them in a file", "--list and --common cannot both be standard input")
	}
	if f.moves == "edit" {
		f.options.Moves = wordladder.Edit
	}
	if f.header {
		f.options.Header = wordladder.HeaderPresent
	} else if f.noHeader {
		f.options.Header = wordladder.HeaderAbsent
	}
	f.avoid, err = splitCommas("avoid", f.avoid)
	return err
}

func splitCommas(flag string, values []string) (words []string, err error) {
	for _, value := range values {
		for word := range strings.SplitSeq(value, ",") {
			if word = strings.TrimSpace(word); word == "" {
				return nil, refuse("write it as --"+flag+" a,b,c", "--%s has an empty word", flag)
			}
			words = append(words, word)
		}
	}
	return words, nil
}

func (f *listFlags) isBuiltIn() bool { return f.file == "" && f.words == nil }

// name is what the list for some words is called.
func (f *listFlags) name(words ...string) string {
	switch {
	case f.file != "":
		return inputName(f.file)
	case f.words != nil:
		return "--words"
	}
	return cmp.Or(f.dict, dict.For(words...))
}

// loadFor loads as much of the list as a question about some words needs. Only
// words of the last one's length matter.
func (a *app) loadFor(ctx context.Context, words ...string) (*wordladder.List, error) {
	return a.load(ctx, a.lists.name(words...), words[len(words)-1])
}

// loadWhole loads every word of the list.
func (a *app) loadWhole(ctx context.Context) (*wordladder.List, error) {
	return a.load(ctx, a.lists.name(), "")
}

// A listSource gives the list that suits some words. It is safe for concurrent use.
type listSource func(words ...string) (*wordladder.List, error)

// loadForMany loads the list for many questions or, if their words are to choose
// it, prepares to.
func (a *app) loadForMany(ctx context.Context) (listSource, error) {
	if !a.lists.isBuiltIn() || a.lists.dict != "" || a.lists.common != "" {
		list, err := a.loadWhole(ctx)
		return func(...string) (*wordladder.List, error) { return list, nil }, err
	}
	loaders := map[string]func() (*wordladder.List, error){}
	for _, name := range dict.Names() {
		loaders[name] = sync.OnceValues(func() (*wordladder.List, error) { return a.load(ctx, name, "") })
	}
	_, err := loaders[dict.English]() // so that bad options fail once, and not on each line
	return func(words ...string) (*wordladder.List, error) { return loaders[dict.For(words...)]() }, err
}

func (a *app) load(ctx context.Context, name, sameLengthAs string) (list *wordladder.List, err error) {
	f, opts := &a.lists, a.lists.options
	opts.SameLengthAs = sameLengthAs
	if f.common != "" {
		plain := opts
		plain.Format, plain.Column, plain.Header, plain.Plain = "", "", wordladder.HeaderAuto, false
		if opts.Common, err = a.readList(ctx, f.common, plain); err != nil {
			return nil, err
		}
	}
	switch {
	case f.file != "":
		list, err = a.readList(ctx, f.file, opts)
	case f.words != nil:
		list, err = a.inlineList(ctx, opts)
	default:
		list, err = dict.Load(name, &opts)
	}
	if err == nil && len(f.avoid) > 0 {
		list = list.Without(f.avoid...)
	}
	return list, err
}

func (a *app) readList(ctx context.Context, path string, opts wordladder.Options) (*wordladder.List, error) {
	r, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	opts.Name = inputName(path)
	defer a.progress.stop()
	return a.withNotes(wordladder.Read(ctx, a.progress.reading("Loading "+opts.Name, r), &opts))
}

// inlineList reads --words, which may also be an array pasted from a problem.
func (a *app) inlineList(ctx context.Context, opts wordladder.Options) (*wordladder.List, error) {
	text := strings.TrimSpace(a.lists.words[0])
	opts.Name, opts.Format, opts.Encoding = "--words", "json", ""
	if len(a.lists.words) > 1 || !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") {
		words, err := splitCommas("words", a.lists.words)
		if err != nil {
			return nil, err
		}
		if len(words) == 1 && opts.LetterSep != " " && strings.ContainsAny(text, " ;") {
			a.note("--words: read %.40q as one word; put commas between words", text)
		}
		text, opts.Format = strings.Join(words, "\n"), "lines"
	}
	return a.withNotes(wordladder.Read(ctx, strings.NewReader(text), &opts))
}

func (a *app) withNotes(list *wordladder.List, err error) (*wordladder.List, error) {
	if err != nil {
		return nil, err
	}
	for _, note := range list.Notes() {
		a.note("%s", note)
	}
	return list, nil
}

// open opens a file, or standard input for "-".
func (a *app) open(path string) (io.ReadCloser, error) {
	if path != "-" {
		return wordlist.Open(path)
	}
	if f, ok := a.stdin.(*os.File); ok {
		return f, nil // its size gives the progress bar an end
	}
	return io.NopCloser(a.stdin), nil
}

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// usesStdin reports whether the list takes up standard input.
func (f *listFlags) usesStdin() bool { return slices.Contains([]string{f.file, f.common}, "-") }
