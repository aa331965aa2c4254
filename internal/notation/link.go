package notation

import (
	"net/url"
	"strings"
	"unicode"
)

// IsLink reports whether a line holds an address, or the query of one. Unlike
// other lines, it may have a # that opens no comment.
func IsLink(text string) bool {
	if !strings.ContainsAny(text, "=:") {
		return false
	}
	_, found := queryOf(text)
	return found || strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

// queryOf returns the query that has a pos, in a link's address or its fragment.
func queryOf(text string) (query string, found bool) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == '"' || r == '<' }) {
		if strings.HasPrefix(word, "#") && !strings.HasPrefix(word, "#/") {
			break
		}
		if _, target, markdown := strings.Cut(word, "]("); markdown {
			word = target
		}
		for part := range strings.FieldsFuncSeq(strings.ReplaceAll(word, "&amp;", "&"), func(r rune) bool { return r == '?' || r == '#' }) {
			if strings.HasPrefix(part, "pos=") || strings.Contains(part, "&pos=") {
				return part, true
			}
		}
	}
	return "", false
}

func (p Parser) parseLink(text string) Reading {
	query, found := queryOf(text)
	if !found {
		return refused(badNotation(0, text, "this link has no position: there is no pos= in it"))
	}
	// Only a link that a terminal or a browser has decoded has a space in it.
	if _, rest, _ := strings.Cut(text, query); strings.Trim(rest, " "+p.symbols()) == "" {
		query += rest
	}
	values := map[string]string{}
	for pair := range strings.SplitSeq(trimPunctuation(query), "&") {
		name, escaped, _ := strings.Cut(pair, "=")
		value, err := url.QueryUnescape(escaped)
		if err != nil && name == "pos" {
			return refused(badNotation(0, escaped, "this link's pos is damaged: %v", err))
		}
		values[name] = value
	}
	if err := p.checkGame(values["game"]); err != nil {
		return refused(err)
	}
	if values[OptionZeroBased] == "true" {
		p.Base = FromZero
	} else if strings.Contains(text, "#/") { // the page's own
		p.Base = FromOne
	}
	if pos := values["pos"]; IsLink(pos) {
		return refused(badNotation(0, pos, "this link's pos is another link"))
	}
	p.Column = ""
	return p.Parse(values["pos"])
}

func (p Parser) symbols() string {
	if p.Columns == 0 {
		return "ABCDEFGHIJKLMNOPQRSTUVWXYZ()>,-"
	}
	return "0123456789"
}

// trimPunctuation takes off what a sentence, a mail or Markdown puts after a link.
// A position may itself end with a fling's bracket, or with a picture's dots.
func trimPunctuation(query string) string {
	for {
		trimmed := strings.TrimRight(query, ",;:!'>*]。")
		switch lower := strings.ToLower(trimmed); {
		case strings.HasSuffix(trimmed, ")") && strings.Count(trimmed, ")") > strings.Count(trimmed, "("),
			strings.HasSuffix(trimmed, ".") && !endsWithRow(strings.ReplaceAll(lower, "%2f", "/")):
			query = trimmed[:len(trimmed)-1]
		default:
			return trimmed
		}
	}
}

// endsWithRow reports whether text ends with a row of a picture that is no longer
// than the row before it.
func endsWithRow(text string) bool {
	rows := strings.Split(text, "/")
	return len(rows) > 2 && len(rows[len(rows)-1]) <= len(rows[len(rows)-2])
}
