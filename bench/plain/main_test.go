package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func oneStep(a, b []rune, edit bool) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) == 1 && len(b) == 1 || edit && len(a)+len(b) == 1
}

func bruteForce(words []string, begin, target string, edit bool) int {
	steps := map[string]int{begin: 0}
	for queue := []string{begin}; len(queue) > 0; queue = queue[1:] {
		for _, word := range words {
			if _, seen := steps[word]; !seen && oneStep([]rune(queue[0]), []rune(word), edit) {
				steps[word] = steps[queue[0]] + 1
				queue = append(queue, word)
			}
		}
	}
	if n, reached := steps[target]; reached && slices.Contains(words, target) {
		return n
	}
	return -1
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	randomWord := func() string {
		word := make([]rune, 2+random.IntN(3))
		for i := range word {
			word[i] = []rune("aż한")[random.IntN(3)]
		}
		return string(word)
	}
	for round := range 3000 {
		words := make([]string, 1+random.IntN(70))
		for i := range words {
			words[i] = randomWord()
		}
		begin, target, edit := randomWord(), randomWord(), round%2 == 0
		ladder, err := solve(strings.NewReader(strings.ToUpper(strings.Join(words, "\n"))), begin, target, edit)
		if want := bruteForce(words, begin, target, edit); err != nil || len(ladder)-1 != want {
			t.Fatalf("%s to %s in %v, edit %v: got %v, %v; want %d steps", begin, target, words, edit, ladder, err, want)
		}
		if ladder != nil && (ladder[0] != begin || ladder[len(ladder)-1] != target) {
			t.Fatalf("%v does not go from %s to %s", ladder, begin, target)
		}
		for i := 1; i < len(ladder); i++ {
			if !slices.Contains(words, ladder[i]) || !oneStep([]rune(ladder[i-1]), []rune(ladder[i]), edit) {
				t.Fatalf("step %d of %v is illegal in %v", i, ladder, words)
			}
		}
	}
}
