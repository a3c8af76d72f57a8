package letters

// A LinePacker packs a run of ASCII lines of one length, as in a file of
// sequences or codes, three times faster than finding and packing each.
//
// It has a table for each of eight bytes, with each code already shifted to its
// place, so that eight letters are eight additions. Each entry also adds one to a
// tally in the top bits, where a byte that is no letter leaves a shortfall.
type LinePacker struct {
	alphabet *Alphabet
	tables   [8][256]uint64
}

const (
	tallyShift = 60
	codeBits   = 1<<tallyShift - 1
	maxBits    = tallyShift / 8
)

// PacksLines reports whether a LinePacker can pack words of a length.
func (a *Alphabet) PacksLines(length int) bool {
	return 8 <= length && length <= a.perCell && a.bits <= maxBits
}

// NewLinePacker returns a LinePacker for an alphabet that PacksLines.
func NewLinePacker(a *Alphabet) *LinePacker {
	p := &LinePacker{alphabet: a}
	for b, code := range a.byByte {
		for place := 0; place < len(p.tables) && code != Unknown; place++ {
			p.tables[place][b] = 1<<tallyShift | uint64(code)<<(a.bits*uint(7-place))
		}
	}
	return p
}

// Append packs the lines at the start of block while they have the given length
// and known letters, and returns the rest of it.
func (p *LinePacker) Append(cells []uint64, block []byte, length int) (_ []uint64, rest []byte) {
	t, layout := &p.tables, p.alphabet.Layout
	for len(block) > length && block[length] == '\n' {
		var cell uint64
		for end := 8; ; end += 8 {
			end = min(end, length) // the last eight may overlap those before, which does no harm
			b := (*[8]byte)(block[end-8:])
			sum := t[0][b[0]] + t[1][b[1]] + t[2][b[2]] + t[3][b[3]] + t[4][b[4]] + t[5][b[5]] + t[6][b[6]] + t[7][b[7]]
			if sum>>tallyShift != 8 {
				return cells, block
			}
			if cell |= sum & codeBits << layout.Shift(end-1); end == length {
				break
			}
		}
		cells, block = append(cells, cell), block[length+1:]
	}
	return cells, block
}
