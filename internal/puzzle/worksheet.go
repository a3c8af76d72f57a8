package puzzle

import (
	"bufio"
	_ "embed"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/lang"
)

//go:embed worksheet.css
var style string

// These fit both A4 and Letter. Sizes are in millimetres.
const (
	boxSize     = 9
	pageWidth   = 170
	columnRungs = 21 // a longer ladder goes on in another column
)

type sheet struct {
	*bufio.Writer
	rules
	lang.Language
}

// Worksheet writes puzzles made from a list as one HTML page for printing, with
// the answers on a sheet of their own.
func Worksheet(w io.Writer, l *wordladder.List, set Set, language lang.Language) error {
	s := sheet{bufio.NewWriter(w), rulesOf(l), language}
	title := s.Pick("Word ladders", "낱말 사다리")
	fmt.Fprintf(s, `<!DOCTYPE html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>
%s</style>
<header><h1>%[2]s</h1>%[4]s<span></span>%[5]s<span></span></header>
<p>%[6]s</p>
<main>`, s.Pick("en", "ko"), title, style, s.Pick("Name", "이름"), s.Pick("Date", "날짜"), s.instructions())
	for i, p := range set.Puzzles {
		s.puzzle(i+1, p)
	}
	fmt.Fprintf(s, "</main>\n<section class=\"key\">\n<h1>%s</h1>\n<p>%s <small>%s</small></p>\n<ol>\n", s.Pick("Answers", "정답"),
		s.Pick("Any other ladder that keeps the rules is right too.", "규칙에 맞는 다른 사다리도 정답입니다."),
		s.Sprintf("Seed %d", "시드 %d", set.Seed))
	for _, p := range set.Puzzles {
		fmt.Fprintf(s, "<li>%s <small>%s</small></li>\n", html.EscapeString(strings.Join(p.Ladder, " → ")), p.rivals(language))
	}
	fmt.Fprint(s, "</ol>\n</section>\n</html>\n")
	return s.Flush()
}

func (s sheet) instructions() string {
	rule := s.Pick("change one letter", "한 글자만 바꿔")
	switch {
	case s.edit && s.Separator != "":
		rule = s.Pick("change, add or remove one part", "한 부분만 바꾸거나 넣거나 빼서")
	case s.edit:
		rule = s.Pick("change, add or remove one letter", "한 글자만 바꾸거나 넣거나 빼서")
	case s.Separator != "":
		rule = s.Pick("change what is in one box", "한 칸만 바꿔")
	case s.Jamo:
		rule = s.Pick("change one initial, vowel or final (a final may also come or go)", "초성, 중성, 받침 중 하나만 바꿔(받침은 넣거나 빼도 됩니다)")
	}
	text := s.Sprintf("Get from the first word to the last. On each row, %s to make a new word.",
		"첫 낱말에서 마지막 낱말까지 이어 보세요. 한 줄에 %s 새 낱말을 만듭니다.", rule)
	if s.edit {
		text += s.Pick(" Some boxes will stay empty.", " 빈칸이 남아도 됩니다.")
	}
	return text
}

func (s sheet) puzzle(number int, p Puzzle) {
	par := p.Ladder.Steps()
	rows := make([][]string, par+1)
	rows[0], rows[par] = s.boxes(nil, p.Ladder[0]), s.boxes(nil, p.Ladder[par])
	boxes := len(rows[0])
	if s.edit { // room for the longest word that any ladder at par could have, which gives nothing away
		boxes = (len(rows[0]) + len(rows[par]) + par) / 2
	}
	width := boxSize
	for _, word := range p.Ladder {
		for _, letter := range s.boxes(nil, word) {
			width = max(width, 3*displaywidth.String(letter)+3)
		}
	}
	columns := (len(rows) + columnRungs - 1) / columnRungs
	scale := min(1, pageWidth/float64(columns*(boxes*width+2)))

	// No space parts the sections, so that four narrow ones fill a line exactly.
	fmt.Fprintf(s, "<section class=\"puzzle\" style=\"--width: %.2fmm; --height: %.2fmm\">\n<h2>%d. <small>%s · %s</small></h2>\n",
		scale*float64(width), scale*boxSize, number, s.Steps(par), p.Difficulty.In(s.Language))
	for column := range slices.Chunk(rows, (len(rows)+columns-1)/columns) {
		fmt.Fprint(s, "<table>\n")
		for _, row := range column {
			fmt.Fprint(s, "<tr>")
			for _, letter := range row {
				fmt.Fprint(s, "<td>"+html.EscapeString(letter)+"</td>")
			}
			if row == nil {
				fmt.Fprint(s, strings.Repeat("<td></td>", boxes))
			}
			fmt.Fprint(s, "</tr>\n")
		}
		fmt.Fprint(s, "</table>")
	}
	fmt.Fprint(s, "</section>")
}

// In returns the difficulty's name in a language.
func (d Difficulty) In(l lang.Language) string {
	switch d {
	case Easy:
		return l.Pick("easy", "쉬움")
	case Medium:
		return l.Pick("medium", "보통")
	}
	return l.Pick("hard", "어려움")
}

// rivals says how many ladders are as short as the puzzle's own.
func (p Puzzle) rivals(l lang.Language) string {
	if isOne(p.Count) {
		return l.Pick("the only shortest ladder", "하나뿐인 최단 사다리")
	}
	return l.Sprintf("one of %s shortest ladders", "최단 사다리 %s개 중 하나", lang.Number(p.Count))
}
