package wordlist

import (
	"bytes"
	"runtime"
	"sync"
)

// A lineRule says how to find the word on a line.
type lineRule int

const (
	verbatim  lineRule = iota // the trimmed line, whatever it holds
	commented                 // the same, less comments and a spreadsheet's wrapping
	stems                     // a Hunspell entry
)

func (r *reader) readVerbatim() error { return r.readLines(verbatim) }

// readLines reads the rest of the input as one word a line, on every core.
func (r *reader) readLines(rule lineRule) error {
	in := r.in
	if in.ended() {
		return r.out.addLines(terminated(in.data), in.line, rule)
	}
	queue := &blockQueue{in: in, size: r.sizes.block}
	batches := make([]batch, runtime.GOMAXPROCS(0))
	if r.InOrder {
		batches = batches[:1]
	}
	var workers sync.WaitGroup
	var work func(id int)
	work = func(id int) {
		out := r.out // a copy, so that workers share no cache line
		var buf []byte
		for taken := 0; ; taken++ {
			block, line, more := queue.take(&buf)
			if more && taken == 0 && id+1 < len(batches) {
				// Each worker starts the next, so a short list starts few.
				workers.Go(func() { work(id + 1) })
			}
			if err := out.addLines(block, line, rule); err != nil {
				queue.fail(err, line)
			}
			if !more {
				break
			}
		}
		batches[id] = out
	}
	work(0)
	workers.Wait()
	for i := range batches {
		r.out.absorb(&batches[i])
	}
	return queue.err
}

func terminated(block []byte) []byte {
	if len(block) > 0 && block[len(block)-1] != '\n' {
		return append(block, '\n')
	}
	return block
}

// A blockQueue deals the input out in blocks of whole lines. Blocks leave in
// order and each is finished, so the earliest fault is always among those found.
type blockQueue struct {
	mu      sync.Mutex
	in      *input // its data is what the last block left over
	size    int
	done    bool
	err     error
	errLine int // where the block that gave err starts
}

// take reads the next block into *buf, and returns it with its first line's
// number and whether another may follow.
func (q *blockQueue) take(buf *[]byte) (block []byte, line int, more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	in := q.in
	if q.done {
		return nil, 0, false
	}
	if size := max(q.size, len(in.data)); cap(*buf) < size {
		*buf = make([]byte, 0, size)
	}
	block = (*buf)[:len(in.data)]
	copy(block, in.data)
	end := 0
	for {
		if in.err == nil {
			block, in.err = fill(in.src, block)
		}
		if end = bytes.LastIndexByte(block, '\n') + 1; end > 0 || in.err != nil {
			break
		}
		if len(block) > maxWordBytes+len("\r") {
			in.err = errTooLong(in.line)
			break
		}
		block = append(make([]byte, 0, grown(len(block), q.size)), block...)
		*buf = block
	}
	line, q.done = in.line, in.err != nil
	if in.ended() {
		return terminated(block), line, false
	}
	in.buf = append(in.buf[:0], block[end:]...)
	in.data = in.buf
	in.line += countLines(block[:end])
	q.err, q.errLine = in.err, in.line
	return block[:end], line, !q.done
}

func (q *blockQueue) fail(err error, line int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.err == nil || line < q.errLine {
		q.err, q.errLine = err, line
	}
	q.done = true
}

// addLines sends the words of block, which ends in '\n' and starts on the given
// line. It may overwrite block.
func (b *batch) addLines(block []byte, line int, rule lineRule) error {
	block = dropCRs(block)
	asItStands := rule != stems && !b.plain && len(block) <= maxWordBytes
	if asItStands && isClean(block) {
		return b.send(block)
	}
	for len(block) > 0 {
		// A stray space should slow its neighbourhood, not the whole block.
		piece := block
		if span := b.size / 128; span < len(block) {
			piece = block[:span+bytes.IndexByte(block[span:], '\n')+1]
		}
		if asItStands && isClean(piece) {
			b.buf = append(b.buf, piece...)
		} else if err := b.addEachLine(piece, line, rule); err != nil {
			return err
		}
		line += countLines(piece)
		block = block[len(piece):]
	}
	return b.flush()
}

func (b *batch) addEachLine(block []byte, line int, rule lineRule) error {
	for ; len(block) > 0; line++ {
		if block[0] == '\n' {
			block = block[1:]
			continue
		}
		var word []byte
		if word, block = cutLine(block); rule == stems {
			word = stemOf(word)
		}
		if word = trim(word); len(word) == 0 || rule != verbatim && isComment(word) {
			continue
		}
		if rule == commented && (word[0] == '"' || isPhrase(word)) {
			if cell := unwrap(word); len(cell) < len(word) {
				b.odd[wrapped].add(word, line)
				word = cell
			}
			if len(word) == 0 {
				continue
			}
			b.notePhrase(word, line)
		}
		if err := b.add(word, line); err != nil {
			return err
		}
	}
	return nil
}

// isPhrase reports whether trimmed text could be read as several fields.
func isPhrase(text []byte) bool {
	for i, c := range text {
		if c == ',' || c == ';' || (c <= ' ' || c >= 0xc2) && spaceWidth(text[i:]) > 0 {
			return true
		}
	}
	return false
}

func (b *batch) notePhrase(word []byte, line int) {
	if !b.plain && isPhrase(word) {
		b.odd[phrase].add(word, line)
	}
}

// unwrap undoes what a spreadsheet does to a single column: empty cells after
// the word, and quotes round it.
func unwrap(line []byte) []byte {
	line = bytes.TrimRightFunc(line, func(c rune) bool { return c == ',' || c == ';' || isSpace(c) })
	if hasPrefix(line, `"`) && closingQuote(line, 0) == len(line)-1 {
		return trim(bytes.ReplaceAll(line[1:len(line)-1], []byte(`""`), []byte(`"`)))
	}
	return line
}
