//go:build !unix

package runner

import (
	"os/exec"
	"strconv"
)

type group struct{ pid int }

func startInGroup(cmd *exec.Cmd) (*group, error) {
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process.Pid}, nil
}

func (g *group) kill() { _ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(g.pid)).Run() }

func limited(argv []string) *exec.Cmd { return exec.Command(argv[0], argv[1:]...) }
