package runner

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/wordladder/wordladder/internal/judge"
)

func (p *Program) prepareCommand(context.Context) error {
	path, err := exec.LookPath(p.spec.Command[0])
	if err != nil {
		return p.cannotStart(p.spec.Command[0], err)
	}
	p.argv = append([]string{path}, p.spec.Command[1:]...)
	return nil
}

// runCommand gives the case to a new process as JSON, and takes all of its standard
// output as the answer.
func (p *Program) runCommand(ctx context.Context, c judge.Problem, limit time.Duration) (Outcome, error) {
	if c.Words == nil {
		c.Words = []string{} // not null
	}
	answer := &answerBuffer{stderr: newTranscript("", outputAllowance(c))}
	cmd := limited(p.argv)
	cmd.Stdout = answer
	w, err := launch(cmd, answer.stderr)
	if err != nil {
		return Outcome{}, p.cannotStart(p.spec.Command[0], err)
	}
	began := time.Now()
	go func(input io.WriteCloser) {
		_ = json.NewEncoder(input).Encode(c) // the command need not read it
		_ = input.Close()
	}(w.input)
	m, err := w.await(ctx, limit)
	took := time.Since(began)
	w.stop()
	switch {
	case err != nil:
		return Outcome{}, err
	case m.kind == kindDied && cmd.ProcessState.Success():
		m = message{kindAnswer, strings.TrimSpace(strings.TrimPrefix(answer.text.String(), "\ufeff"))}
	case m.kind == kindTimeout && answer.text.Len() > 256<<10:
		m.kind = kindFlood
	}
	outcome := p.outcome(m)
	outcome.Took = took
	return outcome, nil
}

// An answerBuffer collects a command's standard output until it is a flood.
type answerBuffer struct {
	text   bytes.Buffer
	stderr *transcript
}

func (a *answerBuffer) Write(b []byte) (int, error) {
	if a.text.Len() > maxAnswer {
		a.stderr.deliver(message{kind: kindFlood})
		return len(b), nil
	}
	return a.text.Write(b)
}
