package runner

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder"
)

const (
	maxLines = 20 // of a detail
	maxWidth = 200
)

func (p *Program) outcome(m message) Outcome {
	switch m.kind {
	case kindAnswer:
		return Outcome{End: Answered, Answer: m.text}
	case kindTimeout:
		return Outcome{End: TimedOut}
	case kindFlood:
		return Outcome{End: Flooded}
	case kindDied:
		m.text = lastWords(m.text)
	}
	return Outcome{End: Crashed, Detail: p.tidy(p.plainCause(m) + "\n" + m.text)}
}

// plainCause explains the crashes whose own messages say little to a learner.
func (p *Program) plainCause(m message) string {
	has := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(m.text, sign) })
	}
	l := p.spec.Language
	switch {
	case has("RecursionError", "Maximum call stack size", "StackOverflowError", "stack overflow"):
		return l.Pick("The recursion went too deep.", "재귀 호출이 너무 깊어졌습니다.")
	case has("MemoryError", "out of memory", "cannot allocate memory", "bad_alloc", "allocation failed", "invalid size error"):
		return l.Pick("It ran out of memory.", "메모리를 너무 많이 썼습니다.")
	case has("segmentation fault"):
		return l.Pick("It used memory that is not its own: look for an index out of range, or recursion without end.",
			"잘못된 메모리에 접근했습니다. 범위를 벗어난 인덱스나 끝나지 않는 재귀 호출이 있는지 확인하세요.")
	case has("SystemExit", "process.exit") || m.kind == kindDied && len(p.spec.Command) == 0 && has("exit status"):
		return l.Pick("It ended the program instead of returning an answer.", "답을 반환하지 않고 프로그램을 끝냈습니다.")
	}
	return ""
}

// lastWords picks, from the output of a process that died, the runtime's fatal
// message or else the last lines.
func lastWords(output string) string {
	// Go turns a bad access in a solution into a panic. Its runtime dies like this
	// when it is the collector that meets the memory limit.
	if strings.Contains(output, "SIGSEGV: segmentation violation\nPC=") && strings.Contains(output, "[idle]:\nruntime.") {
		return "fatal error: out of memory"
	}
	lines := slices.DeleteFunc(strings.Split(output, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	for _, line := range lines {
		if lower := strings.ToLower(line); strings.HasPrefix(lower, "fatal error") || strings.HasPrefix(lower, "# fatal javascript") {
			return line
		}
	}
	return strings.Join(lines[max(0, len(lines)-maxLines/2):], "\n")
}

// tidy bounds a toolchain's message, and takes out the temporary folder and
// whatever would control a terminal.
func (p *Program) tidy(text string) string {
	if p.dir != "" {
		text = strings.ReplaceAll(text, p.dir+string(filepath.Separator), "")
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
	lines := slices.Compact(strings.Split(strings.TrimSpace(text), "\n"))
	if len(lines) > maxLines {
		lines = append(lines[:maxLines], "…")
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > maxWidth {
			lines[i] = string(runes[:maxWidth]) + "…"
		}
	}
	return strings.Join(lines, "\n")
}

func (p *Program) missingFunction() error {
	l, name := p.spec.Language, p.functionNames()[0]
	return &wordladder.InputError{
		Name:  p.spec.File,
		Cause: l.Sprintf("no function named %s was found", "%s 함수를 찾지 못했습니다", name),
		Hint: l.Pick("define it to take the begin word, the target and the list, or name yours with --function",
			"시작 단어, 목표 단어, 단어 목록을 받는 함수를 정의하거나 --function으로 함수 이름을 알려 주세요"),
	}
}

func (p *Program) cannotStart(program string, err error) *wordladder.InputError {
	l := p.spec.Language
	return &wordladder.InputError{
		Cause: l.Sprintf("%s was not found, or cannot be run", "%s 프로그램이 없거나 실행할 수 없습니다", program),
		Hint:  l.Pick("install it, and check that it is on your PATH", "설치되어 있는지, PATH에 들어 있는지 확인하세요"),
		Err:   err,
	}
}
