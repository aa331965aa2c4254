package datafile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	endOfFileMark = '\x1a' // DOS tools still append it
	separators    = ",;|"
)

// quotePairs are the quotes of programs and of word processors.
var quotePairs = [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"«", "»"}, {"「", "」"}}

var spreadsheetErrors = []string{"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!"}

// Visible turns unusual spaces into plain ones, and drops what can't be seen.
func Visible(text string) string { return strings.Map(plainSpace, text) }

// Uncomment returns a line without its comment.
func Uncomment(text string) string {
	if at := commentStart(text); at >= 0 {
		return text[:at]
	}
	return text
}

// Clean strips what surrounds a line's content, and its comment.
func Clean(text string) string {
	text = Visible(text)
	// Each layer may hide another: a spreadsheet quotes a line that has a
	// comment, and pads it with empty cells.
	for range 3 {
		before := text
		if text = Uncomment(text); isSeparatorHint(text) {
			return ""
		}
		text = unquote(strings.Trim(text, " \t"+separators))
		if text == before {
			break
		}
	}
	return strings.Trim(text, " \t")
}

func plainSpace(r rune) rune {
	switch {
	case r == endOfFileMark:
		return -1
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // byte-order marks and zero-width spaces
		return -1
	}
	return r
}

// commentStart returns the index of the first # outside double quotes, or -1. A row
// that opens with a spreadsheet's error has none, or it would vanish without a word.
func commentStart(text string) int {
	if strings.HasPrefix(text, "#") && slices.ContainsFunc(spreadsheetErrors, func(cell string) bool { return strings.HasPrefix(text, cell) }) {
		return -1
	}
	quoted := false
	for i := range len(text) {
		switch {
		case text[i] == '"':
			quoted = !quoted
		case text[i] == '#' && !quoted:
			return i
		}
	}
	return -1
}

// isSeparatorHint recognises Excel's "sep=;" line.
func isSeparatorHint(text string) bool {
	const hint = "sep="
	return len(text) == len(hint)+1 && strings.EqualFold(text[:len(hint)], hint)
}

// unquote removes the quotes round a line, or round each of its cells. Quotes
// inside JSON stay.
func unquote(text string) string {
	for _, pair := range quotePairs {
		inner, opened := strings.CutPrefix(text, pair[0])
		inner, closed := strings.CutSuffix(inner, pair[1])
		if opened && closed && strings.HasPrefix(inner, "{") {
			return strings.NewReplacer(`""`, `"`, `\"`, `"`).Replace(inner)
		}
		if opened && strings.Contains(text[len(pair[0]):], pair[1]) {
			return strings.ReplaceAll(strings.ReplaceAll(text, pair[0], ""), pair[1], "")
		}
	}
	return text
}
