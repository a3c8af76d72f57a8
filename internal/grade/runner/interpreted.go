package runner

import (
	"context"
	"runtime"
)

func (p *Program) buildPython(_ context.Context, source string) error {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		names = []string{"py", "python", "python3"} // the last two may only open the Store
	}
	python, err := p.tool(names...)
	if err != nil {
		return err
	}
	p.argv = append([]string{python, "-B", "-X", "utf8", "harness.py", p.fileName()}, p.functionNames()...)
	return p.write(map[string]string{"harness.py": harness("harness.py"), "solution.txt": source})
}
