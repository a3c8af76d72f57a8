package judge

import (
	"slices"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"github.com/wordladder/wordladder/internal/lang"
)

// A Pair is the two ends of a ladder.
type Pair struct{ Begin, Target string }

// A Set is a list and the questions about it.
type Set struct {
	Words []string
	Pairs []Pair
}

func (p Problem) set() Set { return Set{p.Words, []Pair{{p.Begin, p.Target}}} }

// Broken says each of the judge's constraints that p breaks.
func (j *Judge) Broken(p Problem, l lang.Language) []string { return j.BrokenBy(p.set(), l) }

// BrokenBy says each constraint that a set breaks, with the first word at fault.
func (j *Judge) BrokenBy(s Set, l lang.Language) (broken []string) {
	var ends []string
	for _, pair := range s.Pairs {
		ends = append(ends, pair.Begin, pair.Target)
	}
	all := slices.Concat(ends, s.Words)
	// forbid's messages take the first word at fault, and then rule.
	forbid := func(words []string, bad func(string) bool, english, korean, rule string) {
		if i := slices.IndexFunc(words, bad); i >= 0 {
			broken = append(broken, l.Sprintf(english, korean, words[i], rule))
		}
	}

	forbid(all, func(word string) bool { return strings.Trim(word, j.Alphabet) != "" },
		"words use only %[2]s, but %.40[1]q does not", "단어에는 %[2]s만 쓸 수 있습니다: %.40[1]q",
		strings.Replace(j.Alphabet, lowerCase, "a–z", 1))
	forbid(all, func(word string) bool { return !j.Length.holds(length(word)) },
		"words have %[2]s letters, but %.40[1]q does not", "단어는 %[2]s글자여야 합니다: %.40[1]q", j.Length.text(l))
	if j.Input == Arguments {
		want := length(all[0])
		forbid(all, func(word string) bool { return length(word) != want },
			"all words are as long as the begin word (%[2]s), but %.40[1]q is not",
			"모든 단어의 길이가 시작 단어(%[2]s)와 같아야 합니다: %.40[1]q", l.Count(want, "letter", "글자"))
	}
	if !j.Size.holds(len(s.Words)) {
		broken = append(broken, l.Sprintf("the list has %s words, but this one has %s",
			"목록의 단어는 %s개여야 하는데 %s개입니다", j.Size.text(l), lang.Number(len(s.Words))))
	}
	listed := make(map[string]int, len(s.Words))
	for _, word := range s.Words {
		listed[word]++
	}
	if j.Input == Arguments { // the UVa problems do not promise this
		forbid(s.Words, func(word string) bool { return listed[word] > 1 },
			"the list's words are distinct, but %.40[1]q is repeated", "목록에 중복된 단어가 없어야 합니다: %.40[1]q", "")
	}
	if j.EndsDiffer && slices.ContainsFunc(s.Pairs, func(p Pair) bool { return p.Begin == p.Target }) {
		broken = append(broken, l.Pick("the begin and target words differ, but here they are the same", "시작 단어와 목표 단어가 달라야 합니다"))
	}
	if j.Input == Sets {
		forbid(ends, func(word string) bool { return listed[word] == 0 },
			"both words of a pair are listed, but %.40[1]q is not", "쌍의 두 단어가 모두 목록에 있어야 합니다: %.40[1]q", "")
	}
	return broken
}

// BrokenIn says each constraint that only a set's answers show to be broken.
func (j *Judge) BrokenIn(answers []Answer, l lang.Language) []string {
	i := slices.IndexFunc(answers, func(a Answer) bool { return a.Steps == nil })
	if j.Input != Sets || i < 0 {
		return nil
	}
	return []string{l.Sprintf("every pair has a ladder, but %.40q and %.40q have none",
		"모든 쌍을 변환할 수 있어야 합니다: %.40q, %.40q", answers[i].Begin, answers[i].Target)}
}

func length(word string) (letters int) {
	for each := graphemes.FromString(word); each.Next(); {
		letters++
	}
	return letters
}

func (r Range) holds(n int) bool { return r.Min <= n && n <= r.Max }

func (r Range) text(l lang.Language) string {
	if r.Min == r.Max {
		return lang.Number(r.Min)
	}
	return lang.Number(r.Min) + l.Pick(" to ", "~") + lang.Number(r.Max)
}
