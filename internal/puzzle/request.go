package puzzle

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/lang"
)

const (
	// defaultSteps is the par of a request that names none.
	defaultSteps = 5
	// MaxCount is the most puzzles that one request makes.
	MaxCount = 10_000
)

// A Request says which puzzles to make. Zero values mean the defaults.
type Request struct {
	Length, Steps, Count int // Length counts syllables even where letters are jamo
	Seed                 *uint64
	Date                 string // YYYY-MM-DD or "today", in place of Seed
	Unique               bool   // only one shortest ladder may exist
	Begin, Target        string
}

// Check refuses a request that no list could meet.
func (q Request) Check() error {
	switch {
	case q.Length < 0:
		return refuse("give 1 or more", "--length is negative")
	case q.Steps < 0:
		return refuse("give 1 or more", "--steps is negative")
	case q.Count < 0:
		return refuse("give 1 or more", "-n is negative")
	case q.Seed != nil && q.Date != "":
		return refuse("choose one", "--seed cannot go with --date")
	}
	_, err := q.seed()
	return err
}

// seed makes 20260314 of 2026-03-14, so that a date's seed can be typed too.
func (q Request) seed() (uint64, error) {
	day := time.Now()
	switch {
	case q.Seed != nil:
		return *q.Seed, nil
	case q.Date == "":
		return rand.Uint64N(1_000_000), nil
	case q.Date != "today":
		var err error
		if day, err = time.Parse(time.DateOnly, q.Date); err != nil {
			return 0, refuse(`write it as YYYY-MM-DD, or "today"`, "--date %.40q is not a date", q.Date)
		}
	}
	return uint64(day.Year()*10_000 + int(day.Month())*100 + day.Day()), nil
}

// checkEnds refuses given ends that no puzzle can have.
func (m *maker) checkEnds() error {
	for _, end := range []string{m.Begin, m.Target} {
		if end == "" {
			continue
		}
		if _, err := m.list.Neighbors(end); err != nil {
			return err
		}
		switch {
		case !m.list.Contains(end):
			return refuse("choose a listed word", "%.40q is not in the list", end)
		case !m.list.IsCommon(end):
			return refuse("choose another, or name your own common words with --common", "%.40q is not a common word, and a puzzle uses no others", end)
		case m.Length > 0 && m.size(end) != m.Length && !m.edit:
			return refuse("leave out --length", "%.40q has %s, and --length is %d", end, lang.English.Count(m.size(end), "letter", ""), m.Length)
		}
	}
	if m.Begin == "" || m.Target == "" {
		return nil
	}
	if m.Begin == m.Target {
		return refuse("change one, or leave it out", "--begin and --target are the same word")
	}
	if m.size(m.Begin) != m.size(m.Target) && !m.edit {
		return refuse("change one, or add --moves edit", "--begin and --target differ in length")
	}
	return nil
}

func refuse(hint, cause string, args ...any) error {
	return &wordladder.InputError{Cause: fmt.Sprintf(cause, args...), Hint: hint}
}
