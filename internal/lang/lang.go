// Package lang chooses between English and Korean. Both forms of a message stand
// together where it is used, so that neither can be forgotten.
package lang

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

// A Language is English, the zero value, or Korean.
type Language bool

// The languages.
const (
	English Language = false
	Korean  Language = true
)

// FromLocale returns the language that the environment asks for.
func FromLocale() Language {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	return Language(locale == "ko" || strings.HasPrefix(locale, "ko_") || strings.HasPrefix(locale, "ko."))
}

// Pick returns the form in l.
func (l Language) Pick(english, korean string) string {
	if l == Korean {
		return korean
	}
	return english
}

// Sprintf formats the form in l.
func (l Language) Sprintf(english, korean string, args ...any) string {
	return fmt.Sprintf(l.Pick(english, korean), args...)
}

// Steps returns "1 step", "4 steps" or "4단계".
func (l Language) Steps(n int) string { return l.Count(n, "step", "단계") }

// Count returns a number with a regular English noun or a Korean counter.
func (l Language) Count(n int, noun, counter string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + l.Pick(" "+noun, counter)
}

// Number writes a whole number that is not negative with commas between its
// thousands, as both languages do.
func Number(n any) string {
	digits := fmt.Sprint(n)
	var grouped []byte
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped = append(grouped, ',')
		}
		grouped = append(grouped, digits[i])
	}
	return string(grouped)
}
