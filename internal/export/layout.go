package export

import (
	"slices"

	"github.com/clipperhouse/displaywidth"
)

// Sizes, in pixels.
const (
	wordSize    = 20 // of the font
	columnWidth = 12 // a monospaced letter is 0.6 of its font's size
	rowHeight   = 26
	boxPadX     = 14
	boxPadY     = 6
	boxGap      = 14 // between the boxes of a rung
	rungPad     = 10 // between a rung's edge and its boxes
	numberRoom  = 34 // at the head of a rung, for its number
	minRungGap  = 48 // between the boxes of two rungs
	maxRungGap  = 160
)

// longLadder is the number of rungs past which length matters more than room for edges.
const longLadder = 30

// A point is a place or a size in terms that suit either direction of drawing:
// along the ladder, and across it.
type point struct{ along, across int }

// A layout says where a diagram's boxes, which are all of one size, are drawn.
type layout struct {
	downward  bool // top to bottom, rather than left to right
	box, size point
	rungGap   int
	shifts    []int // for each rung, how many half places from the side it starts
}

// xy turns a point into the picture's terms.
func (l layout) xy(p point) (x, y int) {
	if l.downward {
		return p.across, p.along
	}
	return p.along, p.across
}

// arrange places the boxes, in the direction that shows them larger on a 16:9 slide.
func (d diagram) arrange() layout {
	shrink := func(l layout) int {
		width, height := l.xy(l.size)
		return max(9*(width+2*margin), 16*(height+2*margin+captionHeight+legendHeight))
	}
	l := d.measure(false)
	if down := d.measure(true); len(d) > 1 && shrink(down) < shrink(l) {
		l = down
	}
	for step, rung := range d {
		for i, b := range rung {
			b.centre = point{
				along:  rungPad + l.box.along/2 + step*(l.box.along+l.rungGap),
				across: numberRoom + l.box.across/2 + (l.shifts[step]+2*i)*(l.box.across+boxGap)/2,
			}
		}
	}
	return l
}

func (d diagram) measure(downward bool) layout {
	columns, rows := 1, 1
	for _, b := range slices.Concat(d...) {
		rows = max(rows, len(b.rows))
		for _, row := range b.rows {
			if b.lostLetter() {
				row += removedSign
			}
			columns = max(columns, displaywidth.String(row))
		}
	}
	l := layout{downward: downward}
	l.box.along, l.box.across = l.xy(point{columns*columnWidth + 2*boxPadX, rows*rowHeight + 2*boxPadY})
	var places int
	l.shifts, places = d.align()
	breadth := places*(l.box.across+boxGap) - boxGap
	// Edges that travel far across need more room, or they run together.
	l.rungGap = min(minRungGap+(breadth-l.box.across)/7, maxRungGap)
	if len(d) > longLadder {
		l.rungGap = minRungGap
	}
	l.size = point{len(d)*(l.box.along+l.rungGap) - l.rungGap + 2*rungPad, numberRoom + breadth + rungPad}
	return l
}

// align shifts the rungs so that the best ladder is a straight line or, if that would
// leave much of the picture empty, centres them. It also returns the breadth, in boxes.
func (d diagram) align() (shifts []int, places int) {
	widest, before, after := 0, 0, 0
	for _, rung := range d {
		best := slices.IndexFunc(rung, isBest)
		widest, before, after = max(widest, len(rung)), max(before, best), max(after, len(rung)-best)
	}
	if before+after <= widest+1+widest/4 {
		for _, rung := range d {
			shifts = append(shifts, 2*(before-slices.IndexFunc(rung, isBest)))
		}
		return shifts, before + after
	}
	for _, rung := range d {
		shifts = append(shifts, widest-len(rung))
	}
	return shifts, widest
}
