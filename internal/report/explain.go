package report

import (
	"context"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/explain"
)

// Explain is the result of explain.
type Explain struct {
	Ends
	Steps     *int              `json:"steps"`
	Ladder    wordladder.Ladder `json:"ladder"` // the one that this search finds
	Turns     []Turn            `json:"turns"`
	Truncated bool              `json:"truncated"`
	Levels    []Level           `json:"levels"`
	Dive      *Dive             `json:"dfs,omitempty"`
	None
}

// A Turn is one word's leaving the queue.
type Turn struct {
	Word        string   `json:"word"`
	Depth       int      `json:"depth"`
	Added       []string `json:"added"`
	Skipped     []string `json:"skipped"`
	QueueLength int      `json:"queue_length"`
	Queue       []string `json:"-"` // all of them together would be quadratic
}

// A Level is the words at one distance from the begin word.
type Level struct {
	Depth    int      `json:"depth"`
	Words    int      `json:"words"`
	Examples []string `json:"examples"`
}

// A Dive is depth-first search, as far as its first ladder.
type Dive struct {
	Steps   *int              `json:"steps"`
	Ladder  wordladder.Ladder `json:"ladder"`
	Visited int               `json:"visited"`
	GaveUp  bool              `json:"gave_up"`
	Visits  []Visit           `json:"visits"` // up to the limit of turns
}

// A Visit is a word that a Dive went on to.
type Visit struct {
	Word  string `json:"word"`
	Depth int    `json:"depth"`
}

// ExplainRequest says what to explain.
type ExplainRequest struct {
	Begin, Target string
	Limit         int      // of turns
	DepthFirst    bool     // also show depth-first search
	Order         []string // in which that tries words
}

// NewExplain replays the textbook search up to the limit. The rest comes from the
// engine, so a long search costs little more than a short one.
func NewExplain(ctx context.Context, l *wordladder.List, q ExplainRequest) (Explain, error) {
	r := Explain{Ends: endsOf(l, q.Begin, q.Target), Ladder: []string{}, Turns: []Turn{}, Levels: []Level{}}
	all, err := l.Shortest(ctx, q.Begin, q.Target)
	if r.None, err = whyNone(ctx, l, r.Ends, err); err != nil || all == nil && r.Reason != wordladder.NotConnected {
		return r, err // the textbook, too, looks for the target before it searches
	}
	depth := Every
	if all != nil {
		for r.Ladder = range all.Ladders() {
			break // queueing neighbours in order finds the first ladder in order
		}
		r.Steps, depth = steps(r.Ladder), all.Steps()
	}

	turns, whole, err := explain.BreadthFirst(ctx, l, q.Begin, q.Target, q.Limit)
	if err != nil {
		return r, err
	}
	r.Truncated = !whole
	for _, t := range turns {
		r.Turns = append(r.Turns, Turn{t.State, t.Depth, list(t.Added), list(t.Skipped), len(t.Queue), t.Queue})
	}
	levels, err := l.Levels(ctx, q.Begin, depth)
	for depth, words := range levels {
		r.Levels = append(r.Levels, Level{depth, len(words), words[:min(examples, len(words))]})
	}
	if err != nil || !q.DepthFirst {
		return r, err
	}

	dive, err := explain.DepthFirst(ctx, l, q.Begin, q.Target, q.Order)
	r.Dive = &Dive{Steps: steps(dive.Ladder), Ladder: list(dive.Ladder), Visited: len(dive.Visits), GaveUp: dive.GaveUp}
	for _, visit := range dive.Visits[:min(q.Limit, len(dive.Visits))] {
		r.Dive.Visits = append(r.Dive.Visits, Visit(visit))
	}
	return r, err
}
