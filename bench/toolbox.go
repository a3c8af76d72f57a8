package main

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
)

//go:embed peer.py
var networKitScript string

// A missingError skips a row, where any other error fails it.
type missingError struct{ what, install string }

func (e missingError) Error() string {
	return fmt.Sprintf("%s is missing; to get it: %s", e.what, e.install)
}

// A toolbox holds the programs that the benchmark runs and the folders they use.
type toolbox struct {
	cache, scratch                    string
	product, plain, stopwatch, python string
	networKitVersion                  func() (string, error)
}

// newToolbox builds everything but the product.
func newToolbox(cache, scratch, python string) (*toolbox, error) {
	t := &toolbox{cache: filepath.Join(cache, cacheVersion), scratch: scratch, python: python}
	t.networKitVersion = sync.OnceValues(t.findNetworKit)
	err := os.MkdirAll(t.cache, 0o777)
	if err == nil {
		t.plain, err = t.build(".", "./plain")
	}
	if err == nil {
		t.stopwatch, err = t.build(".", "./stopwatch")
	}
	return t, err
}

func (t *toolbox) build(module, pkg string) (string, error) {
	binary := filepath.Join(t.scratch, filepath.Base(pkg))
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	cmd := exec.Command("go", "build", "-C", module, "-o", binary, pkg)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s (start the benchmark with `go run -C bench .`): %w\n%s", pkg, err, output)
	}
	return binary, nil
}

func findProgram(name, install string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", missingError{name, install}
	}
	return path, nil
}

func findSwarm() (string, error) { return findProgram("swarm", "apt install swarm") }

func (t *toolbox) findNetworKit() (string, error) {
	version, err := exec.Command(t.python, "-c", "import networkit; print(networkit.__version__)").Output()
	if err != nil {
		return "", missingError{
			"NetworKit for " + t.python,
			"micromamba create -p DIR -c conda-forge networkit, then pass -python DIR/bin/python",
		}
	}
	return strings.TrimSpace(string(version)), nil
}

// networKitOn returns the command that loads the list's graph into NetworKit.
// The edges are the benchmark's own, so the check owes nothing to the product.
func (t *toolbox) networKitOn(l *list) ([]string, error) {
	if _, err := t.networKitVersion(); err != nil {
		return nil, err
	}
	python, err := exec.LookPath(t.python)
	if err != nil {
		return nil, err
	}
	script := filepath.Join(t.scratch, "peer.py")
	if err := os.WriteFile(script, []byte(networKitScript), 0o666); err != nil {
		return nil, err
	}
	edges, err := l.edgesFile()
	return []string{python, script, l.path, edges}, err
}

// describe names the hardware, and the version of each program in these rows.
func (t *toolbox) describe(rows []row) string {
	peers := map[string]bool{}
	for _, r := range rows {
		peers[r.job.peer] = true
	}
	versions := []string{firstLine(t.product, "--version"), runtime.Version()}
	if swarm, err := findSwarm(); err == nil && peers["swarm"] {
		versions = append(versions, firstLine(swarm, "--version"))
	}
	if peers["NetworKit"] {
		if version, err := t.networKitVersion(); err == nil {
			versions = append(versions, "NetworKit "+version)
		}
	}
	return fmt.Sprintf("%s, %d cores, %s/%s; %s.",
		processor(), runtime.GOMAXPROCS(0), runtime.GOOS, runtime.GOARCH, strings.Join(versions, ", "))
}

func firstLine(program string, args ...string) string {
	output, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		return filepath.Base(program) + " of unknown version"
	}
	line, _, _ := strings.Cut(string(output), "\n")
	return strings.TrimSpace(line)
}

func processor() string {
	if runtime.GOOS == "darwin" {
		return firstLine("sysctl", "-n", "machdep.cpu.brand_string")
	}
	info, _ := os.ReadFile("/proc/cpuinfo") // absent off Linux
	for line := range strings.Lines(string(info)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(value)
		}
	}
	return "Unknown processor"
}
