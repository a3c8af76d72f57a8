package cli

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/report"
)

type checkFlags struct {
	target, file string
	hint         bool
}

func (a *app) check() *cobra.Command {
	var f checkFlags
	c := &cobra.Command{
		Use:     "check WORD...",
		GroupID: forPlayers,
		Short:   "Check a ladder, against the rules and against par",
		Example: `  wordladder check cold cord card ward warm
  wordladder check cold bold --target warm --hint
  wordladder check --file answers.txt`,
		Long: `Par is the fewest steps possible on the whole list. Exits with 1 if a ladder is
illegal, and with 0 if it is legal, even at a dead end.`,
		RunE: func(c *cobra.Command, args []string) error {
			switch {
			case f.file != "" && len(args) > 0:
				return refuse("give one or the other", "--file cannot go with a ladder on the command line")
			case f.hint && f.target == "":
				return refuse("add --target WORD", "--hint needs to know where the ladder is going")
			case f.file != "":
				a.json = true
				return a.answerLines(c.Context(), f.file, f.checkLine)
			case !strings.ContainsAny(a.lists.options.LetterSep, " ,;"):
				args = typedLadder(args)
			}
			if err := takes(1, len(args))(c, args); err != nil {
				return err
			}
			return a.runCheck(c.Context(), args, f)
		},
	}
	c.Flags().StringVar(&f.target, "target", "", "the ladder is unfinished, and is to end at `WORD`")
	c.Flags().BoolVar(&f.hint, "hint", false, "with --target, give the next move")
	c.Flags().StringVar(&f.file, "file", "", "check a ladder on each line of `FILE`, as JSON Lines; - is standard input")
	return a.withList(c)
}

// typedLadder returns the words of a ladder that is quoted whole, or that has an
// arrow or a comma between its words.
func typedLadder(args []string) []string {
	if len(args) == 1 {
		return splitLine(args[0])
	}
	var words []string
	for i, arg := range args {
		if i < len(args)-1 {
			arg = strings.TrimSuffix(arg, ",")
		}
		if arg != "→" && args[i] != "," {
			words = append(words, arg)
		}
	}
	return words
}

// startsWithLabel reports whether a ladder fails at what looks like a pupil's name
// or a question's number, such as "Mina:" or "1.".
func startsWithLabel(list *wordladder.List, r report.Check) bool {
	return r.Reason == wordladder.NotOneStep && *r.BadStep == 1 &&
		strings.TrimRight(r.Begin, ":.)") != r.Begin && !list.Contains(r.Begin)
}

func (f checkFlags) checkLine(ctx context.Context, out *bytes.Buffer, list *wordladder.List, words []string) (int, error) {
	r, err := report.NewCheck(ctx, list, words, f.target, f.hint)
	if err != nil {
		return statusBad, err
	}
	if startsWithLabel(list, r) {
		return statusBad, fmt.Errorf(`%.40q looks like a label; move it to a line of its own that starts with "# "`, r.Begin)
	}
	if !r.Legal {
		return statusNo, report.Write(out, r)
	}
	return statusYes, report.Write(out, r)
}

func (a *app) runCheck(ctx context.Context, ladder []string, f checkFlags) error {
	list, err := a.loadFor(ctx, slices.Concat(ladder, ladder[:1])...) // a legal ladder keeps its first length
	if err != nil {
		return err
	}
	a.progress.working("Searching")
	r, err := report.NewCheck(ctx, list, ladder, f.target, f.hint)
	if err != nil {
		return err
	}
	if !r.Legal {
		a.status = statusNo
	}
	if a.json {
		return a.printJSON(r)
	}
	switch {
	case !r.Legal:
		a.say(a.whyIllegal(r))
	case r.Remaining == nil && !list.Contains(r.Target):
		a.say(a.lang.Sprintf("Legal so far, but a dead end: %s is not in the %s.",
			"여기까지는 맞지만 막다른 길입니다. 목표 단어가 목록에 없습니다: %s (%s)", r.Target, a.listLabel(ladder...)))
	case r.Remaining == nil:
		a.say(a.lang.Sprintf("Legal so far, but a dead end: no ladder leads from %s to %s.",
			"여기까지는 맞지만 막다른 길입니다. %s에서 %s까지 가는 길이 없습니다.", r.Ladder[r.Steps], r.Target))
	case *r.Remaining == 0:
		a.say(a.lang.Sprintf("Legal: %s, %s.", "올바른 사다리입니다. 모두 %s로, %s.", a.lang.Steps(r.Steps), a.againstPar(r)))
	default:
		a.say(a.lang.Sprintf("Legal so far: %s taken and %s to go, which would be %s.",
			"여기까지는 맞습니다. 지금까지 %s이고 %s가 남았습니다. 가장 빠른 길로 마치면 %s.",
			a.lang.Steps(r.Steps), a.lang.Steps(*r.Remaining), a.againstPar(r)))
	}
	if r.Hint != nil {
		a.say(a.lang.Pick("Hint: ", "힌트: ") + a.screen.step(list, r.Ladder[r.Steps], *r.Hint))
	}
	return nil
}

func (a *app) againstPar(r report.Check) string {
	if over := r.Steps + *r.Remaining - *r.Par; over > 0 {
		return a.lang.Sprintf("%[1]d over the par of %[2]d", "최단 기록(%[2]d단계)보다 %[1]d단계 더 깁니다", over, *r.Par)
	}
	return a.lang.Pick("at par", "최단 기록입니다")
}

func (a *app) whyIllegal(r report.Check) string {
	step := *r.BadStep
	if step == 0 {
		return a.lang.Sprintf("Illegal: %s is not in the %s.", "목록에 없는 단어입니다: %s (%s)", r.Begin, a.listLabel(r.Begin))
	}
	if r.Reason == wordladder.NotListed {
		return a.lang.Sprintf("Illegal at step %d: %s is not in the %s.", "%d단계가 규칙에 어긋납니다. 목록에 없는 단어입니다: %s (%s)",
			step, r.Ladder[step], a.listLabel(r.Ladder...))
	}
	rule := a.lang.Pick("a step changes exactly one letter", "한 단계에 정확히 한 글자만 바꿔야 합니다")
	if a.lists.options.Moves == wordladder.Edit {
		rule = a.lang.Pick("a step changes, adds or removes exactly one letter", "한 단계에 정확히 한 글자만 바꾸거나 넣거나 빼야 합니다")
	} else if a.lists.options.Jamo {
		rule = a.lang.Pick("a step changes exactly one jamo", "한 단계에 정확히 자모 하나만 바꿔야 합니다")
	}
	return a.lang.Sprintf("Illegal at step %d, from %s to %s: %s.", "%d단계(%s → %s)가 규칙에 어긋납니다. %s.",
		step, r.Ladder[step-1], r.Ladder[step], rule)
}
