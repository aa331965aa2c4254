package records

import (
	"strings"

	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
)

// mostLiteralBytes bounds a value that runs over many lines, since it is held whole.
const mostLiteralBytes = 64 << 20

// readLiteral reads JSON, or a printed array, whose brackets don't close on its
// first line.
func (f *file) readLiteral(l line) bool {
	first := notation.DropName(strings.TrimSpace(l.raw))
	if !notation.OpensLiteral(first) {
		return false
	}
	depth := notation.Depth(first)
	if depth <= 0 {
		// Cleaning would take a # in a string for a comment.
		if whole := first[0] == '{' && first[len(first)-1] == '}'; !whole {
			return false
		}
		f.take(1)
		f.emitLiteral(l, first)
		return true
	}
	// A program that sends `{"board":[0,` may have been cut short, and be waiting.
	wait, alone := moment, len(first) == 1
	if alone || first[0] != '{' && depth > 1 {
		wait = forever
	}
	var text strings.Builder
	text.WriteString(first)
	for f.take(1); depth > 0; f.take(1) {
		next, ok := f.peek(0, wait)
		if !ok || next.err != nil || isFence(next.raw) || !alone && !continuesLiteral(first, next.raw) {
			break
		}
		if wait = forever; text.Len() > mostLiteralBytes {
			f.send(Record{Line: l.number, Reading: notation.Reading{Err: lines.TooLong(mostLiteralBytes)}, Fatal: true})
			return true
		}
		if !next.isBlank() {
			text.WriteString("\n" + next.raw)
			depth += notation.Depth(next.raw)
		}
	}
	f.emitLiteral(line{number: l.number}, text.String())
	return true
}

// emitLiteral ends the input at a configuration for another game that stands by
// itself, since it is about the lines round it.
func (f *file) emitLiteral(l line, text string) {
	readings := f.ParseAll(text)
	if len(readings) == 1 && readings[0].Err != nil && notation.IsConfiguration(text) {
		f.send(Record{Line: l.number, Reading: readings[0], Fatal: true})
		return
	}
	f.emit(l, readings...)
}

// continuesLiteral tells more of a value from the next line of a file in which one
// line was cut short.
func continuesLiteral(first, next string) bool {
	return next == "" || next[0] == ' ' || next[0] == '\t' ||
		strings.ContainsAny(next, ",:[]}) ") && (next[0] != first[0] || strings.HasPrefix(first, "[["))
}
