package wordladder_test

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/dict"
)

func english(b *testing.B) []string {
	list, err := dict.Load(dict.English, nil)
	if err != nil {
		b.Fatal(err)
	}
	return slices.Collect(list.Words())
}

func BenchmarkLoad(b *testing.B) {
	words := english(b)
	for b.Loop() {
		mustNew(b, words, nil)
	}
}

func BenchmarkSolveOnce(b *testing.B) {
	words := english(b)
	for b.Loop() {
		if _, err := wordladder.Solve("black", "white", words); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSolvePrepared(b *testing.B) {
	list := mustNew(b, english(b), nil)
	if err := list.Prepare(b.Context()); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := list.Solve(b.Context(), "black", "white"); err != nil {
			b.Fatal(err)
		}
	}
}

// A list keeps its graph, so each round loads a new one.
func BenchmarkLoadAndStats(b *testing.B) {
	words := english(b)
	for b.Loop() {
		if _, err := mustNew(b, words, nil).Stats(b.Context()); err != nil {
			b.Fatal(err)
		}
	}
}
