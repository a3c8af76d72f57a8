package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/internal/judge"
	"github.com/wordladder/wordladder/internal/lang"
)

// A Mistake is a known way to get the problem wrong. In JSON it is its ID.
type Mistake struct {
	ID           string
	name, advice text
	models       []model
}

type text struct{ english, korean string }

// Name says in a few words what the code does.
func (m *Mistake) Name(l lang.Language) string { return l.Pick(m.name.english, m.name.korean) }

// Advice says why that fails and, on a second line, what to do.
func (m *Mistake) Advice(l lang.Language) string { return l.Pick(m.advice.english, m.advice.korean) }

// MarshalText returns the ID.
func (m *Mistake) MarshalText() ([]byte, error) { return []byte(m.ID), nil }

func knownMistakes(j *judge.Judge) []*Mistake {
	return slices.Concat(answerMistakes(j), endMistakes(j), stepMistakes(j), searchMistakes(j))
}

// answerMistakes find the right ladder and report it wrongly.
func answerMistakes(j *judge.Judge) []*Mistake {
	if j.Output == judge.AllLadders {
		return nil
	}
	reporting := func(extra int, none string) model {
		return func(p judge.Problem) string {
			if steps := fewestSteps(p); steps != noLadder {
				return strconv.Itoa(steps + extra)
			}
			return none
		}
	}
	otherNone := "0"
	if j.None == "0" {
		otherNone = "-1"
	}
	extra, counting := 0, &Mistake{ID: "counts_words",
		name: text{"counting words instead of steps", "단계 수 대신 단어 수를 셈"},
		advice: text{
			"A ladder has one more word than it has steps, and this judge wants the steps.\nStart the count at 0.",
			"사다리의 단어 수는 단계 수보다 하나 많은데, 이 문제는 단계 수를 묻습니다.\n0부터 세어 보세요."}}
	if j.Output == judge.Words {
		extra, counting = 1, &Mistake{ID: "counts_steps",
			name: text{"counting steps instead of words", "단어 수 대신 단계 수를 셈"},
			advice: text{
				"This judge wants the number of words in the ladder, with both ends.\nStart the count at 1.",
				"이 문제는 시작 단어와 목표 단어를 포함한 단어 수를 묻습니다.\n1부터 세어 보세요."}}
	}
	counting.models = []model{reporting(1-extra, j.None), reporting(1-extra, otherNone)}
	return []*Mistake{counting, {ID: "wrong_none",
		name: text{"returning " + otherNone + " for no ladder", "변환할 수 없을 때 " + otherNone + "을 반환함"},
		advice: text{
			"Judges differ in how they say that there is no ladder.\nFor this one, return " + j.None + ".",
			"변환할 수 없을 때 반환하는 값은 문제마다 다릅니다.\n이 문제에서는 " + j.None + "을 반환하세요."},
		models: []model{reporting(extra, otherNone)}}}
}

// endMistakes are about the begin word and the target.
func endMistakes(j *judge.Judge) []*Mistake {
	listingTarget := func(within int) model {
		return func(p judge.Problem) string {
			if differences(p.Begin, p.Target) <= within {
				p.Words = append(without(p.Words, p.Target), p.Target)
			}
			return spellAnswer(j, ladders(p, rightRule))
		}
	}
	equalEnds := func(steps func(judge.Problem) int) model {
		return func(p judge.Problem) string {
			if p.Begin == p.Target && slices.Contains(p.Words, p.Target) {
				return spellSteps(j, steps(p))
			}
			return spellAnswer(j, ladders(p, rightRule))
		}
	}
	return []*Mistake{{ID: "unlisted_target",
		name: text{"accepting a target that is not in the list", "목록에 없는 목표 단어를 인정함"},
		advice: text{
			"A ladder can end only at a listed word, however near the target is.\nBefore anything else, return " + j.None + " if the target is not in the list.",
			"목표 단어가 아무리 가까워도 목록에 없으면 도달할 수 없습니다.\n맨 먼저 목표 단어가 목록에 있는지 확인하고, 없으면 " + j.None + "을 반환하세요."},
		models: []model{listingTarget(j.Length.Max), listingTarget(1), listingTarget(0)},
	}, {ID: "at_most_one_letter",
		name: text{"taking no change as a step", "같은 단어로 가는 것도 한 단계로 셈"},
		advice: text{
			"\"At most one letter differs\" is also true of a word and itself.\nAsk for exactly one, and return 0 if the begin word is the listed target.",
			"'다른 글자가 하나 이하'라는 조건은 같은 단어끼리도 참입니다.\n정확히 한 글자가 다른지 확인하고, 시작 단어가 곧 목표 단어이고 목록에 있으면 0을 반환하세요."},
		models: []model{equalEnds(func(judge.Problem) int { return 1 })},
	}, {ID: "equal_ends",
		name: text{"missing that the begin word is already the target", "시작 단어가 이미 목표 단어인 경우를 놓침"},
		advice: text{
			"The search looks for the target only after a step.\nReturn 0 first if the begin word is the listed target.",
			"한 단계 이동한 뒤에야 목표 단어인지 확인하고 있습니다.\n시작 단어가 곧 목표 단어이고 목록에 있으면 먼저 0을 반환하세요."},
		models: []model{
			equalEnds(func(judge.Problem) int { return noLadder }),
			equalEnds(func(p judge.Problem) int {
				if len(reach(p.Begin, p.Words)) > 1 {
					return 2 // there and back
				}
				return noLadder
			}),
		}}}
}

// stepMistakes are a right search with a wrong idea of a step.
func stepMistakes(j *judge.Judge) []*Mistake {
	under := func(rules ...rule) (models []model) {
		for _, step := range rules {
			models = append(models, func(p judge.Problem) string { return spellAnswer(j, ladders(p, step)) })
		}
		return models
	}
	mistakes := []*Mistake{{ID: "letter_sets",
		name: text{"comparing sets of letters instead of positions", "글자의 위치를 무시하고 집합으로 비교함"},
		advice: text{
			"A set forgets where each letter stands, and how often.\nCompare the words position by position, and count the differences.",
			"집합으로 바꾸면 글자의 위치와 개수가 사라집니다.\n같은 위치의 글자끼리 비교해서 다른 곳의 개수를 세어 보세요."},
		models: under(letterSetRules()...),
	}, {ID: "replaces_every_copy",
		name: text{"replacing every copy of a letter", "같은 글자를 한꺼번에 모두 바꿈"},
		advice: text{
			"Replacing by letter changes each place where that letter stands.\nChange one position: word[:i] + letter + word[i+1:].",
			"replace는 그 글자가 있는 자리를 모두 바꿉니다.\nword[:i] + letter + word[i+1:]처럼 한 자리만 바꾸세요."},
		models: under(replacesEveryCopy),
	}, {ID: "always_closer",
		name: text{"assuming that each step gets closer to the target", "매 단계 목표 단어에 가까워진다고 가정함"},
		advice: text{
			"A ladder may have to go through words that look no more like the target.\nPut every unvisited neighbour in the queue.",
			"목표 단어와 더 닮지 않은 단어를 거쳐 돌아가야 할 때도 있습니다.\n방문하지 않은 이웃 단어는 모두 큐에 넣으세요."},
		models: append(under(getsCloser, getsNoFarther), inEveryStyle(j, greedyWalk)...),
	}, {ID: "list_order",
		name: text{"stepping only to later words of the list", "목록에서 뒤에 있는 단어로만 이동함"},
		advice: text{
			"The list is in no order, so the next word may stand before this one.\nLook through the whole list, and join each pair in both directions.",
			"목록에는 순서가 없어서 다음 단어가 더 앞에 있을 수도 있습니다.\n매번 목록 전체를 살펴보고, 간선은 양방향으로 이으세요."},
		models: under(laterInList),
	}}
	for _, letter := range j.Alphabet {
		mistakes = append(mistakes, &Mistake{ID: "missing_letter",
			name: text{fmt.Sprintf("an alphabet without %q", letter), fmt.Sprintf("알파벳에서 %q 누락", letter)},
			advice: text{
				"No step ever writes that letter.\nCheck the spelling of your alphabet, and both ends of its range.",
				"그 글자로 바꾸는 경우를 한 번도 시도하지 않습니다.\n알파벳 문자열에 빠진 글자가 없는지, 반복 범위의 양 끝이 맞는지 확인하세요."},
			models: under(func(_ judge.Problem, from, to string) bool {
				return oneStep(from, to) && strings.Count(to, string(letter)) <= strings.Count(from, string(letter))
			})})
	}
	return mistakes
}

// searchMistakes take the right steps in a wrong order, or too often.
func searchMistakes(j *judge.Judge) []*Mistake {
	var unmarked, oneParent []model
	for bits := range 4 {
		checksTarget, depthFirst := bits&1 != 0, bits&2 != 0
		unmarked = append(unmarked, func(p judge.Problem) string {
			found := ladders(p, rightRule)
			if (!checksTarget || slices.Contains(p.Words, p.Target)) && (depthFirst || found == nil) && goesRound(p) {
				return neverEnds
			}
			return spellAnswer(j, found)
		})
		if s := (style{byAlphabet: bits&1 != 0, marksBegin: true, stopsOnSight: bits&2 != 0}); j.Output == judge.AllLadders {
			oneParent = append(oneParent, func(p judge.Problem) string { return spellLadders(oneParentEach(s, p)) })
		}
	}
	return []*Mistake{{ID: "no_visited_set",
		name: text{"not remembering visited words", "방문한 단어를 기록하지 않음"},
		advice: text{
			"Every step can be taken back, so the search goes to and fro for ever.\nKeep a set of the words that you have reached, and skip those.",
			"바꾼 글자는 언제든 되돌릴 수 있어서 같은 단어 사이를 끝없이 오갑니다.\n방문한 단어를 집합에 기록하고 다시 방문하지 마세요."},
		models: unmarked,
	}, {ID: "first_ladder",
		name: text{"depth-first search that returns its first ladder", "깊이 우선 탐색(DFS)에서 처음 찾은 경로를 반환함"},
		advice: text{
			"Going deep first may reach the target the long way round.\nSearch breadth first: take words from the front of a queue.",
			"깊이 우선 탐색은 먼 길로 돌아서 먼저 도착할 수 있습니다.\n큐의 앞에서 단어를 꺼내는 너비 우선 탐색(BFS)을 쓰세요."},
		models: inEveryStyle(j, firstArrival, stackForQueue),
	}, {ID: "never_unmarks",
		name: text{"depth-first search that never unmarks a word", "깊이 우선 탐색(DFS)에서 방문 표시를 되돌리지 않음"},
		advice: text{
			"A word first reached the long way stays closed to the short way.\nSearch breadth first, where the first way to a word is the shortest.",
			"먼 길로 먼저 방문한 단어는 더 짧은 길로 다시 갈 수 없게 됩니다.\n처음 도착한 길이 곧 최단 경로인 너비 우선 탐색(BFS)을 쓰세요."},
		models: inEveryStyle(j, bestArrival),
	}, {ID: "growing_queue",
		name: text{"reading a level's size from a queue that is changing", "한 레벨을 도는 동안 큐의 크기를 계속 다시 읽음"},
		advice: text{
			"The queue's length changes inside the loop, so the levels get mixed.\nSave the length in a variable before each level.",
			"반복문 안에서 큐의 크기가 바뀌어 레벨의 경계가 어긋납니다.\n레벨을 시작하기 전에 큐의 크기를 변수에 저장해 두세요."},
		models: inEveryStyle(j, growingQueue),
	}, {ID: "changes_list",
		name: text{"removing words from the list while looping over it", "목록을 순회하는 도중에 단어를 삭제함"},
		advice: text{
			"Each removal moves the next word into a place that the loop has passed.\nLeave the list alone, and keep a set of visited words.",
			"단어를 지우면 다음 단어가 앞으로 당겨져서 반복문이 그 단어를 건너뜁니다.\n목록은 그대로 두고 방문한 단어를 집합에 따로 기록하세요."},
		models: inEveryStyle(j, shrinkingList),
	}, {ID: "swaps_sides_early",
		name: text{"a two-ended search that changes sides after each word", "양방향 탐색에서 단어 하나마다 방향을 바꿈"},
		advice: text{
			"With a level half done, the sides may first meet on a longer ladder.\nFinish a whole level before you change sides.",
			"레벨을 끝내지 않고 방향을 바꾸면 더 긴 경로에서 먼저 만날 수 있습니다.\n한 레벨을 모두 처리한 다음에 방향을 바꾸세요."},
		models: inEveryStyle(j, wordByWordSides),
	}, {ID: "one_parent",
		name: text{"keeping only the first way to each word", "단어마다 처음 도착한 경로만 남김"},
		advice: text{
			"Two shortest ladders can share a word, and marking it at once shuts one out.\nMark words when their level is done, and keep every parent from that level.",
			"여러 최단 경로가 같은 단어를 지날 수 있는데, 바로 방문 표시를 하면 나머지를 놓칩니다.\n레벨이 끝난 뒤에 방문 표시를 하고, 그 레벨의 부모를 모두 기록하세요."},
		models: oneParent,
	}}
}
