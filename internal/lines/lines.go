// Package lines turns a stream of bytes into lines of text.
//
// It never reads past the end of a line before it yields that line, so it also
// suits a program that sends one line down a pipe and waits for the answer.
package lines

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/inarow/inarow/game"
)

// MaxBytes is the length of the longest line.
const MaxBytes = 64 << 10

// CodeTooLong is for a line of more than MaxBytes.
const CodeTooLong game.Code = "too_long"

// ErrTooLong refuses one line. Reading goes on with the next.
var ErrTooLong = TooLong(MaxBytes)

// TooLong refuses text of more than a number of bytes.
func TooLong(limit int) error {
	return &game.Error{Code: CodeTooLong, Detail: fmt.Sprintf("longer than the limit of %d KiB", limit>>10)}
}

// Line is a line's text, without its end.
type Line struct {
	// Number counts every line of the file from 1, as an editor does.
	Number int
	Text   string
}

// Read yields the lines of r, as a [Reader] gives them.
func Read(r io.Reader) iter.Seq2[Line, error] { return NewReader(r).All() }

// splitter cuts text at LF, CRLF or CR. Unlike bufio.Scanner it survives a
// long line, and doesn't wait to see what follows a CR.
type splitter struct {
	text     *bufio.Reader
	line     []byte
	afterCR  bool // an LF here belongs to the line before
	skipping bool // the rest of a refused line is still to come
}

func (s *splitter) next() ([]byte, error) {
	s.line = s.line[:0]
	for {
		if _, err := s.text.Peek(1); err != nil {
			if errors.Is(err, io.EOF) && len(s.line) > 0 {
				s.text.Reset(bytes.NewReader(nil)) // a terminal would wait for a second Ctrl-D
				return s.line, nil
			}
			return nil, err
		}
		piece, ended := s.take()
		if s.skipping {
			s.skipping = !ended
			continue
		}
		if len(s.line)+len(piece) > MaxBytes {
			s.skipping = !ended
			return nil, ErrTooLong
		}
		s.line = append(s.line, piece...)
		if ended {
			return s.line, nil
		}
	}
}

// take consumes what has arrived of the current line, and reports whether that
// reached its end. Peek and Discard can't fail on bytes that are buffered.
func (s *splitter) take() (piece []byte, ended bool) {
	arrived, _ := s.text.Peek(s.text.Buffered())
	if s.afterCR && arrived[0] == '\n' {
		arrived = arrived[1:]
		_, _ = s.text.Discard(1)
	}
	end := bytes.IndexAny(arrived, "\r\n")
	s.afterCR = end >= 0 && arrived[end] == '\r'
	if end < 0 {
		_, _ = s.text.Discard(len(arrived))
		return arrived, false
	}
	_, _ = s.text.Discard(end + 1)
	return arrived[:end], true
}

// hasLine reports whether the end of the next line has arrived.
func (s *splitter) hasLine() bool {
	if s.text == nil || s.skipping {
		return false
	}
	arrived, _ := s.text.Peek(s.text.Buffered())
	if s.afterCR {
		arrived = bytes.TrimPrefix(arrived, []byte("\n"))
	}
	return bytes.ContainsAny(arrived, "\r\n")
}
