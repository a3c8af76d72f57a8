package export

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder"
)

// Past these limits a picture is no longer legible, and LaddersSVG refuses.
const (
	maxDrawnWords = 500
	maxRungWords  = 50
	maxDrawnEdges = 2000
	maxDrawnSide  = 20000 // in pixels, which only very long words or ladders reach
)

// sweeps is how many times the rungs are reordered, forwards and backwards in turn.
const sweeps = 8

// A diagram is the words of the shortest ladders: a rung of boxes for each step.
type diagram [][]*box

// A box is one word of a diagram.
type box struct {
	word           string
	best, uncommon bool
	from, to       []*box // its neighbours on the rungs before and after
	place          int    // its index in its rung

	rows []string // the word as it is drawn
	// The step to this word changed these bytes of the rows, taken together. If it
	// removed a letter, they are equal and say where.
	markStart, markEnd int
	centre             point
}

func newDiagram(list *wordladder.List, all *wordladder.Shortest) (diagram, error) {
	var d diagram
	boxes := map[string]*box{}
	best := all.Best()
	for step, words := range all.Rungs() {
		if len(words) > maxRungWords {
			return nil, tooLarge(maxRungWords, "words at one step")
		}
		if len(boxes)+len(words) > maxDrawnWords {
			return nil, tooLarge(maxDrawnWords, "words")
		}
		rung := make([]*box, len(words))
		for i, word := range words {
			if err := refuseInXML(word); err != nil {
				return nil, err
			}
			rung[i] = &box{word: word, best: word == best[step], uncommon: isUncommon(list, word), place: i}
			boxes[word] = rung[i]
		}
		d = append(d, rung)
	}
	edges := 0
	for edge := range all.Edges() {
		if edges++; edges > maxDrawnEdges {
			return nil, tooLarge(maxDrawnEdges, "links between words")
		}
		from, to := boxes[edge.From], boxes[edge.To]
		from.to, to.from = append(from.to, to), append(to.from, from)
	}
	for _, b := range boxes {
		b.spell(list)
	}
	return d, nil
}

func tooLarge(limit int, what string) error {
	return &wordladder.InputError{
		Cause: fmt.Sprintf("these ladders are too large to draw legibly: they need more than %d %s", limit, what),
		Hint:  "use --format dot, which has no limit",
	}
}

// spell finds a box's rows and its changed letter. Several steps may lead to a word,
// each changing another letter; the one from the best ladder counts, or else the first.
func (b *box) spell(list *wordladder.List) {
	if len(b.from) == 0 {
		b.rows = wrap(visible(b.word))
		return
	}
	previous := b.from[max(0, slices.IndexFunc(b.from, isBest))]
	before, changed, after := list.Changed(previous.word, b.word)
	b.rows = wrap(visible(before + changed + after))
	b.markStart, b.markEnd = len(visible(before)), len(visible(before+changed))
}

func isBest(b *box) bool { return b.best }

// untangle reorders each rung by the barycentre method, which moves a word to the
// mean place of its neighbours. A sweep can make things worse, so the order with the
// fewest crossings is the one kept.
func (d diagram) untangle() {
	kept, fewest := d.clone(), d.crossings()
	for sweep := 0; sweep < sweeps && fewest > 0; sweep++ {
		for i := 1; i < len(d); i++ {
			if sweep%2 == 0 {
				sortRung(d[i], func(b *box) []*box { return b.from })
			} else {
				sortRung(d[len(d)-1-i], func(b *box) []*box { return b.to })
			}
		}
		if crossings := d.crossings(); crossings < fewest {
			kept, fewest = d.clone(), crossings
		}
	}
	copy(d, kept)
	for _, rung := range d {
		renumber(rung)
	}
}

func sortRung(rung []*box, neighbors func(*box) []*box) {
	barycentre := func(b *box) float64 {
		sum := 0
		for _, n := range neighbors(b) {
			sum += n.place
		}
		return float64(sum) / float64(len(neighbors(b)))
	}
	slices.SortStableFunc(rung, func(a, b *box) int { return cmp.Compare(barycentre(a), barycentre(b)) })
	renumber(rung)
}

func renumber(rung []*box) {
	for i, b := range rung {
		b.place = i
	}
}

func (d diagram) crossings() int {
	crossings := 0
	for _, rung := range d {
		var ends []int // of the edges that leave earlier words of this rung
		for _, b := range rung {
			earlier := ends
			for _, to := range b.to {
				for _, end := range earlier {
					if end > to.place {
						crossings++
					}
				}
				ends = append(ends, to.place)
			}
		}
	}
	return crossings
}

func (d diagram) clone() diagram {
	c := make(diagram, len(d))
	for i, rung := range d {
		c[i] = slices.Clone(rung)
	}
	return c
}
