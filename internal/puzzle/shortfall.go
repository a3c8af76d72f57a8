package puzzle

import (
	"math/big"

	"github.com/wordladder/wordladder"
	"github.com/wordladder/wordladder/internal/lang"
)

// A Shortfall is what was learnt in failing to meet a request.
type Shortfall struct {
	request Request
	found   int
	length  int  // of the puzzles found, or of longest
	certain bool // no length has more than were found

	longest wordladder.Ladder // of a puzzle with fewer steps, or between two given ends
	exact   bool              // no puzzle of that length is longer

	ladders  *big.Int // between two given ends
	uncommon string   // a word that their best ladder needs
}

// Text says what is missing, and what is possible instead.
func (s *Shortfall) Text(l lang.Language) string {
	q := s.request
	if q.Begin != "" && q.Target != "" {
		return s.betweenText(l)
	}
	if s.found == MaxCount {
		return l.Sprintf("one request makes at most %s puzzles; another --seed makes more",
			"한 번에 퍼즐을 %s개까지 만듭니다. 더 필요하면 --seed 값을 바꾸세요.", lang.Number(MaxCount))
	}
	kind := l.Sprintf("of %s", "%s", l.Steps(q.Steps))
	if s.found > 0 || q.Length > 0 {
		kind = s.lengthText(l, kind)
	}
	switch {
	case q.Begin != "":
		kind = l.Sprintf("%s from %s", "%[2]s에서 시작하는 %[1]s", kind, q.Begin)
	case q.Target != "":
		kind = l.Sprintf("%s to %s", "%[2]s에서 끝나는 %[1]s", kind, q.Target)
	}
	if q.Unique {
		kind = l.Sprintf("%s with a single shortest ladder", "최단 사다리가 하나뿐인 %s", kind)
	}
	found := l.Count(s.found, "puzzle", "개")
	switch {
	case s.found > 0 && s.certain:
		return l.Sprintf("the list has only %s %s", "%[2]s 퍼즐은 이 목록에 %[1]s뿐입니다.", found, kind)
	case s.found > 0:
		return l.Sprintf("found only %s %s; another --seed may find others",
			"%[2]s 퍼즐을 %[1]s만 찾았습니다. --seed 값을 바꾸면 다른 퍼즐이 나올 수 있습니다.", found, kind)
	case s.certain:
		return l.Sprintf("the list has no puzzle %s; ", "%s 퍼즐은 이 목록에 없습니다. ", kind) + s.insteadText(l)
	}
	return l.Sprintf("found no puzzle %s; ", "%s 퍼즐을 찾지 못했습니다. ", kind) + s.insteadText(l)
}

// lengthText adds the length to a kind of puzzle, unless a given end shows it.
func (s *Shortfall) lengthText(l lang.Language, kind string) string {
	if s.request.Begin != "" || s.request.Target != "" {
		return kind
	}
	return l.Sprintf("%s at length %d", "%[2]d글자 %[1]s", kind, s.length)
}

func (s *Shortfall) insteadText(l lang.Language) string {
	q := s.request
	switch {
	case s.longest != nil:
	case q.Begin != "" || q.Target != "":
		return l.Pick("try another word", "다른 단어를 골라 보세요.")
	case q.Length > 0:
		return l.Pick("try another --length, or leave it out", "--length 값을 바꾸거나 빼 보세요.")
	default:
		return l.Pick("a puzzle needs common words that are one step apart", "퍼즐을 만들려면 한 단계로 이어지는 흔한 단어가 있어야 합니다.")
	}
	longest := l.Pick("the longest par found", "찾은 것 중 가장 긴 퍼즐은")
	if s.exact {
		longest = l.Pick("the longest par", "가장 긴 퍼즐은")
	}
	par := s.longest.Steps()
	return l.Sprintf("%[1]s is %[2]d (%[3]s → %[4]s), so try --steps %[2]d", "%[1]s %[2]d단계입니다(%[3]s → %[4]s). --steps %[2]d 옵션을 써 보세요.",
		s.lengthText(l, longest), par, s.longest[0], s.longest[par])
}

func (s *Shortfall) betweenText(l lang.Language) string {
	q, par := s.request, s.longest.Steps()
	switch {
	case s.longest == nil:
		return l.Sprintf("no ladder leads from %s to %s; leave out --target", "%s에서 %s까지 가는 길이 없습니다. --target 옵션을 빼 보세요.", q.Begin, q.Target)
	case s.uncommon != "":
		return l.Sprintf("every shortest ladder from %s to %s needs an uncommon word, such as %s; leave out --target",
			"%s에서 %s까지 가는 최단 사다리에는 모두 낯선 단어가 들어갑니다(예: %s). --target 옵션을 빼 보세요.", q.Begin, q.Target, s.uncommon)
	case s.found > 0:
		return l.Pick("two ends make only 1 puzzle; leave out --target for more", "양 끝을 모두 정하면 퍼즐은 1개뿐입니다. 더 만들려면 --target 옵션을 빼세요.")
	case q.Unique && !isOne(s.ladders):
		return l.Sprintf("%[3]s shortest ladders lead from %[1]s to %[2]s; leave out --unique",
			"%s에서 %s까지 가는 최단 사다리는 %s개입니다. --unique 옵션을 빼세요.", q.Begin, q.Target, lang.Number(s.ladders))
	}
	return l.Sprintf("the par from %s to %s is %d; leave out --steps", "%s에서 %s까지는 최단 %d단계입니다. --steps 옵션을 빼세요.", q.Begin, q.Target, par)
}
