package lines

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"time"
	"unicode/utf8"

	"github.com/inarow/inarow/game"
)

// CodeNotText is for a file that is packed, or binary in some other way.
const CodeNotText game.Code = "not_text"

// ErrNotText refuses a whole file.
var ErrNotText error = &game.Error{
	Code:   CodeNotText,
	Detail: "this is a binary file, not text: unpack it, or export it as text or CSV (only gzip is unpacked here)",
}

// Reader gives the lines of a stream, which may be gzipped, and may be UTF-8,
// UTF-16 or UTF-32.
type Reader struct {
	source   io.Reader
	textOnly bool
	split    splitter
	number   int
	ended    bool
	// arriving has the line for which Ready stopped waiting.
	arriving chan numbered
	arrived  *numbered
}

type numbered struct {
	line Line
	err  error
}

// NewReader reads nothing until it is asked for a line.
func NewReader(r io.Reader) *Reader { return &Reader{source: r} }

// NewTextReader returns a reader that refuses a binary file with ErrNotText.
func NewTextReader(r io.Reader) *Reader { return &Reader{source: r, textOnly: true} }

// Next returns the next line, or io.EOF. Any error but ErrTooLong ends the stream.
func (r *Reader) Next() (Line, error) {
	if r.arriving != nil {
		r.arrived, r.arriving = new(<-r.arriving), nil
	}
	if next := r.arrived; next != nil {
		r.arrived = nil
		return next.line, next.err
	}
	return r.read()
}

// Ready waits a while for a line, and reports whether Next would now return at once.
func (r *Reader) Ready(wait time.Duration) bool {
	if r.arriving == nil {
		if r.arrived != nil || r.ended || r.split.hasLine() {
			return true
		}
		arriving := make(chan numbered, 1)
		r.arriving = arriving
		go func() {
			line, err := r.read()
			arriving <- numbered{line, err}
		}()
	}
	select {
	case next := <-r.arriving:
		r.arrived, r.arriving = &next, nil
		return true
	case <-time.After(wait):
		return false
	}
}

// All yields the lines that are left.
func (r *Reader) All() iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		for {
			if line, err := r.Next(); errors.Is(err, io.EOF) || !yield(line, err) {
				return
			}
		}
	}
}

func (r *Reader) read() (line Line, err error) {
	if r.ended {
		return Line{}, io.EOF
	}
	var raw []byte
	if r.number++; r.number == 1 {
		err = r.open()
	}
	if err == nil {
		raw, err = r.split.next()
	}
	r.ended = err != nil && !errors.Is(err, ErrTooLong)
	return Line{r.number, string(raw)}, err
}

func (r *Reader) open() (err error) {
	if r.split.text, err = decode(r.source); err != nil || !r.textOnly {
		return err
	}
	if _, err := r.split.text.Peek(1); err != nil {
		return err
	}
	if head, _ := r.split.text.Peek(r.split.text.Buffered()); isBinary(head) {
		return ErrNotText
	}
	return nil
}

// isBinary goes by control characters. One stray one spoils only its own line,
// unless it is among the first bytes, where formats put their marks.
func isBinary(head []byte) bool {
	controls := func(data []byte) (n int) {
		for _, b := range data {
			if b < ' ' && bytes.IndexByte([]byte("\t\n\v\f\r\x1a\x1b"), b) < 0 {
				n++
			}
		}
		return n
	}
	magic := head[:min(len(head), 8)]
	return controls(head) >= max(4, len(head)/100) || controls(magic) > 1 || controls(magic) > 0 && !utf8.Valid(magic)
}
