package records

import (
	"strings"
	"unicode"

	"github.com/inarow/inarow/internal/notation"
)

// mostTitleLines is how far a title may be above what it introduces.
const mostTitleLines = 12

// isWordy reports whether text has a word that can't be a run of moves or marks.
func isWordy(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && strings.Trim(word, "abcdefgxo") != "" && word != "pass" && word != "start" || word == "board" {
			return true
		}
	}
	return false
}

// isTitle reports whether a line that is no position introduces what follows: a
// table, a board, a fence or a game's score. Anywhere else it is an error.
func (f *file) isTitle(l line) bool {
	atTop, wordy := f.last.Line == 0, isWordy(l.raw)
	if !atTop && !wordy || notation.IsLink(l.raw) || notation.OpensLiteral(l.content()) && !isTag(l.content()) {
		return false
	}
	above := l
	for i := 1; i <= mostTitleLines; i++ {
		next, ok := f.peek(i, moment)
		switch {
		case !ok || next.err != nil:
			return false
		case f.headerAt(i) != nil:
			return true
		case isFence(next.raw) && !f.fenced || f.opensDiagram(i) || isTag(l.content()) && notation.OpensScore(next.content()):
			if wordy {
				f.caption += l.raw + "\n"
			}
			return wordy
		case next.content() == "" || isRule(next.raw):
		case isWordy(next.raw) && f.Parse(next.content()).Err != nil && (!atTop || !namesColumns(above.raw, next.raw)):
			above = next
		default:
			return atTop && namesColumns(above.raw, next.raw)
		}
	}
	return false
}

// isFooter recognises what pandas and psql print under a table.
func isFooter(text string) bool {
	switch strings.Trim(text, " 0123456789[]()") {
	case "row", "rows":
		return true
	}
	return strings.HasPrefix(text, "[") && strings.Contains(text, " rows x ") ||
		(strings.HasPrefix(text, "Name: ") || strings.HasPrefix(text, "dtype: ")) && strings.Contains(text, "dtype: ")
}

// isTag recognises a line such as [Event "Club night"], above a game's score.
func isTag(text string) bool {
	name, _, _ := strings.Cut(text, ` "`)
	return strings.HasSuffix(text, `"]`) && len(name) > 2 && name[0] == '[' && isWordy(name)
}

// namesColumns recognises a header whose names mean nothing here, by the row under it.
func namesColumns(header, row string) bool {
	delimiter := delimiterOf(header)
	names, cells := split(header, delimiter), split(row, delimiter)
	if delimiter == spaces || len(names) != len(cells) || len(names) < 2 {
		return false
	}
	for i, name := range names {
		if !isWordy(name) && (i > 0 || name != "") {
			return false
		}
	}
	for _, cell := range cells {
		if isNumber(cell) {
			return true
		}
	}
	return false
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// isRule recognises the line under a title, or under a Markdown table's header.
func isRule(text string) bool {
	return strings.Trim(text, " \t|:+-=─│┼") == "" && strings.ContainsAny(text, "-=─")
}
