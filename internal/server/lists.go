package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/dict"
	"github.com/wordladder/wordladder/internal/explain"
	"github.com/wordladder/wordladder/internal/machine"
	"github.com/wordladder/wordladder/internal/report"
)

// A listChoice is the list that a request asks for, and its rules.
type listChoice struct {
	dict          string   // a built-in list,
	words         []string // or the words themselves,
	file          []byte   // or the contents of a file; with none, the server's own list
	packed        bool     // file may be far larger once it is read
	common, avoid []string
	options       wordladder.Options
}

func (s *server) readListChoice(p *params) *listChoice {
	c := &listChoice{dict: p.oneOf("dict", dict.Names()...), words: p.words("words"), common: p.words("common"), avoid: p.words("avoid")}
	given := 0
	if text, ok := p.optionalText("list_text"); ok {
		c.file, given = append([]byte{}, text...), given+1
	}
	if read(p, "list_base64", "base64", &c.file, base64.StdEncoding.DecodeString) {
		c.packed, given = true, given+1
	}
	if c.words != nil {
		given++
	}
	if given > 1 || given == 1 && c.dict != "" {
		p.refuse("choose one", "dict, words, list_text and list_base64 each give the list")
	}

	o := &c.options
	o.Moves, o.Jamo, o.CaseSensitive = s.Options.Moves, p.flag("jamo", s.Options.Jamo), p.flag("case_sensitive", s.Options.CaseSensitive)
	switch p.oneOf("moves", "change", "edit") {
	case "change":
		o.Moves = wordladder.Change
	case "edit":
		o.Moves = wordladder.Edit
	}
	var ok bool
	if o.LetterSep, ok = p.optionalText("letter_sep"); !ok {
		o.LetterSep = s.Options.LetterSep
	}

	rules := *o
	o.Format, o.Column, o.Encoding, o.Plain = p.text("list_format"), p.text("column"), p.text("encoding"), p.flag("plain", false)
	if extension := p.text("list_extension"); extension != "" {
		o.Name = "." + strings.TrimPrefix(extension, ".")
	}
	switch header, noHeader := p.flag("header", false), p.flag("no_header", false); {
	case header && noHeader:
		p.refuse("choose one", "header cannot go with no_header")
	case header:
		o.Header = wordladder.HeaderPresent
	case noHeader:
		o.Header = wordladder.HeaderAbsent
	}
	if c.file == nil && *o != rules {
		p.refuse("send the list as list_text or list_base64", "there are parameters for reading a list, but no list to read")
	} else if o.Encoding != "" && !c.packed {
		p.refuse("send the file's bytes as list_base64", "list_text is always UTF-8, so it takes no encoding")
	}
	return c
}

func (c *listChoice) isSent() bool { return c.words != nil || c.file != nil }

// settle picks the list for a request that names none.
func (s *server) settle(c *listChoice, words []string) {
	if !c.isSent() && c.dict == "" && s.List == nil {
		c.dict = cmp.Or(s.Dict, dict.For(words...))
	}
}

// keeps reports whether a served list stays loaded under a request's rules. There
// are few such rules, so requests cannot fill the memory with lists.
func (s *server) keeps(c *listChoice) bool {
	return !c.isSent() && c.common == nil && c.options.LetterSep == s.Options.LetterSep
}

// A listKey names a list that is kept, from when it is first asked for.
type listKey struct {
	dict                string
	moves               wordladder.Moves
	jamo, caseSensitive bool
}

func (s *server) list(ctx context.Context, c *listChoice) (list *wordladder.List, err error) {
	if s.keeps(c) {
		key := listKey{c.dict, c.options.Moves, c.options.Jamo, c.options.CaseSensitive}
		slot, ok := s.kept.Load(key)
		if !ok {
			slot, _ = s.kept.LoadOrStore(key, new(machine.Lazy[wordladder.List]))
		}
		list, err = slot.(*machine.Lazy[wordladder.List]).Get(ctx, func(ctx context.Context) (*wordladder.List, error) { return s.load(ctx, c) })
	} else {
		list, err = s.load(ctx, c)
	}
	if err == nil && len(c.avoid) > 0 {
		list = list.Without(c.avoid...)
	}
	return list, cmp.Or(err, ctx.Err())
}

func (s *server) load(ctx context.Context, c *listChoice) (list *wordladder.List, err error) {
	options := c.options
	if c.common != nil {
		if options.Common, err = wordladder.New(c.common, &options); err != nil {
			return nil, err
		}
	}
	switch {
	case c.words != nil:
		return wordladder.New(c.words, &options)
	case c.file != nil:
		return wordladder.Read(ctx, bytes.NewReader(c.file), fileOptions(options))
	case c.dict != "":
		if c.dict == s.Dict || s.List == nil {
			options.Common = cmp.Or(options.Common, s.Options.Common)
		}
		list, err = dict.Load(c.dict, &options)
	default:
		list, err = s.ownList(ctx, options)
	}
	if err != nil {
		return nil, err
	}
	return list.Without(s.Avoid...), nil
}

func fileOptions(options wordladder.Options) *wordladder.Options {
	options.Name, options.MaxSize = "list"+options.Name, maxBody
	return &options
}

// hasOwnRules reports whether a request's options are just the command line's rules.
func (s *server) hasOwnRules(options wordladder.Options) bool {
	o := s.Options
	return options == wordladder.Options{Moves: o.Moves, Jamo: o.Jamo, LetterSep: o.LetterSep, CaseSensitive: o.CaseSensitive}
}

// ownList returns the list from the command line, under a request's rules.
func (s *server) ownList(ctx context.Context, options wordladder.Options) (*wordladder.List, error) {
	o := s.Options
	if s.hasOwnRules(options) {
		return s.List, nil
	}
	if options.CaseSensitive && !o.CaseSensitive {
		return nil, badRequest("start the server with --case-sensitive", "the served list was loaded without regard to case")
	}
	var text bytes.Buffer
	for word := range s.List.Words() {
		if text.WriteString(word + "\n"); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	options.Common, options.Format, options.MaxSize = cmp.Or(options.Common, o.Common), "lines", int64(text.Len())
	return wordladder.Read(ctx, &text, &options)
}

// order returns the words of a list that was sent, as it gave them.
func (c *listChoice) order(ctx context.Context) ([]string, error) {
	if c.file == nil {
		return c.words, nil
	}
	return explain.ListOrder(ctx, bytes.NewReader(c.file), fileOptions(c.options))
}

// describeLists tells a client what it gets when it chooses no list and no rules.
func (s *server) describeLists(w http.ResponseWriter, _ *http.Request) {
	lists := struct {
		Dicts  []string `json:"dicts"`
		Served *string  `json:"served"` // null if the words choose a built-in list
		Moves  string   `json:"moves"`
		Jamo   bool     `json:"jamo"`
	}{Dicts: dict.Names(), Moves: "change", Jamo: s.Options.Jamo}
	if name := cmp.Or(s.ListName, s.Dict); name != "" {
		lists.Served = &name
	}
	if s.Options.Moves == wordladder.Edit {
		lists.Moves = "edit"
	}
	w.Header().Set("Content-Type", "application/json")
	_ = report.Write(w, lists) // a client that has gone needs nothing more
}
