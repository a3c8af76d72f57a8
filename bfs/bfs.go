// Package bfs is the textbook breadth-first search, over any comparable state,
// written to be read and watched.
//
// A queue holds the states that have been seen but not yet looked at. Each turn
// takes the oldest, and adds those of its neighbours that have not been seen. So
// the queue gives up every state that is 1 move from the start before any that is
// 2, and so on, and the first path to reach a state is a shortest one.
//
// For word ladders, package wordladder is far faster.
package bfs

import (
	"iter"
	"slices"
)

// Shortest returns a shortest path from start to goal, with both ends, or nil if
// there is none. next gives the states one move from a state. If there is no
// path, Shortest returns only when the states run out.
func Shortest[S comparable](start, goal S, next func(S) []S) []S {
	search := New(start, next)
	for turn := range search.Turns() {
		if turn.State == goal {
			return search.Path(goal)
		}
	}
	return nil
}

// A Search is a breadth-first search that can be taken a turn at a time.
type Search[S comparable] struct {
	next  func(S) []S
	queue []S
	seen  map[S]arrival[S]
}

// An arrival is how a state was first reached.
type arrival[S any] struct {
	from  S
	depth int
}

// A Turn is what happened when one state was taken from the queue.
type Turn[S any] struct {
	State   S
	Depth   int // the fewest moves from the start to State
	Added   []S // the neighbours that were new, and joined the queue
	Skipped []S // the neighbours that had been seen already
	Queue   []S // what is waiting now, oldest first; it must not be changed
}

// New returns a search from start. next gives the states one move from a state,
// in the order in which to try them.
func New[S comparable](start S, next func(S) []S) *Search[S] {
	return &Search[S]{next: next, queue: []S{start}, seen: map[S]arrival[S]{start: {}}}
}

// Turns runs the search, yielding each turn, until the queue is empty. After a
// break, ranging over it again goes on from there.
func (s *Search[S]) Turns() iter.Seq[Turn[S]] {
	return func(yield func(Turn[S]) bool) {
		for len(s.queue) > 0 {
			state := s.queue[0]
			s.queue = s.queue[1:]
			turn := Turn[S]{State: state, Depth: s.seen[state].depth}
			for _, neighbor := range s.next(state) {
				if _, seen := s.seen[neighbor]; seen {
					turn.Skipped = append(turn.Skipped, neighbor)
					continue
				}
				// Marking a state as it joins the queue, not as it leaves, keeps it
				// from joining twice.
				s.seen[neighbor] = arrival[S]{from: state, depth: turn.Depth + 1}
				s.queue = append(s.queue, neighbor)
				turn.Added = append(turn.Added, neighbor)
			}
			turn.Queue = slices.Clip(s.queue)
			if !yield(turn) {
				return
			}
		}
	}
}

// Path returns a shortest path from the start to a state, with both ends, or nil
// if the search has not seen that state.
func (s *Search[S]) Path(to S) []S {
	last, seen := s.seen[to]
	if !seen {
		return nil
	}
	path := make([]S, last.depth+1)
	for i := last.depth; i >= 0; i-- {
		path[i], to = to, s.seen[to].from
	}
	return path
}
