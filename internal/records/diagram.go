package records

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// drawing is lines that may be a diagram.
type drawing struct {
	lines []string
	parts []notation.Part
}

func (d *drawing) add(text string, part notation.Part) {
	d.lines, d.parts = append(d.lines, text), append(d.parts, part)
}

func (d *drawing) cut(n int) { d.lines, d.parts = d.lines[:n], d.parts[:n] }

func (d *drawing) count(parts ...notation.Part) (n int) {
	for _, part := range d.parts {
		if slices.Contains(parts, part) {
			n++
		}
	}
	return n
}

// opensDiagram reports whether a board begins i lines on.
func (f *file) opensDiagram(i int) bool {
	if l, _ := f.peek(i, forever); strings.HasPrefix(l.content(), "[[") || strings.HasPrefix(l.content(), "array(") {
		return true
	}
	_, _, ok := f.diagramAt(i)
	return ok
}

// readDiagram reads a board that is drawn over several lines, or passes over the
// rest of one that has been answered.
func (f *file) readDiagram(l line) bool {
	if f.Columns == 0 || f.Column != "" || l.isBlank() || f.IsScored(l.raw) {
		return false
	}
	part := f.PartOf(l.drawn())
	// A refused board may be of another size, and its columns' numbers are still no game.
	ruler := part == notation.Ruler || f.last.Err != nil && notation.IsRuler(l.drawn())
	if f.lastBoard > 0 && l.number == f.lastBoard+1 && (ruler || part == notation.NoPart && notation.IsStatus(l.raw) && !f.isTitle(l)) {
		f.lastBoard++
		f.take(1)
		return true
	}
	if part == notation.NoPart {
		return false
	}
	if part == notation.Rule && l.content() == "" && f.repeats(l) {
		f.take(1) // a spreadsheet may have a million empty rows
		return true
	}
	r, length, ok := f.diagramAt(0)
	if !ok {
		if part == notation.Rule {
			if f.take(1); l.number == f.lastBoard+1 && f.lastBoard > 0 {
				f.lastBoard++
			}
		}
		return part == notation.Rule
	}
	f.take(length)
	f.caption, f.lastBoard = "", l.number+length-1
	if !f.repeatsMoves(l, r) {
		f.emit(line{number: l.number}, r)
	}
	return true
}

// repeats reports whether more lines than a board has are the same as l.
func (f *file) repeats(l line) bool {
	for i := range f.Rows {
		if next, _ := f.peek(i+1, instant); next.raw != l.raw {
			return false
		}
	}
	return true
}

// repeatsMoves recognises what show prints: a game, and right under it its board.
func (f *file) repeatsMoves(top line, board notation.Reading) bool {
	if f.last.Text == "" || f.last.Err != nil || board.Err != nil || !f.justAbove(top) {
		return false
	}
	return f.last.Game.ID() == board.Game.ID() && f.Board(f.last.Game) == f.Board(board.Game)
}

// justAbove allows a blank line between the last record and l.
func (f *file) justAbove(l line) bool {
	return l.number == f.last.Line+1 || l.number == f.last.Line+2 && strings.HasPrefix(strings.TrimSpace(l.raw), "|")
}

// diagramAt reads the board that begins at lines on, and counts its lines.
func (f *file) diagramAt(at int) (r notation.Reading, length int, ok bool) {
	if f.Columns == 0 {
		return r, 0, false
	}
	var d drawing
	f.gatherRows(&d, at)
	if len(d.lines) == 0 {
		return r, 0, false
	}
	caption := f.caption
	if f.CountRows(d.lines) >= f.Rows && d.count(notation.Row, notation.OddRow, notation.Rule) > 0 {
		caption += f.gatherBelow(&d, at)
	}
	r = f.Diagram(append(slices.Clone(d.lines), strings.Split(caption, "\n")...))
	if gap := slices.Index(d.parts, notation.NoPart); r.Err != nil && game.CodeOf(r.Err) != notation.CodeAmbiguous && gap >= 0 &&
		strings.TrimSpace(d.lines[gap]) == "" && f.CountRows(d.lines[:gap]) > 1 {
		d.cut(gap) // a short board, which must not take rows from the next
		r = f.Diagram(d.lines)
	}

	sure := d.count(notation.Row, notation.OddRow)
	switch code := game.CodeOf(r.Err); {
	case code == "" || code == notation.CodeAmbiguous:
		return r, len(d.lines), true
	case d.parts[0] == notation.RowOrMoves && code == notation.CodeBadGrid:
		return r, 0, false
	}
	return r, len(d.lines), sure > 0 && d.count(notation.Row, notation.OddRow, notation.RowOrMoves) > 1
}

// gatherRows takes lines until it has a board's rows. It waits for them only once it
// has seen one that can be nothing else.
func (f *file) gatherRows(d *drawing, at int) {
	for len(d.lines) < 5*f.Rows {
		if rows := d.count(notation.Row, notation.OddRow, notation.RowOrMoves, notation.Rule); rows >= f.Rows && f.CountRows(d.lines) >= f.Rows {
			return
		}
		wait := moment
		if d.count(notation.Row) > 0 {
			wait = forever
		}
		l, ok := f.peek(at+len(d.lines), wait)
		part := f.PartOf(l.drawn())
		if !ok || l.err != nil || part == notation.NoPart && (!l.isBlank() || len(d.lines) == 0) ||
			part == notation.Ruler && d.count(notation.Row, notation.OddRow, notation.RowOrMoves, notation.Ruler) > 0 {
			break
		}
		d.add(l.drawn(), part)
	}
	for len(d.parts) > 0 && d.parts[len(d.parts)-1] == notation.NoPart {
		d.cut(len(d.parts) - 1)
	}
}

// gatherBelow takes what has come with a board: the rest of its frame, any rows that
// make it too tall, and a line that says who is to move, which it returns.
func (f *file) gatherBelow(d *drawing, at int) (status string) {
	length := len(d.lines)
	for len(d.lines) < length+2*f.Rows+4 {
		l, ok := f.peek(at+len(d.lines), instant)
		part := f.PartOf(l.drawn())
		if !ok || part == notation.NoPart {
			if ok && f.caption == "" && notation.IsStatus(l.raw) {
				status = l.raw
			}
			break
		}
		d.add(l.drawn(), part)
	}
	if f.CountRows(d.lines) >= 2*f.Rows { // another board
		d.cut(length)
		return ""
	}
	return status
}

// readColumnOfCells reads a flat board that numpy.savetxt has written, a cell a line.
func (f *file) readColumnOfCells(l line) bool {
	isCell := func(l line) bool {
		text := strings.TrimPrefix(l.content(), "-")
		return len(text) > 2 && text[1] == '.' && text[0] <= '2' && strings.Trim(text[2:], "0e+") == ""
	}
	if f.Columns == 0 || !isCell(l) {
		return false
	}
	var cells []string
	for len(cells) < f.Cells() {
		next, ok := f.peek(len(cells), moment)
		if !ok || !isCell(next) {
			break
		}
		cells = append(cells, next.content())
	}
	if len(cells) < f.Cells()-f.Columns {
		return false
	}
	f.take(len(cells))
	f.emit(line{number: l.number}, f.Parse(strings.Join(cells, " ")))
	return true
}
