// Command packaging writes what a release ships beside the program: manual pages,
// shell completions, and the licences of the code that it links. It is apart from
// the program so that the page generator adds nothing to its start-up.
//
//	go run ./internal/packaging FOLDER VERSION
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/wordladder/wordladder/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./internal/packaging FOLDER VERSION")
	}
	files, err := extras(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	for name, content := range files {
		path := filepath.Join(os.Args[1], name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			log.Fatal(err)
		}
	}
}

// extras returns the contents of each file, by its path.
func extras(version string) (map[string][]byte, error) {
	root := cli.Commands()
	writers := map[string]func(io.Writer) error{
		"completions/wordladder.bash": func(w io.Writer) error { return root.GenBashCompletionV2(w, true) },
		"completions/wordladder.fish": func(w io.Writer) error { return root.GenFishCompletion(w, true) },
		"completions/wordladder.ps1":  root.GenPowerShellCompletionWithDesc,
		"completions/_wordladder":     root.GenZshCompletion,
		"THIRD-PARTY-LICENSES.txt":    writeLicences,
	}
	for _, c := range append([]*cobra.Command{root}, root.Commands()...) {
		writers["man/"+strings.ReplaceAll(c.CommandPath(), " ", "-")+".1.gz"] = func(w io.Writer) error { return writeManual(w, c, version) }
	}
	files := map[string][]byte{}
	for name, write := range writers {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files[name] = content.Bytes()
	}
	return files, nil
}

func writeManual(w io.Writer, c *cobra.Command, version string) error {
	c.DisableAutoGenTag = true
	packed := gzip.NewWriter(w)
	header := &doc.GenManHeader{Section: "1", Source: "wordladder " + version, Manual: "wordladder manual"}
	return errors.Join(doc.GenMan(c, header, packed), packed.Close())
}

// writeLicences writes Go's licence, and that of each module that the program
// links on any platform.
func writeLicences(w io.Writer) error {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	folders := map[string]string{"Go": strings.TrimSpace(string(goroot))}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}",
			"github.com/wordladder/wordladder/cmd/wordladder")
		list.Env = append(os.Environ(), "GOOS="+system)
		modules, err := list.Output()
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(modules)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[module] = folder
		}
	}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		paths, _ := filepath.Glob(filepath.Join(folders[module], "LICENSE*"))
		if len(paths) == 0 {
			return fmt.Errorf("%s has no licence file", module)
		}
		text, err := os.ReadFile(paths[0])
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "==== %s ====\n\n%s\n", module, text); err != nil {
			return err
		}
	}
	return nil
}
