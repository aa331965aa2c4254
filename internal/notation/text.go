package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// isSeparator reports whether r may stand between moves. That includes the comma
// and the long-vowel mark, which a Japanese keyboard gives for "," and "-".
func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;-、､ー", r) || r > unicode.MaxASCII && unicode.Is(unicode.Dash, r)
}

// narrow turns full-width characters and the minus sign into ASCII, and drops what
// makes a character an emoji or a keycap.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		case r == '−':
			return '-'
		case r == '\ufe0e' || r == '\ufe0f' || r == '\u20e3':
			return -1
		}
		return r
	}, text)
}

// excerpt keeps a message short, however long the input that it quotes.
func excerpt(text string) string {
	if short := fmt.Sprintf("%.20s", text); short != text {
		return short + "…"
	}
	return text
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func allDigits(text string) bool { return text != "" && leadingDigits(text) == text }

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, isDigit))]
}

func cutPrefixFold(text, prefix string) (rest string, found bool) {
	if len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
		return text[len(prefix):], true
	}
	return text, false
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) && !unicode.Is(unicode.So, r) })
}

// atoi returns 0 for what is no number.
func atoi(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
