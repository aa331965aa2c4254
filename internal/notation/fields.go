package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inarow/inarow/game"
)

// delimiters part a spreadsheet's cells. All but the bar may also part moves.
const delimiters = ",;\t|"

// The scores that solvers give to a full column.
var fullColumn = []int{-1000, 100}

func splitFields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(delimiters, r) })
}

// parseFields reads moves, unless the line is a table's row that has more than moves.
func (p Parser) parseFields(text string) Reading {
	text = dropLabel(text)
	if fields := splitFields(text); len(fields) > 1 {
		text = fields[0] + p.dropScoresAfter(fields[0], text[strings.Index(text, fields[0])+len(fields[0]):])
	}
	if cells := splitCells(text); isIndexed(cells) {
		return refused(whichColumn(text, cells))
	}
	moves, _ := cutPrefixFold(text, startWord)
	r := p.parseMoves("", moves)
	switch cells := splitCells(text); {
	case r.Err == nil:
	case isRounded(text):
		return refused(badNotation(0, text, "%s is a number that a spreadsheet has rounded, and its moves are lost: keep that column as text", excerpt(text)))
	case game.CodeOf(r.Err) == game.CodeBadNotation && len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool {
		return len(cell) > 2 && allDigits(cell)
	}):
		return refused(whichColumn(text, cells))
	}
	return r
}

// dropLabel takes off the "Game 3:", "3:" or "moves =" that a log puts before a game.
func dropLabel(text string) string {
	at := strings.IndexAny(text, ":=")
	if at > 0 && (isPositionName(strings.TrimRight(text[:at], " 0123456789")) || allDigits(text[:at]) && strings.HasPrefix(text[at:], ": ")) {
		return strings.TrimSpace(text[at+1:])
	}
	return text
}

func isRounded(text string) bool {
	_, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil && strings.Contains(strings.ToLower(text), "e+")
}

func splitCells(text string) []string {
	cells := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(delimiters, r) })
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// isIndexed recognises "1,4455". Moves come singly or in equal groups, so a longer
// number after the first is another column.
func isIndexed(cells []string) bool {
	return len(cells) > 1 && allDigits(cells[0]) &&
		slices.ContainsFunc(cells[1:], func(cell string) bool { return allDigits(cell) && len(cell) > len(cells[0]) })
}

func whichColumn(text string, cells []string) error {
	const mostChoices = 8
	var choices []string
	longest := 0
	for i, cell := range cells {
		if i < mostChoices {
			choices = append(choices, strconv.Itoa(i+1))
		}
		if allDigits(cell) && (len(cell) >= len(cells[longest]) || !allDigits(cells[longest])) {
			longest = i
		}
	}
	return Ambiguous(OptionColumn, choices,
		"%q looks like a table's row: say which column has the position, as in --column %d, or write the moves without separators",
		excerpt(text), longest+1)
}

// score reads one of Pascal Pons's scores.
func (s Size) score(field string) (n int, ok bool) {
	n, err := strconv.Atoi(field)
	most := (s.Cells()+1)/2 + 1 - s.Line
	return n, err == nil && -most <= n && n <= most
}

// cutColumnScores splits a line that is shaped as solve -a prints one. Any other has
// no scores.
func (s Size) cutColumnScores(line string) (moves string, scores []string) {
	if strings.Count(line, " ") < s.Columns {
		return "", nil
	}
	fields := strings.Split(strings.TrimSpace(line), " ")
	if len(fields) != s.Columns+1 || fields[0] != startWord && !allDigits(fields[0]) {
		return "", nil
	}
	for _, field := range fields[1:] {
		if n, ok := s.score(field); !ok && !slices.Contains(fullColumn, n) {
			return "", nil
		}
	}
	return fields[0], fields[1:]
}

// dropScores is dropScoresAfter for what follows a picture, which may open with moves.
func (p Parser) dropScores(rest string) string {
	if fields := splitFields(rest); len(fields) == 2 || len(fields) == p.Columns+1 {
		moves := fields[0]
		return " " + moves + p.dropScoresAfter(moves, rest[strings.Index(rest, moves)+len(moves):])
	}
	return p.dropScoresAfter("", rest)
}

// dropScoresAfter returns "" if what follows a position is a solver's answer that
// can't be moves: a negative score, or a score for each column.
func (p Parser) dropScoresAfter(position, rest string) string {
	scores := splitFields(rest)
	if len(scores) != 1 && len(scores) != p.Columns || position != "" && position != startWord && !allDigits(position) {
		return rest
	}
	negative, even := false, true
	for i, field := range scores {
		n, ok := p.score(field)
		if !ok && (len(scores) == 1 || !slices.Contains(fullColumn, n)) {
			return rest
		}
		negative = negative || n < 0
		short := i == len(scores)-1 && len(field) < len(position)
		even = even && (len(field) == len(position) || short) && p.after("").read(field) == nil
	}
	// Single moves, or pairs of them, may happen to fill as many fields. With a
	// stray 0 or 8 among them, they are still moves, and are refused as such.
	single := len(position) == 1 && !slices.ContainsFunc(scores, func(field string) bool { return len(field) > 1 })
	if negative || len(scores) > 1 && !even && !single && !p.spacedMoves(scores) {
		return ""
	}
	return rest
}

// spacedMoves reports whether scores are all single columns. That
// is how a client adds moves, so only a file takes them for scores.
func (p Parser) spacedMoves(scores []string) bool {
	return !slices.ContainsFunc(scores, func(field string) bool { return len(field) > 1 || p.after("").read(field) != nil })
}
