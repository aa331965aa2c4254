package records

import (
	"encoding/csv"
	"errors"
	"strings"
)

// spaces is the delimiter of a table that is only lined up, as pandas prints one.
const spaces = ' '

// delimiterOf returns the delimiter that a line has most of, outside quotes.
func delimiterOf(text string) rune {
	var unquoted strings.Builder
	for i, part := range strings.Split(text, `"`) {
		if i%2 == 0 {
			unquoted.WriteString(part)
		}
	}
	best, most := rune(spaces), 0
	for _, delimiter := range "\t;,|，" {
		if n := strings.Count(strings.TrimSpace(unquoted.String()), string(delimiter)); n > most {
			best, most = delimiter, n
		}
	}
	return best
}

func split(text string, delimiter rune) []string {
	fields, _ := splitQuoted(text, delimiter)
	return fields
}

// splitQuoted also reports whether a quoted cell goes on in the next line.
func splitQuoted(text string, delimiter rune) (fields []string, open bool) {
	if delimiter == spaces {
		text = strings.Join(strings.Fields(text), " ")
	} else if trimmed := strings.TrimSpace(text); delimiter == '|' && strings.HasPrefix(trimmed, "|") { // as in Markdown
		text = strings.TrimSuffix(trimmed[1:], "|")
	}
	if fields = strings.Split(text, string(delimiter)); strings.Contains(text, `"`) {
		read := func(lazy bool) ([]string, error) {
			reader := csv.NewReader(strings.NewReader(strings.TrimRight(text, " ")))
			reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, lazy, delimiter != '\t'
			return reader.Read()
		}
		quoted, err := read(false)
		if open = errors.Is(err, csv.ErrQuote) && strings.Count(text, `"`)%2 == 1; err != nil {
			quoted, err = read(true)
		}
		if err == nil {
			fields = quoted
		}
	}
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields, open
}
