package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clipperhouse/displaywidth"
	"github.com/fatih/color"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/grade"
	"github.com/wordladder/wordladder/internal/judge"
	"github.com/wordladder/wordladder/internal/lang"
)

const (
	longestPaste  = 60  // words in a case that is shown
	longestAnswer = 400 // columns of an answer or a ladder
	manyWords     = 1000
)

// A verdict tells a learner the result of grade.
type verdict struct {
	*app
	grade.Result
	options    grade.Options
	judgeNamed bool
}

func (v verdict) print() {
	title, summary := v.headline()
	tone := color.FgRed
	if v.Verdict == grade.Accepted {
		tone = color.FgGreen
	}
	v.say(v.screen.paint(title, color.Bold, tone) + " " + summary)
	if v.Detail != nil && v.Verdict != grade.TimeLimit {
		v.paragraph(*v.Detail)
	}
	if v.Case != nil {
		v.paragraph(v.failingCase())
		v.paragraph(v.answers())
	}
	if advice := v.advice(); advice != "" {
		v.say("\n" + advice)
	}
	if v.Verdict == grade.WrongAnswer && !v.judgeNamed {
		v.say("\n" + v.lang.Pick(
			"Is this code for Programmers or LeetCode? They have rules of their own, so add --judge programmers, leetcode-127, leetcode-126 or leetcode-433.",
			"프로그래머스나 LeetCode에 낼 코드인가요? 문제마다 채점 기준이 다르니 --judge로 programmers, leetcode-127, leetcode-126, leetcode-433 중 하나를 지정하세요."))
	}
}

// paragraph prints text whose lines must stay as they are, such as a case to paste.
func (v verdict) paragraph(text string) { v.println("\n" + strings.TrimRight(text, "\n")) }

func (v verdict) headline() (title, summary string) {
	l, limit := v.lang, v.seconds(v.options.Limit)
	switch {
	case v.Verdict == grade.Accepted:
		summary = l.Sprintf("All %s are right under the %s judge, with lists of up to %s.", "%[2]s 기준으로 케이스 %[1]s를 모두 통과했습니다(단어 최대 %[3]s).",
			l.Count(v.Passed, "case", "개"), v.Judge, l.Count(v.MostWords, "word", "개"))
		if v.screen.terminal {
			summary += "\n" + v.screen.quiet(l.Sprintf("The slowest took %s of the %s allowed.", "가장 오래 걸린 케이스: %s (제한 %s)",
				v.seconds(max(v.Slowest, time.Millisecond)), limit))
		}
		return l.Pick("Accepted.", "정답입니다."), summary
	case v.Verdict == grade.CompileError:
		return l.Pick("Compile error.", "컴파일 에러입니다."), l.Pick("Your code could not be loaded, so no case was run.", "코드를 불러오지 못해 케이스를 실행하지 않았습니다.")
	case v.Verdict == grade.WrongAnswer:
		return l.Pick("Wrong answer.", "오답입니다."), l.Sprintf("This case shows it, under the %s judge.", "%s 기준으로 아래 케이스에서 답이 다릅니다.", v.Judge)
	case v.Cause == grade.EndlessLoop:
		return l.Pick("Time limit.", "시간 초과입니다."), l.Sprintf(
			"This tiny case was still running after %s, which points to an endless loop.", "아주 작은 케이스인데 %s 안에 끝나지 않았습니다. 무한 루프로 보입니다.", limit)
	case v.Cause == grade.TooSlow:
		return l.Pick("Time limit.", "시간 초과입니다."), l.Sprintf(
			"Your answers are right, but the method is too slow.\nIt passed %s, and then took over %s on a list of %s.",
			"답은 맞지만 방법이 너무 느립니다.\n케이스 %[1]s를 통과한 뒤, 단어가 %[3]s인 케이스에서 %[2]s를 넘겼습니다.",
			l.Count(v.Passed, "case", "개"), limit, l.Count(len(v.Case.Words), "word", "개"))
	case v.Cause == grade.Flood:
		return l.Pick("Too much output.", "출력 초과입니다."), l.Pick("Your code kept printing on this case, and was stopped.", "아래 케이스에서 출력이 너무 많아 실행을 멈췄습니다.")
	}
	return l.Pick("Runtime error.", "런타임 에러입니다."), l.Pick("Your code stopped before it gave an answer.", "답을 내기 전에 실행이 중단되었습니다.")
}

func (v verdict) seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64) + v.lang.Pick(" s", "초")
}

func (v verdict) failingCase() string {
	if len(v.Case.Words) <= longestPaste {
		return v.options.Judge.Paste(*v.Case)
	}
	return v.lang.Sprintf("The case, from %s to %s through %s words, is too long to show; --json has it.",
		"케이스(%s → %s, 단어 %s개)가 너무 길어 생략합니다. --json 옵션으로 전체를 볼 수 있습니다.",
		v.Case.Begin, v.Case.Target, lang.Number(len(v.Case.Words)))
}

func (v verdict) answers() string {
	l := v.lang
	labels, values := []string{l.Pick("Expected:", "기댓값:")}, []string{clipped(string(v.Expected))}
	if v.Got != nil {
		labels, values = append(labels, l.Pick("Yours:", "실행 결과:")), append(values, clipped(string(v.Got))+v.kindOfAnswer())
	}
	if len(v.Ladder) <= longestPaste {
		labels, values = append(labels, l.Pick("Ladder:", "최단 경로:")), append(values, v.rightLadder())
	}
	var table strings.Builder
	for i, label := range labels {
		fmt.Fprintf(&table, "%s%s %s\n", label, padding(label, widest(labels...)), values[i])
	}
	return table.String()
}

func clipped(text string) string { return displaywidth.TruncateString(text, longestAnswer, "…") }

// kindOfAnswer points out an answer that is not even of the right type.
func (v verdict) kindOfAnswer() string {
	wantsLadders := v.options.Judge.Output == judge.AllLadders
	switch {
	case string(v.Got) == "null":
		return v.lang.Pick(" (nothing was returned)", " (반환한 값이 없습니다)")
	case wantsLadders && json.Unmarshal(v.Got, new([][]string)) != nil:
		return v.lang.Pick(" (not a list of ladders)", " (경로의 배열이 아닙니다)")
	case !wantsLadders && json.Unmarshal(v.Got, new(float64)) != nil:
		return v.lang.Pick(" (not a number)", " (숫자가 아닙니다)")
	}
	return ""
}

func (v verdict) rightLadder() string {
	switch {
	case len(v.Ladder) > 0:
		plain, _ := wordladder.New(nil, nil) // the usual rules cannot be refused
		return v.screen.ladder(plain, v.Ladder) + " (" + v.lang.Steps(v.Ladder.Steps()) + ")"
	case slices.Contains(v.Case.Words, v.Case.Target):
		return v.lang.Pick("none, because no steps lead to the target", "없음 (목표 단어까지 이어지지 않습니다)")
	}
	return v.lang.Pick("none, because the target is not in the list", "없음 (목표 단어가 목록에 없습니다)")
}

func (v verdict) advice() string {
	l := v.lang
	switch {
	case v.Mistake != nil:
		return l.Pick("Likely mistake: ", "의심되는 실수: ") + v.screen.strong(v.Mistake.Name(l)) + "\n" + v.Mistake.Advice(l)
	case v.Cause == grade.TooSlow:
		return v.whatIsFaster()
	case v.Cause == grade.EndlessLoop && v.Passed == 0:
		return l.Pick("Check that each loop can end. If your program is only slow to start, raise --time-limit.",
			"모든 반복문이 끝날 수 있는지 확인하세요. 프로그램이 시작하는 데 오래 걸릴 뿐이라면 --time-limit 값을 늘리세요.")
	case v.Cause == grade.EndlessLoop:
		return l.Pick("Check that each loop can end, and that no word enters the queue twice.",
			"모든 반복문이 끝날 수 있는지, 같은 단어가 큐에 두 번 들어가지는 않는지 확인하세요.")
	case v.Cause == grade.Flood:
		return l.Pick("Look for a print inside a loop that never ends.", "끝나지 않는 반복문 안에서 출력하고 있지 않은지 확인하세요.")
	case string(v.Got) == "null":
		return l.Pick("Make sure that every path through the function returns the answer. Printing it does not count.",
			"함수가 어느 경우에나 답을 반환(return)하는지 확인하세요. 출력한 값은 채점하지 않습니다.")
	case v.Verdict == grade.WrongAnswer && len(v.Ladder) == 0:
		return l.Sprintf("Check what your code does when it never reaches the target. The answer must then be %s.",
			"목표 단어에 끝내 닿지 못했을 때의 처리를 확인하세요. 이때는 %s을 반환해야 합니다.", v.options.Judge.None)
	case v.Verdict == grade.WrongAnswer:
		return l.Pick(`Paste the case into "wordladder explain --problem -" to compare a right search with yours.`,
			`이 케이스를 "wordladder explain --problem -"에 붙여 넣으면 올바른 탐색 과정과 비교해 볼 수 있습니다.`)
	}
	return ""
}

// whatIsFaster goes by the size of the list: a short one is slow only to code that follows every path.
func (v verdict) whatIsFaster() string {
	switch {
	case v.options.Judge.Output == judge.AllLadders:
		return v.lang.Pick(
			"Paths that lead nowhere can far outnumber the ladders.\nSearch breadth first, noting only each word's parents; then build the ladders backwards from the target.",
			"막다른 경로는 정답 경로보다 훨씬 많을 수 있습니다.\n너비 우선 탐색(BFS)에서는 단어마다 부모만 기록하고, 경로는 목표 단어에서 거꾸로 따라가며 만드세요.")
	case len(v.Case.Words) < manyWords:
		return v.lang.Pick(
			"Even a short list has too many paths to try them all.\nSearch breadth first, and mark each word as it enters the queue, so that it is handled once.",
			"단어가 적어도 경로는 너무 많아서 모두 시도할 수 없습니다.\n너비 우선 탐색(BFS)을 쓰고, 큐에 넣을 때 방문 표시를 해서 단어마다 한 번만 처리하세요.")
	}
	return v.lang.Pick(
		"The usual cause is going through the whole list for each word.\nPut the words in a set, and look up each word's one-letter changes there. Mark a word as it enters the queue.",
		"단어마다 목록 전체를 훑는 것이 흔한 원인입니다.\n단어를 집합(set)에 넣고, 한 글자씩 바꿔 본 단어가 집합에 있는지 확인하세요. 방문 표시는 큐에 넣을 때 하세요.")
}
