package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/report"
)

const (
	// smallRequest bytes of words are too few to make any question heavy.
	smallRequest = 16 << 10
	// largeList words take long enough to copy, or to search whole, to be heavy.
	largeList = 500_000
	// maxAnswer stops a thousand very long ladders from filling the memory.
	maxAnswer = 32 << 20
)

// A route reads its parameters, and may change the choice of list.
type route func(*params, *listChoice) question

// A question is a request, understood but not yet worked on.
type question struct {
	words     []string // those that choose a built-in list
	wholeList bool     // it may look at every word of the list
	answer    func(context.Context, *wordladder.List, *answer) error
}

func (s *server) api(route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead && r.Method != http.MethodPost {
			refuseMethod(w, "GET, HEAD, POST")
			return
		}
		body, err := s.answer(r, route)
		if err != nil {
			fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body) // a client that has gone needs nothing more
	})
}

func (s *server) answer(r *http.Request, route route) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, errBodyTooLarge
	}
	// Large bodies have a gate of their own, so a slow sender holds up no work.
	if r.ContentLength > smallRequest || r.ContentLength < 0 {
		if err := s.uploads.enter(r.Context()); err != nil {
			return nil, err
		}
		defer s.uploads.leave()
	}
	p, err := readParams(r)
	if err != nil {
		return nil, err
	}
	choice := s.readListChoice(p)
	p.language = p.oneOf("lang", "en", "ko") == "ko"
	q := route(p, choice)
	if err := p.finish(); err != nil {
		return nil, err
	}
	s.settle(choice, q.words)
	if s.isHeavy(p, choice, q) {
		if err := s.heavy.enter(r.Context()); err != nil {
			return nil, err
		}
		defer s.heavy.leave()
	}

	ctx, cancel := context.WithTimeout(r.Context(), s.TimeLimit)
	defer cancel()
	body, err := s.work(ctx, choice, q)
	if err != nil && ctx.Err() != nil {
		return nil, &problem{
			Status: http.StatusUnprocessableEntity, Detail: fmt.Sprintf("the work was stopped at the limit of %v", s.TimeLimit),
			Hint: "ask for less, use the command, or start the server with a higher --time-limit",
		}
	}
	return body, err
}

func (s *server) isHeavy(p *params, c *listChoice, q question) bool {
	switch {
	case p.size > smallRequest || c.packed:
		return true
	case c.isSent():
		return false
	case c.dict == "" && s.List.Len() > largeList && len(c.avoid) > 0:
		return true
	}
	return q.wholeList || !s.keeps(c)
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
