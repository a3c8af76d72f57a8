package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/dict"
)

// listFlags choose a list and its rules.
type listFlags struct {
	set *pflag.FlagSet

	file, dict, common string
	words, avoid       []string
	moves              string
	header, noHeader   bool
	options            wordladder.Options

	problem   string   // the name of a pasted problem that is the list, in inOrder
	keepOrder bool     // loading is to fill inOrder
	inOrder   []string // the list's words as it gives them
}

// withList completes a command that works on a list.
func (a *app) withList(c *cobra.Command) *cobra.Command {
	a.outputFlags(c)
	c.Flags().AddFlagSet(a.lists.set)
	c.PreRunE = func(c *cobra.Command, _ []string) error {
		err := a.lists.settle(c)
		a.noteOneWord("avoid", a.lists.avoid)
		return err
	}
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

func (f *listFlags) isBuiltIn() bool { return f.file == "" && f.words == nil && f.problem == "" }

// name is what the list for some words is called.
func (f *listFlags) name(words ...string) string {
	switch {
	case f.problem != "":
		return f.problem
	case f.file != "":
		return inputName(f.file)
	case f.words != nil:
		return "--words"
	}
	return cmp.Or(f.dict, dict.For(words...))
}

// usesStdin reports whether the list takes up standard input.
func (f *listFlags) usesStdin() bool { return slices.Contains([]string{f.file, f.common}, "-") }
