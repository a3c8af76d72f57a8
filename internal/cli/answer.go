package cli

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordladder/wordladder/internal/judge"
	"github.com/wordladder/wordladder/internal/wordlist"
)

func (a *app) answer() *cobra.Command {
	name, encoding := judge.All[0].Name, ""
	c := &cobra.Command{
		Use:     "answer [FILE]",
		GroupID: forLearners,
		Short:   "Answer a pasted coding problem as its judge expects",
		Example: `  wordladder answer --judge programmers
  wordladder answer problem.txt --judge leetcode-127
  echo '"hit", "cog", ["hot", "dot", "dog", "cog"]' | wordladder answer`,
		Long: `Reads a problem from FILE or standard input, as it stands on the judge's page or in
your code. Exits with 0 even if there is no ladder.

The judges:` + judgeTable(),
		Args: takes(0, 1),
		RunE: func(c *cobra.Command, args []string) error {
			j := judge.Named(name)
			sets, err := a.readSets(j, append(args, "-")[0], encoding)
			if err != nil {
				return err
			}
			return a.answerSets(c.Context(), j, sets)
		},
	}
	c.Flags().Var(oneOf(&name, judge.Names()...), "judge", "the `NAME` of the judge")
	c.Flags().StringVar(&encoding, "encoding", "", "the `NAME` of an encoding other than UTF-8, such as cp949")
	a.outputFlags(c)
	return c
}

func judgeTable() string {
	var table strings.Builder
	for _, j := range judge.All {
		fmt.Fprintf(&table, "\n  %-14s%s", j.Name, j.Title)
	}
	return table.String()
}

func (a *app) readSets(j *judge.Judge, path, encoding string) ([]judge.Set, error) {
	file, err := a.open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if f, ok := file.(*os.File); ok && screenOf(f).terminal {
		keys := "Ctrl-D"
		if runtime.GOOS == "windows" {
			keys = "Ctrl-Z, Enter"
		}
		a.note("%s", a.lang.Sprintf("paste the problem, then press %s on a new line", "문제를 붙여 넣은 뒤 새 줄에서 %s 키를 누르세요", keys))
	}
	text, err := wordlist.Decode(file, encoding)
	if err != nil {
		return nil, err
	}
	return j.Read(text, inputName(path))
}

func (a *app) answerSets(ctx context.Context, j *judge.Judge, sets []judge.Set) error {
	printed := false
	for n, set := range sets {
		place := ""
		if len(sets) > 1 {
			place = a.lang.Sprintf("set %d: ", "%d번째 세트: ", n+1)
		}
		answers, err := j.Answers(ctx, set)
		if err != nil {
			return err
		}
		for _, broken := range slices.Concat(j.BrokenBy(set, a.lang), j.BrokenIn(answers, a.lang)) {
			a.note("%s", place+a.lang.Sprintf("under --judge %s, %s", "--judge %s의 제한 사항에 맞지 않습니다. %s", j.Name, broken))
		}
		for i, answer := range answers {
			if a.json {
				if err := a.printJSON(judged{j.Name, n + 1, answer}); err != nil {
					return err
				}
				continue
			}
			if printed && (i == 0 || j.Output == judge.OneLadder) {
				a.println("")
			}
			a.println(answer.Output)
			printed = true
		}
	}
	return nil
}

// judged is a line of answer's JSON.
type judged struct {
	Judge string `json:"judge"`
	Set   int    `json:"set"`
	judge.Answer
}
