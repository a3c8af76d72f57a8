package server

import (
	"context"

	"github.com/wordladder/wordladder"
)

// A mark is a word divided around the letter that its step changed, so that a
// client can show the change without knowing what a letter is.
type mark struct {
	Before  string `json:"before"`
	Changed string `json:"changed"`
	After   string `json:"after"`
}

func markOf(l *wordladder.List, previous, word string) (m mark) {
	if previous == "" {
		return mark{Before: word}
	}
	m.Before, m.Changed, m.After = l.Changed(previous, word)
	return m
}

func (a *answer) addMarks(ctx context.Context, l *wordladder.List, ladder wordladder.Ladder) error {
	marks, previous := []mark{}, ""
	for _, word := range ladder {
		if err := ctx.Err(); err != nil {
			return err
		}
		marks, previous = append(marks, markOf(l, previous, word)), word
	}
	return a.add("marks", marks)
}

// A drawing is the graph of all shortest ladders or, if that is too large to
// draw, a few words from each step.
type drawing struct {
	Complete bool     `json:"complete"`
	Sizes    []int    `json:"sizes"` // how many words there are at each step
	Nodes    []node   `json:"nodes"` // step by step
	Edges    [][2]int `json:"edges"` // indexes into Nodes; none unless Complete
}

type node struct {
	Word   string `json:"word"`
	Step   int    `json:"step"`
	Common bool   `json:"common"`
	Best   bool   `json:"best"` // on the ladder that solve gives
}

const (
	mostNodes, mostAtOneStep, mostEdges = 400, 24, 1200
	samplesAtOneStep                    = 4
)

func drawingOf(l *wordladder.List, all *wordladder.Shortest) drawing {
	d, rungs, best := drawing{Complete: true, Edges: [][2]int{}}, all.Rungs(), all.Best()
	words := 0
	for _, rung := range rungs {
		d.Sizes, words = append(d.Sizes, len(rung)), words+len(rung)
		d.Complete = d.Complete && len(rung) <= mostAtOneStep && words <= mostNodes
	}
	var edges []wordladder.Edge
	for edge := range all.Edges() {
		if d.Complete = d.Complete && len(edges) < mostEdges; !d.Complete {
			break
		}
		edges = append(edges, edge)
	}
	index := map[string]int{}
	for step, rung := range rungs {
		for i, word := range rung {
			if d.Complete || word == best[step] || i < samplesAtOneStep {
				index[word] = len(d.Nodes)
				d.Nodes = append(d.Nodes, node{word, step, l.IsCommon(word), word == best[step]})
			}
		}
	}
	for i := 0; d.Complete && i < len(edges); i++ {
		d.Edges = append(d.Edges, [2]int{index[edges[i].From], index[edges[i].To]})
	}
	return d
}
