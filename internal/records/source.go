package records

import (
	"errors"
	"io"
	"strings"
	"time"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
)

// How long to wait for a line that hasn't come.
const (
	forever time.Duration = -1
	// moment is for a line that changes what the lines before it mean.
	moment = 200 * time.Millisecond
	// instant is for what a program prints under a board, in the same breath.
	instant = 5 * time.Millisecond
)

type line struct {
	number int
	raw    string
	err    error
}

// asSeen drops what a terminal doesn't show. A spreadsheet's empty row, which the
// clipboard has as tabs alone, is kept from passing for a blank line.
func asSeen(text string) string {
	if text = datafile.Visible(text); len(text) > 2 && text[0] == '\t' && strings.Trim(text, "\t") == "" {
		return strings.Repeat(",", len(text))
	}
	if strings.Contains(text, "\x1b[") {
		parts := strings.Split(text, "\x1b[")
		for i, part := range parts[1:] {
			if rest, isColour := strings.CutPrefix(strings.TrimLeft(part, "0123456789;"), "m"); isColour {
				parts[i+1] = rest
			} else {
				parts[i+1] = "\x1b[" + part
			}
		}
		text = strings.Join(parts, "")
	}
	return text
}

// content is the line without its comment, quotes and padding.
func (l line) content() string {
	if notation.IsLink(l.raw) {
		return strings.Trim(l.raw, " \t,;|\"'")
	}
	return datafile.Clean(l.raw)
}

// drawn is the line as a part of a diagram, whose bars and empty cells matter.
func (l line) drawn() string { return datafile.Uncomment(l.raw) }

func (l line) isBlank() bool { return l.err == nil && strings.TrimSpace(l.drawn()) == "" }

// source is lines that can be looked at before they are taken.
type source struct {
	lines *lines.Reader
	ahead []line
	next  int // the first of ahead that is not taken
	// silent is set once a moment has passed in vain, so that it passes only once.
	silent bool
}

// peek returns the line i lines on, and false if it doesn't come in time.
func (s *source) peek(i int, wait time.Duration) (line, bool) {
	for len(s.ahead) <= s.next+i {
		if wait != forever && (s.silent || !s.lines.Ready(wait)) {
			s.silent = s.silent || wait == moment
			return line{}, false
		}
		read, err := s.lines.Next()
		if errors.Is(err, io.EOF) {
			return line{}, false
		}
		s.ahead, s.silent = append(s.ahead, line{read.Number, asSeen(read.Text), err}), false
	}
	return s.ahead[s.next+i], true
}

func (s *source) take(n int) {
	if s.next += n; s.next >= len(s.ahead)/2 {
		s.ahead, s.next = append(s.ahead[:0], s.ahead[s.next:]...), 0
	}
}
