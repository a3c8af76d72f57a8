package runner

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

func (p *Program) buildCPP(ctx context.Context, source string) error {
	compiler, err := p.tool("g++", "clang++", "c++")
	if err != nil {
		return err
	}
	code, names := bareCode(source), p.functionNames()
	i := slices.IndexFunc(names, func(name string) bool {
		// Three parameters tell a function from the constructor Solution.
		definition := `\b` + regexp.QuoteMeta(name) + `\s*\([^(),]+,[^(),]+,[^()]+\)[^;{]*\{`
		return regexp.MustCompile(definition).MatchString(code)
	})
	if i < 0 {
		return p.missingFunction()
	}
	owner := "wordladder::NoClass"
	if regexp.MustCompile(`\b(class|struct)\s+Solution\b`).MatchString(code) {
		owner = "Solution"
	}
	err = p.write(map[string]string{
		"harness.cpp":           harness("harness.cpp"),
		"solution.txt":          fmt.Sprintf("#line 1 %q\n%s\n", p.fileName(), source),
		"include/bits/stdc++.h": harness("standard.hpp"), // only GCC has its own
	})
	if err != nil {
		return err
	}
	p.argv, p.processPerCase = []string{p.executable()}, true
	args := []string{
		"-std=c++2a", "-O1", "-w", "-idirafter", "include", "-D_GLIBCXX_ASSERTIONS",
		"-DWORDLADDER_OWNER=" + owner, "-DWORDLADDER_FUNCTION=" + names[i], "harness.cpp", "-o", p.executable(),
	}
	env := []string{"LC_ALL=C"}
	err = p.compile(ctx, env, compiler, append(args, "-DWORDLADDER_SUPPLY")...)
	failure, ok := errors.AsType[*CompileError](err)
	if !ok {
		return err
	}
	failure.Detail = strings.TrimSpace(regexp.MustCompile(`(?m)^In file included from harness\.cpp.*\n`).ReplaceAllString(failure.Detail, ""))
	// A global such as visit or count clashes with a header that the file never asked for.
	if regexp.MustCompile(`ambiguous|redeclared|redefinition|conflicts`).MatchString(failure.Detail) {
		if err := p.compile(ctx, env, compiler, args...); err == nil || ctx.Err() != nil {
			return err
		}
	}
	return failure
}
