package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const koreanNouns = "pd-korean-noun-list-for-wordles"

// npmPackages holds the Korean nouns, then the packages from which the
// offensive lists were drawn. Only the licences of the latter are read.
var npmPackages = []struct{ name, version, license string }{
	{koreanNouns, "0.4.0", "LICENSE"},
	{"cuss", "2.2.0", "license"},
	{"naughty-words", "1.2.0", "LICENSE"},
	{"badwords-ko", "1.0.4", "LICENSE"},
}

// fetchPackages installs the npm packages under dir, running none of their
// scripts, and returns the folder that holds them.
func fetchPackages(dir string) (string, error) {
	args := []string{"install", "--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund"}
	for _, p := range npmPackages {
		args = append(args, p.name+"@"+p.version)
	}
	if out, err := exec.Command("npm", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("npm install: %w; pass -npm to use packages already on disk\n%s", err, out)
	}
	return filepath.Join(dir, "node_modules"), nil
}

// readLicenses returns each source's licence text, by output path. It refuses
// an npm package of another version than NOTICE.md names.
func readLicenses(src sources) (map[string][]byte, error) {
	text, err := os.ReadFile(src.scowlCopyright)
	if err != nil {
		return nil, fmt.Errorf("%w; install Debian's scowl package or pass -scowl-copyright", err)
	}
	files := map[string][]byte{"licenses/scowl.txt": text}
	for _, p := range npmPackages {
		dir := filepath.Join(src.npm, p.name)
		if err := checkVersion(dir, p.version); err != nil {
			return nil, fmt.Errorf("%w; install %s@%s, or leave out -npm", err, p.name, p.version)
		}
		if files["licenses/"+p.name+".txt"], err = os.ReadFile(filepath.Join(dir, p.license)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func checkVersion(dir, want string) error {
	path := filepath.Join(dir, "package.json")
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var manifest struct{ Version string }
	if err := json.Unmarshal(text, &manifest); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if manifest.Version != want {
		return fmt.Errorf("%s holds version %q", dir, manifest.Version)
	}
	return nil
}
