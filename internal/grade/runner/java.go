package runner

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
)

// javaImports goes on the file's first line, so that line numbers stay true.
const javaImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import wordladder.supplied.*; "

func (p *Program) buildJava(ctx context.Context, source string) error {
	compiler, err := p.tool("javac")
	if err != nil {
		return err
	}
	// The java on the PATH may be older than the compiler.
	installed, _ := filepath.EvalSymlinks(compiler)
	java, err := p.tool(filepath.Join(filepath.Dir(installed), "java"), "java")
	if err != nil {
		return err
	}
	source, name := javaUnit(source)
	err = p.write(map[string]string{
		name: javaImports + source, "harness/Harness.java": harness("Harness.java"), "harness/Pair.java": harness("Pair.java"),
	})
	if err != nil {
		return err
	}
	err = p.compile(ctx, nil, compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", ".", name, "harness/Harness.java", "harness/Pair.java")
	if failure, ok := errors.AsType[*CompileError](err); ok {
		failure.Detail = strings.NewReplacer(name+":", p.fileName()+":", javaImports, "").Replace(failure.Detail)
	}
	p.argv = append([]string{
		java, "-Xms32m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
		"-cp", ".", "wordladder.Harness", p.fileName(),
	}, p.functionNames()...)
	return err
}

// javaUnit returns a file without its package line, and the name that javac demands
// for it. Bare methods are put in a class.
func javaUnit(source string) (unit, name string) {
	if at := regexp.MustCompile(`\bpackage[ \t]+[^;\s]+[ \t]*;`).FindStringIndex(bareCode(source)); at != nil {
		source = source[:at[0]] + source[at[1]:]
	}
	code := bareCode(source)
	if !regexp.MustCompile(`\b(class|interface|enum)\s`).MatchString(code) {
		body := regexp.MustCompile(`^(\s*import\s[^;]+;)*`).FindStringIndex(code)[1]
		return source[:body] + "class Solution { " + source[body:] + "\n}", "Solution.java"
	}
	public := regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	for _, at := range public.FindAllStringSubmatchIndex(code, -1) {
		if before := code[:at[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			return source, code[at[2]:at[3]] + ".java"
		}
	}
	return source, "Solution.java"
}
