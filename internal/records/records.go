// Package records finds the positions in a file or a stream. It decides which lines
// belong together and which are only trimmings, and package notation reads them.
//
// A line that can only be a position is answered before the next is read. One that
// may be the start of something longer, such as a title or the row 1122112, waits a
// moment for more, so that a program on a pipe is never left without its answer.
package records

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
)

// Record is a position, or the reason why a part of the input is none.
type Record struct {
	// Line is the number of its first line, from 1.
	Line int
	// Text is what was read, if it is one line.
	Text string
	// Reading has neither a game nor an error in a last record whose note is about
	// the whole input. Other notes come once for each kind.
	notation.Reading
	// Fatal marks an error that ends the input.
	Fatal bool
}

// Read yields the records of r.
func Read(p notation.Parser, r io.Reader) iter.Seq[Record] {
	return func(yield func(Record) bool) {
		f := open(p, r, yield)
		for f.step() {
			continue
		}
		f.warnOfZeros()
	}
}

// First returns up to n of a text's records, and reports whether it goes on. Its work
// is bounded even where the lines hold nothing.
func First(p notation.Parser, text string, n int) (found []Record, more bool) {
	const mostSteps = 500
	f := open(p, strings.NewReader(text), func(record Record) bool {
		if more = len(found) == n; !more {
			found = append(found, record)
		}
		return !more
	})
	for range mostSteps {
		if !f.step() {
			return found, more
		}
	}
	return found, true
}

func open(p notation.Parser, r io.Reader, yield func(Record) bool) *file {
	return &file{File: notation.File{Parser: p}, source: source{lines: lines.NewTextReader(r)}, yield: yield, noted: map[string]bool{}}
}

func (f *file) step() (more bool) {
	l, ok := f.peek(0, forever)
	if ok {
		f.readFrom(l)
	}
	return ok && !f.stopped
}

// file is the state of one reading.
type file struct {
	notation.File
	source
	yield   func(Record) bool
	stopped bool
	noted   map[string]bool

	table *table
	// last is the latest record, and lastBoard the number of the last line of the
	// latest diagram.
	last      Record
	lastBoard int
	// caption is the lines above the next diagram.
	caption string
	// fenced is set inside a Markdown fence, and prose after one.
	fenced, prose bool
	// answered counts the games that were read from column numbers, and zeros the
	// lines that would be games if those counted from 0.
	answered, zeros int
}

// readFrom takes the next line, and any that go with it.
func (f *file) readFrom(l line) {
	switch {
	case l.err != nil:
		f.take(1)
		f.send(Record{Line: l.number, Reading: notation.Reading{Err: l.err}, Fatal: !errors.Is(l.err, lines.ErrTooLong)})
	case f.table == nil && f.Column == "" && f.isBulk(l.raw):
		f.take(1)
		f.emit(l, f.Parse(l.raw))
	case f.last.Line > 0 && isFooter(l.raw):
		f.take(1)
	case isFence(l.raw):
		f.take(1)
		f.table, f.fenced, f.prose = nil, !f.fenced, f.fenced
	case f.table != nil && f.readRow(l), f.readHeader(l), f.readLiteral(l), f.readDiagram(l), f.readColumnOfCells(l):
	case l.content() == "" || f.prose && isWordy(l.raw) && !notation.IsLink(l.raw):
		f.take(1)
	default:
		f.readLine(l)
	}
}

// isBulk recognises what large files are made of: moves that can be nothing else.
func (f *file) isBulk(text string) bool {
	return f.IsPlain(text) && (len(text) < f.Columns || len(text) > f.Columns+2 || f.PartOf(text) == notation.NoPart)
}

func isFence(text string) bool {
	text = strings.TrimSpace(text)
	return (strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")) &&
		!strings.ContainsAny(strings.TrimLeft(text, "`~"), "`~") && !strings.HasPrefix(text, "~~~~~")
}

// readLine reads a position that has no header above it.
func (f *file) readLine(l line) {
	text := l.content()
	if text == "startpos" { // as in the files of cutegames
		text = "start"
	}
	var readings []notation.Reading
	taken := 1
	switch {
	case f.Column != "":
		readings = []notation.Reading{f.pickColumn(l)}
	case f.Columns > 0 && notation.OpensScore(text):
		text, taken = f.gatherScore(text)
		fallthrough
	default:
		readings = f.ParseLine(text)
	}
	if len(readings) == 1 && readings[0].Err != nil && f.isTitle(l) {
		f.take(1)
		return
	}
	f.take(taken)
	if f.Column != "" && !isNumber(f.Column) && !notation.OpensLiteral(text) {
		f.send(Record{Line: l.number, Reading: readings[0], Fatal: true})
		return
	}
	f.emit(l, readings...)
}

// gatherScore joins the lines of a game with move numbers.
func (f *file) gatherScore(score string) (string, int) {
	for taken, i := 1, 1; ; i++ {
		next, ok := f.peek(i, moment)
		if ok && next.err == nil && next.content() == "" && i < taken+2 {
			continue
		}
		if !ok || i > 3*f.Cells() || !f.ContinuesScore(score, next.content()) {
			return score, taken
		}
		score, taken = score+" "+next.content(), i+1
	}
}

func (f *file) emit(l line, readings ...notation.Reading) {
	for _, r := range readings {
		if r.Err == nil && r.Game.Len() > 0 {
			f.answered++
		} else if refusal, ok := errors.AsType[*game.Error](r.Err); ok && notation.IsColumnZero(refusal) && refusal.Params["option"] != "" {
			f.zeros++
		}
		if kind := r.Note.Kind; kind != "" {
			if f.noted[kind] {
				r.Note = notation.Note{}
			}
			f.noted[kind] = true
		}
		f.send(Record{Line: l.number, Text: l.raw, Reading: r})
	}
}

func (f *file) send(record Record) {
	f.last, f.caption = record, ""
	f.stopped = f.stopped || !f.yield(record) || record.Fatal
}

// warnOfZeros speaks for the lines that had no 0 to give them away.
func (f *file) warnOfZeros() {
	if f.zeros == 0 || f.answered == 0 || f.stopped {
		return
	}
	have := map[bool]string{true: "has", false: "have"}[f.zeros == 1]
	text := fmt.Sprintf("%d of the games %s a column 0, so this input may count columns from 0. "+
		"If so, every game without a 0 (%d) was misread: use --zero-based", f.zeros, have, f.answered)
	f.send(Record{Reading: notation.Reading{Note: notation.Note{Kind: "zeros", Text: text}}})
}

// One reads a text that should hold one position, such as an argument. It may be a
// whole file's worth of lines.
func One(p notation.Parser, text string) notation.Reading {
	if p.Column == "" && !strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		return p.Parse(text)
	}
	found, _ := First(p, "\n"+text, 2) // which can't be taken for gzip
	if len(found) == 1 {
		return found[0].Reading
	}
	// A long game may have been wrapped.
	whole := p.Parse(datafile.Visible(text))
	if len(found) > 1 && (p.Column != "" || whole.Err != nil && found[0].Err == nil && found[1].Err == nil && p.Columns > 0) {
		return notation.Reading{Err: &game.Error{Code: game.CodeBadNotation, Detail: "this text holds several positions, where one is wanted"}}
	}
	return whole
}
