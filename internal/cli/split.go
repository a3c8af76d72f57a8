package cli

import (
	"slices"
	"strings"
	"unicode"
)

// splitLine returns the words of a line: between tabs if it has any, else between
// commas, spaces or arrows, else between semicolons. It drops a spreadsheet's
// quotes and an array's brackets. A blank line or a comment has no words.
func splitLine(line string) (words []string) {
	quotes := `"`
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && strings.ContainsAny(line, `"'`) {
		line, quotes = line[1:len(line)-1], `"'`
	}
	switch spaced := strings.ReplaceAll(strings.ReplaceAll(line, "->", " "), "→", " "); {
	case line == "#" || strings.HasPrefix(line, "# "):
	case strings.Contains(line, "\t"):
		words = strings.Split(line, "\t")
	case quotesPhrase(spaced):
		words = splitOutsideQuotes(spaced)
	case strings.ContainsFunc(spaced, isCommaOrSpace):
		words = strings.FieldsFunc(spaced, isCommaOrSpace)
	default:
		words = strings.Split(line, ";")
	}
	for i, word := range words {
		word = strings.TrimSpace(word)
		if last := len(word) - 1; last > 1 && word[0] == word[last] && strings.IndexByte(quotes, word[0]) >= 0 {
			word = word[1:last]
		}
		words[i] = word
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// quotesPhrase reports whether a line has a cell such as "ice cream" among others.
// A line that is all in one pair of quotes is a spreadsheet's single cell.
func quotesPhrase(line string) bool {
	if quotes := strings.Count(line, `"`); quotes == 0 || quotes%2 == 1 {
		return false
	}
	cells := splitOutsideQuotes(line)
	return len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool {
		return cell[0] == '"' && cell[len(cell)-1] == '"' && strings.ContainsFunc(cell, isCommaOrSpace)
	})
}

func splitOutsideQuotes(line string) (cells []string) {
	quoted, start := false, 0
	for i, c := range line + "," {
		if quoted = quoted != (c == '"'); quoted || c != ',' && c != ';' && c != ' ' {
			continue
		}
		if start < i {
			cells = append(cells, line[start:i])
		}
		start = i + 1
	}
	return cells
}

func isCommaOrSpace(c rune) bool { return c == ',' || unicode.IsSpace(c) }
