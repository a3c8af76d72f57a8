package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/internal/lang"
)

const maxBody = 8 << 20

var errBodyTooLarge = &problem{
	Status: http.StatusRequestEntityTooLarge, Detail: "the body is over the limit of 8 MiB",
	Hint: "start the server with a larger list by --list",
}

// params are a request's parameters, from its query and its JSON body. Reading one
// uses it up, so any that are left are unknown. The first mistake is kept for finish.
type params struct {
	query map[string][]string
	body  map[string]json.RawMessage
	err   error
	asked []string // the names that the route has looked for

	language lang.Language
}

// readBody takes a place for a transfer once a body has proved large. To promise
// a large one, and never send it, holds nothing.
func readBody(r *http.Request, transfer *pass) ([]byte, error) {
	if r.Method != http.MethodPost {
		return nil, nil
	}
	if r.ContentLength > maxBody {
		return nil, errBodyTooLarge
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, smallRequest+1))
	if err == nil && len(body) > smallRequest {
		if err := transfer.enter(r.Context()); err != nil {
			return nil, err
		}
		whole := bytes.NewBuffer(body)
		whole.Grow(max(0, int(r.ContentLength)))
		_, err = whole.ReadFrom(r.Body)
		body = whole.Bytes()
	}
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, errBodyTooLarge
	case err != nil:
		return nil, badRequest("send it again", "the body was cut off, or came too slowly")
	}
	return body, nil
}

func parseParams(rawQuery string, body []byte) (*params, error) {
	query, err := url.ParseQuery(rawQuery)
	if err != nil {
		return nil, badRequest("percent-encode each value", "the query cannot be read: %v", err)
	}
	p := &params{query: underscored(query), asked: make([]string, 0, 32)}
	if len(body) == 0 {
		return p, nil
	}
	if !utf8.Valid(body) {
		return nil, badRequest("send a list in another encoding as list_base64", "the body is not UTF-8")
	}
	fields, err := parseObject(bytes.TrimPrefix(body, []byte("\ufeff")))
	p.body = underscored(fields)
	return p, err
}

// mostNames is more than any route takes. A body could hold a million.
const mostNames = 100

// parseObject is json.Unmarshal, but that would let a repeated name hide a value.
func parseObject(body []byte) (map[string]json.RawMessage, error) {
	const hint = `send an object such as {"begin":"cold","target":"warm"}`
	if !json.Valid(body) {
		return nil, badRequest(hint, "the body is not JSON: %v", json.Unmarshal(body, new(any)))
	}
	fields, decoder := map[string]json.RawMessage{}, json.NewDecoder(bytes.NewReader(body))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return nil, badRequest(hint, "the body is not a JSON object")
	}
	for decoder.More() {
		token, _ := decoder.Token() // the body is valid, so neither this nor Decode fails
		name, _ := token.(string)
		if fields[name] != nil {
			return nil, badRequest("give it once", "%.40q is given more than once", name)
		} else if len(fields) == mostNames {
			return nil, badRequest("send a list as the array words", "the body has too many parameters")
		}
		var value json.RawMessage
		_ = decoder.Decode(&value)
		fields[name] = value
	}
	return fields, nil
}

// underscored lets a parameter be spelled with hyphens, as its option is. One that
// is spelled both ways stays, to be refused as unknown.
func underscored[V any](values map[string]V) map[string]V {
	for name, value := range values {
		if usual := strings.ReplaceAll(name, "-", "_"); usual != name {
			if _, taken := values[usual]; !taken {
				values[usual] = value
				delete(values, name)
			}
		}
	}
	return values
}

// read stores a parameter in value, if it is there, and reports whether it was.
func read[T any](p *params, name, wanted string, value *T, parse func(string) (T, error)) bool {
	texts, raw := p.query[name], p.body[name]
	p.asked = append(p.asked, name)
	delete(p.query, name)
	delete(p.body, name)
	inBody := raw != nil && string(raw) != "null"
	var err error
	switch {
	case len(texts) > 1 || len(texts) == 1 && inBody:
		p.refuse("give it once", "%s is given more than once", name)
	case len(texts) == 1:
		*value, err = parse(texts[0])
	case inBody:
		err = json.Unmarshal(raw, value)
	default:
		return false
	}
	if err != nil {
		p.refuse("/openapi.json describes each parameter", "%s must be %s", name, wanted)
	}
	return true
}

func (p *params) refuse(hint, detail string, args ...any) {
	p.err = cmp.Or(p.err, badRequest(hint, detail, args...))
}

func (p *params) optionalText(name string) (text string, given bool) {
	given = read(p, name, "a string", &text, func(s string) (string, error) { return s, nil })
	return text, given
}

func (p *params) text(name string) string {
	text, _ := p.optionalText(name)
	return text
}

func (p *params) required(name string) string {
	text, given := p.optionalText(name)
	if !given {
		p.refuse("give it in the query, or in a JSON body", "%s is missing", name)
	}
	return text
}

func (p *params) oneOf(name string, choices ...string) string {
	text, given := p.optionalText(name)
	if given && !slices.Contains(choices, text) {
		p.refuse("choose one of "+strings.Join(choices, ", "), "%s cannot be %.40q", name, text)
	}
	return text
}

// flag reads a boolean. In a query, its name alone means true.
func (p *params) flag(name string, value bool) bool {
	read(p, name, "true or false", &value, func(s string) (bool, error) { return strconv.ParseBool(cmp.Or(s, "true")) })
	return value
}

// number reads a whole number from least up, or returns value if there is none.
func (p *params) number(name string, value, least int) int {
	wanted := "a whole number from " + strconv.Itoa(least)
	if read(p, name, wanted, &value, strconv.Atoi) && value < least {
		p.refuse("/openapi.json describes each parameter", "%s must be %s", name, wanted)
	}
	return value
}

// words reads an array, which in a query has commas between its items. It is nil
// only if there is none.
func (p *params) words(name string) (words []string) {
	if texts := p.query[name]; len(texts) > 1 {
		p.query[name] = []string{strings.Join(texts, ",")}
	}
	read(p, name, "an array of strings", &words, func(s string) ([]string, error) {
		items := []string{}
		for item := range strings.SplitSeq(s, ",") {
			if s != "" {
				items = append(items, strings.TrimSpace(item))
			}
		}
		return items, nil
	})
	if slices.Contains(words, "") {
		p.refuse("give each at least one letter", "%s has an empty word", name)
	}
	return words
}

// finish returns the first mistake. An unknown name comes first, since it is the
// likely cause of a missing one.
func (p *params) finish() error {
	if len(p.query)+len(p.body) == 0 {
		return p.err
	}
	unknown := slices.AppendSeq(slices.Collect(maps.Keys(p.query)), maps.Keys(p.body))
	return badRequest("this route takes "+strings.Join(p.known(), ", "), "unknown parameter %.40q", slices.Min(unknown))
}

func (p *params) known() []string { return slices.Compact(slices.Sorted(slices.Values(p.asked))) }
