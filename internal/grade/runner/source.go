package runner

import (
	"context"
	"embed"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wordladder/wordladder"
)

//go:embed _harness/*
var harnesses embed.FS

const maxSource = 1 << 20

// prepareFile builds the solution with its harness, and starts it once to find
// what only the harness can: a syntax error or a missing function.
func (p *Program) prepareFile(ctx context.Context) error {
	source, err := p.readSource()
	if err != nil {
		return err
	}
	var build func(context.Context, string) error
	switch strings.ToLower(filepath.Ext(p.spec.File)) {
	case ".py":
		build = p.buildPython
	case ".js", ".mjs", ".cjs":
		build = p.buildJavaScript
	case ".go":
		build = p.buildGo
	case ".java":
		build = p.buildJava
	case ".cpp", ".cc", ".cxx", ".c++":
		build = p.buildCPP
	default:
		return p.fileError(nil,
			"its extension is not that of Python, JavaScript, Go, Java or C++",
			"확장자가 Python, JavaScript, Go, Java, C++ 파일의 것이 아닙니다",
			"name it .py, .js, .go, .java or .cpp, or run any other language with grade -- COMMAND",
			"확장자를 .py, .js, .go, .java, .cpp 중 하나로 바꾸세요. 다른 언어는 grade -- COMMAND로 실행할 수 있습니다")
	}
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return err
	}
	if p.dir, err = os.MkdirTemp(temp, "wordladder-"); err != nil {
		return err
	}
	if err := build(ctx, source); err != nil || p.processPerCase {
		return err
	}
	err = p.startWorker(ctx)
	if early, ok := errors.AsType[*startError](err); ok {
		failure := p.cannotStart(p.argv[0], err)
		failure.Cause += "\n" + early.outcome.Detail
		return failure
	}
	return err
}

// readSource returns the file as UTF-8 with no byte order mark or carriage return.
func (p *Program) readSource() (string, error) {
	var text []byte
	f, err := os.Open(p.spec.File)
	if err == nil {
		defer f.Close()
		decoded := transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
		text, err = io.ReadAll(io.LimitReader(decoded, maxSource+1))
	}
	const hint, koreanHint = "give the path of the file that you would submit", "제출할 소스 파일의 경로를 지정하세요"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", p.fileError(err, "no such file", "파일이 없습니다", hint, koreanHint)
	case err != nil:
		return "", p.fileError(err, "cannot be read as a file", "파일을 읽을 수 없습니다", hint, koreanHint)
	case len(text) > maxSource:
		return "", p.fileError(nil, "is over 1 MB, too large for a solution", "1MB가 넘어 풀이로 보기에는 너무 큽니다", hint, koreanHint)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n"), nil
}

func (p *Program) fileError(err error, cause, koreanCause, hint, koreanHint string) error {
	l := p.spec.Language
	return &wordladder.InputError{Name: p.spec.File, Cause: l.Pick(cause, koreanCause), Hint: l.Pick(hint, koreanHint), Err: err}
}

// fileName is what messages call the solution.
func (p *Program) fileName() string { return filepath.Base(p.spec.File) }

// harness returns an embedded file, whose name is a constant.
func harness(name string) string {
	text, err := harnesses.ReadFile("_harness/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// write puts files, by name, in the temporary folder.
func (p *Program) write(files map[string]string) error {
	for name, text := range files {
		path := filepath.Join(p.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// tool returns the path of the first of some programs that is installed.
func (p *Program) tool(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", p.cannotStart(names[0], exec.ErrNotFound)
}
