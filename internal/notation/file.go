package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// File reads the lines of one file that has no header. Unlike a text on its own, a
// line may end in a score that looks like a move, and earlier lines tell about it.
type File struct {
	Parser
	// nextIndex would open the next row, after one that had an index.
	nextIndex string
	// scoredGrids is set once a number after a picture could only be a score.
	scoredGrids bool
	// scoredColumns is set once a line has had a score for each column.
	scoredColumns bool
}

// IsScored reports whether a line goes on a list of positions with a score for each
// column. By itself, "1 0 0 0 0" could be a board's row.
func (f *File) IsScored(line string) bool {
	if !f.scoredColumns {
		return false
	}
	_, scores := f.cutColumnScores(line)
	return scores != nil && !f.spacedMoves(scores)
}

// ParseLine reads one line, or one value in JSON.
func (f *File) ParseLine(line string) []Reading {
	moves, scores := f.cutColumnScores(line)
	if f.IsScored(line) {
		return []Reading{f.Parse(moves)}
	}
	readings := f.parseLine(line)
	if f.Columns > 0 && scores != nil && len(readings) == 1 && readings[0].Err == nil {
		f.scoredColumns = f.scoredColumns || readings[0].Game.Len() == len(strings.TrimPrefix(moves, startWord))
	}
	return readings
}

func (f *File) parseLine(line string) []Reading {
	text := strings.TrimSpace(narrow(line))
	if f.Columns == 0 {
		// What solve prints for such a game is words, after a tab.
		if position, answer, _ := strings.Cut(line, "\t"); strings.Contains(answer, "=") || isValue(answer) {
			line = position
		}
		return f.ParseAll(line)
	}
	fields := splitFields(text)
	if len(fields) < 2 || len(fields) > f.Columns+2 || OpensLiteral(text) {
		return f.ParseAll(text)
	}
	if r, ok := f.parseRow(text, fields); ok {
		return []Reading{r}
	}
	readings := f.ParseAll(text)
	if len(readings) == 1 && readings[0].Err == nil && allDigits(strings.Join(fields, "")) && len(fields[1]) > len(fields[0]) {
		readings[0].Note = Note{"columns", fmt.Sprintf("%q is read as moves; if it is a table's row, pick a column with --column", excerpt(text))}
	}
	return readings
}

func isValue(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return word == "win" || word == "loss" || word == "draw"
}

// parseRow reads a line that has more than a position, and reports whether it is one.
func (f *File) parseRow(text string, fields []string) (r Reading, ok bool) {
	cells := splitCells(text)
	if len(fields) == 2 { // pandas prints a Series with only spaces after its index
		if opens := fields[0] == "0" && len(fields[1]) > 1 && f.Base != FromZero; opens || fields[0] == f.nextIndex {
			cells, f.nextIndex = fields, fields[0]
		}
	}
	indexed := len(cells) > 1 && cells[0] == f.nextIndex
	if !indexed {
		if r, ok := f.parseScored(text, fields); ok {
			f.nextIndex = ""
			return r, true
		}
	}
	if f.nextIndex = ""; indexed || isIndexed(cells) || isUneven(cells) {
		f.nextIndex = strconv.Itoa(atoi(cells[0]) + 1)
		return refused(whichColumn(text, cells)), true
	}
	return Reading{}, false
}

// isUneven recognises numbers that are not single moves, pairs of them, or a long
// run of equal groups.
func isUneven(cells []string) bool {
	const longRun = 4
	if len(cells) >= longRun && !slices.ContainsFunc(cells[:len(cells)-1], func(cell string) bool { return len(cell) != len(cells[0]) }) {
		return false
	}
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !allDigits(strings.TrimPrefix(cell, "-")) }) &&
		slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 2 })
}

// parseScored reads a position that its score, or each column's, follows.
func (f *File) parseScored(text string, fields []string) (r Reading, ok bool) {
	grid := strings.Contains(fields[0], "/")
	position, scores := fields[0], fields[1:]
	if grid && (len(scores) == 2 || len(scores) == f.Columns+1) {
		position, scores = position+" "+scores[0], scores[1:]
	}
	isScore := func(field string) bool { _, ok := f.score(field); return ok }
	switch {
	case !grid && position != startWord && (!allDigits(position) || f.after("").read(position) != nil),
		len(scores) != 1 && (len(scores) != f.Columns || len(position) < 3 && !f.spacedMoves(scores) || len(position) == 1),
		slices.ContainsFunc(scores, func(field string) bool { return !isScore(field) }):
		return Reading{}, false
	}
	tail := strings.Join(scores, "")
	mayBeMoves := allDigits(tail) && f.after("").read(tail) == nil
	if grid && mayBeMoves && len(scores) == 1 && !f.scoredGrids { // as canonical notation has it
		r = f.Parse(text)
		r.Note = Note{"grid", fmt.Sprintf("the last %s after the picture is read as a move; if it is a score, use --column 1", tail)}
		return r, true
	}
	f.scoredGrids = f.scoredGrids || grid && !mayBeMoves
	if r = f.Parse(position); mayBeMoves && position != startWord {
		r.Note = Note{"score", fmt.Sprintf("%q is read as the position %s and its score; write %[2]s%s if all of it is moves", text, position, tail)}
		if grid {
			r.Note.Text = fmt.Sprintf("the %s after the picture is read as its score", strings.Join(scores, " "))
		} else if len(splitCells(text)) == 2 && len(position) <= len(tail) {
			r.Note.Text += ", or use --column 2 if " + position + " is an index"
		}
	}
	return r, true
}
