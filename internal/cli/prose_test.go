package cli

import (
	"bufio"
	"strings"
	"testing"

	"github.com/wordladder/wordladder/dict"
	"github.com/wordladder/wordladder/internal/lang"
	"github.com/wordladder/wordladder/internal/report"
)

func TestFold(t *testing.T) {
	for text, want := range map[string]string{
		"\nab cd ef\ngh ij\n":    "\nab cd\nef\ngh ij\n",
		"여름 a 겨울":                "여름\na\n겨울",
		"\x1b[1mab\x1b[0m cd ef": "\x1b[1mab\x1b[0m cd\nef",
		"unbroken a":             "unbroken\na",
	} {
		if got := fold(text, 5); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestExplanationFitsATerminal(t *testing.T) {
	list, err := dict.Load(dict.English, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := report.NewExplain(t.Context(), list, report.ExplainRequest{Begin: "cold", Target: "warm", Limit: turnsToRead, DepthFirst: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range []lang.Language{lang.English, lang.Korean} {
		var text strings.Builder
		a := &app{out: bufio.NewWriter(&text), screen: screen{terminal: true}, lang: language}
		a.printExplanation(list, r)
		if err := a.out.Flush(); err != nil {
			t.Fatal(err)
		}
		if lines := strings.Split(text.String(), "\n"); len(lines) < turnsToRead || widest(lines...) > pageWidth {
			t.Errorf("%d columns wide:\n%s", widest(lines...), &text)
		}
	}
}
