package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/lang"
	"github.com/wordladder/wordladder/internal/report"
)

const (
	// tinyRequest bytes of words are quick to go through however densely they link,
	// and smallRequest bytes are quick to search once.
	tinyRequest, smallRequest = 1 << 10, 16 << 10
	// hugeRequest bytes can make a list and graph of tens of megabytes.
	hugeRequest = 1 << 20
	// largeList words take long enough to load under other rules to be heavy.
	largeList = 200_000
	// smallAnswer bytes may wait for any number of slow clients.
	smallAnswer = 256 << 10
	// maxAnswer stops a thousand very long ladders from filling the memory.
	maxAnswer = 32 << 20
)

// A route reads its parameters, and may change the choice of list.
type route func(*params, *listChoice) question

// A question is a request, understood but not yet worked on.
type question struct {
	words  []string // those that choose a built-in list
	reach  reach
	answer func(context.Context, *wordladder.List, *answer) error
}

// A reach is how much searching a question may need.
type reach int

const (
	oneSearch    reach = iota // from both ends until they meet
	wholeList                 // it may look at every word
	manySearches              // it may do so again and again, even on a tiny list
)

func (s *server) api(route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead && r.Method != http.MethodPost {
			refuseMethod(w, "GET, HEAD, POST")
			return
		}
		transfer := pass{gate: s.transfers}
		defer transfer.leave()
		body, err := s.answer(r, route, &transfer)
		if err != nil {
			fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body) // a client that has gone needs nothing more
	})
}

// answer takes a place for a transfer while it holds a large body or answer, and
// one for heavy work only while it works. So a slow client holds up no work.
func (s *server) answer(r *http.Request, route route, transfer *pass) ([]byte, error) {
	body, err := readBody(r, transfer)
	if err != nil {
		return nil, err
	}
	heavy := pass{gate: s.heavy}
	defer heavy.leave()
	size := len(r.URL.RawQuery) + len(body)
	if size > smallRequest { // even to parse it is work
		if err := heavy.enter(r.Context()); err != nil {
			return nil, err
		}
	}
	if size > hugeRequest {
		defer collect()
	}
	began := time.Now()
	p, err := parseParams(r.URL.RawQuery, body)
	if err != nil {
		return nil, err
	}
	choice, q := s.understand(p, route)
	if err := p.finish(); err != nil {
		return nil, err
	}
	timeLeft := s.TimeLimit - time.Since(began)
	if s.isHeavy(size, choice, q) {
		if err := heavy.enter(r.Context()); err != nil {
			return nil, err
		}
	}

	ctx, cancel := context.WithTimeout(r.Context(), timeLeft)
	defer cancel()
	result, err := s.work(ctx, choice, q)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, &problem{
			Status: http.StatusUnprocessableEntity, Detail: fmt.Sprintf("the work was stopped at the limit of %v", s.TimeLimit),
			Hint: "ask for less, use the command, or start the server with a higher --time-limit",
		}
	case err == nil && len(result) > smallAnswer:
		err = transfer.enter(r.Context())
	}
	return result, err
}

// collect frees a list that was sent before the next takes its place. A list's pools
// keep it for one collection, which counts it as live and so lets the heap grow.
func collect() {
	runtime.GC()
	runtime.GC()
}

func (s *server) understand(p *params, route route) (*listChoice, question) {
	choice := s.readListChoice(p)
	if p.oneOf("lang", "en", "ko") == "ko" {
		p.language = lang.Korean
	}
	q := route(p, choice)
	s.settle(choice, q.words)
	return choice, q
}

// isHeavy reports whether a request may take more than a few milliseconds.
func (s *server) isHeavy(size int, c *listChoice, q question) bool {
	switch {
	case size > smallRequest || c.packed || q.reach == manySearches:
		return true
	case c.isSent():
		return q.reach == wholeList && size > tinyRequest
	case q.reach == wholeList || !s.keeps(c) || len(c.avoid) > 0: // the last two make a new graph
		return true
	}
	return c.dict == "" && s.List.Len() > largeList && !s.hasOwnRules(c.options)
}

func (s *server) work(ctx context.Context, c *listChoice, q question) ([]byte, error) {
	list, err := s.list(ctx, c)
	if err != nil {
		return nil, err
	}
	var a answer
	if err := q.answer(ctx, list, &a); err != nil {
		return nil, err
	}
	if notes := list.Notes(); c.isSent() && len(notes) > 0 {
		err = a.add("notes", notes)
	}
	return a.json.Bytes(), err
}

// An answer is one JSON object: a command's result, and what the API adds to it.
type answer struct{ json bytes.Buffer }

func (a *answer) Write(b []byte) (int, error) {
	if a.json.Len()+len(b) > maxAnswer {
		return 0, &problem{Status: http.StatusUnprocessableEntity, Detail: "the answer is over the limit of 32 MiB", Hint: "lower the limit, or use the command"}
	}
	return a.json.Write(b)
}

// set writes a result, unless making it failed.
func (a *answer) set(result any, err error) error {
	if err != nil {
		return err
	}
	return report.Write(a, result)
}

// add puts one more field in the result.
func (a *answer) add(name string, value any) error {
	a.json.Truncate(a.json.Len() - len("}\n"))
	a.json.WriteString(`,"` + name + `":`)
	if err := report.Write(a, value); err != nil {
		return err
	}
	a.json.Truncate(a.json.Len() - len("\n"))
	a.json.WriteString("}\n")
	return nil
}
