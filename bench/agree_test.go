package main

import (
	"strings"
	"testing"
)

var tiny = workload{
	name:     "tiny",
	generate: func() []string { return strings.Fields("hit hot dot lot dog log cog ho zzz") },
}.between("hit", "cog")

func TestChecksAcceptOnlyRightAnswers(t *testing.T) {
	l := mustOpen(t, tiny)
	ladder := func(words string) error {
		return l.checkLadder(strings.ReplaceAll(words, " ", "\n"), l.Questions[0])
	}
	stats := func(from, to string) error {
		const right = `{"words":9,"edges":9,"components":3,"largest_component":7,"isolated":2,
			"diameter":4,"diameter_ends":["cog","hit"]}`
		_, err := l.checkStats(strings.Replace(right, from, to, 1), true)
		return err
	}
	batch := func(output string) error { return checkBatch(output, "a\tb\nc\td\n", "1\n2\n") }

	for name, err := range map[string]error{
		"ladder":       ladder("hit hot dot dog cog"),
		"other ladder": ladder("hit hot lot log cog"),
		"stats":        stats("", ""),
		"clusters":     checkClusters(l.Shape, "a b c d e f g\nh\ni\n"),
		"diameter":     checkDiameter(4, "4\n"),
		"batch":        batch("a\tb\t1\nc\td\t2\n"),
	} {
		if err != nil {
			t.Errorf("right %s: %v", name, err)
		}
	}
	for name, err := range map[string]error{
		"no ladder":        ladder(""),
		"detour":           ladder("hit hot dot lot log cog"),
		"two letters":      ladder("hit hot dot log cog"),
		"unlisted word":    ladder("hit hot hog dog cog"),
		"other end":        ladder("hit hot dot dog log"),
		"not JSON":         stats("{", ""),
		"edges":            stats(`"edges":9`, `"edges":8`),
		"diameter's ends":  stats("cog", "dog"),
		"no ends":          stats(`"cog","hit"`, ""),
		"more clusters":    checkClusters(l.Shape, "a b c d e f\ng\nh\ni\n"),
		"other clusters":   checkClusters(l.Shape, "a b c d e f\ng h\ni\n"),
		"diameter":         checkDiameter(4, "5\n"),
		"distance":         batch("a\tb\t1\nc\td\t3\n"),
		"order of batch":   batch("c\td\t1\na\tb\t2\n"),
		"unfinished batch": batch("a\tb\t1\n"),
	} {
		if err == nil {
			t.Errorf("accepted a wrong answer: %s", name)
		}
	}
}
