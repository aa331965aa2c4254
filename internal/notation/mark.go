package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mark is what a cell holds, however it was drawn: R, red and 🔴 are all "red".
type mark string

const (
	blank       mark = " "
	dot         mark = "."
	blueOrBlack mark = "b"
)

var colourNames = []mark{"red", "yellow", "blue", "black", "white", "green", "orange", "purple"}

var markSymbols = []struct {
	mark    mark
	symbols string
}{
	{dot, ".·•∙⋅・?□▫◻"}, {"-", "-–—➖"}, {"_", "_"}, {"*", "*"}, {"0", "0"}, {"1", "1"}, {"2", "2"},
	{"x", "x×✕✖❌❎х"}, {"o", "o⭕〇о"}, {"a", "a"}, {blueOrBlack, "b"}, {"e", "e"}, {"@", "@"},
	{"red", "r🔴🟥赤"}, {"yellow", "y🟡🟨黄"}, {"blue", "🔵🟦青"}, {"green", "🟢🟩"}, {"orange", "🟠🟧"}, {"purple", "🟣🟪"},
	{"black", "●⚫⬛⬤◼■"}, {"white", "w○◯⚪⬜"},
}

var marksBySymbol = func() map[rune]mark {
	marks := map[rune]mark{}
	for _, entry := range markSymbols {
		for _, symbol := range entry.symbols {
			marks[symbol] = entry.mark
		}
	}
	return marks
}()

func symbolMark(symbol rune) (mark, bool) {
	m, ok := marksBySymbol[unicode.ToLower(symbol)]
	return m, ok
}

// markOf reads one cell: a symbol, a colour's name, or a number such as 1.0.
func markOf(text string) (mark, bool) {
	text = strings.TrimSpace(text)
	if symbol, size := utf8.DecodeRuneInString(text); text == "" {
		return blank, true
	} else if size == len(text) {
		return symbolMark(symbol)
	}
	if unsigned := strings.TrimLeft(text, "+-"); len(leadingDigits(unsigned)) == 1 && (len(unsigned) == 1 || unsigned[1] == '.') {
		number, err := strconv.ParseFloat(text, 64)
		m, ok := numberMark(number)
		return m, ok && err == nil
	}
	name := mark(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(text), "_circle"), "_square")) // as chats spell emoji
	if slices.Contains([]mark{"none", "null", "nan", "empty", "blank"}, name) {
		return dot, true
	}
	return name, slices.Contains(colourNames, name)
}

func numberMark(number float64) (mark, bool) {
	if number != math.Trunc(number) || number < -1 || number > 2 {
		return "", false
	}
	return [...]mark{"-1", "0", "1", "2"}[int(number)+1], true
}

// isEmpty reports whether m is an empty cell on any board.
func (m mark) isEmpty() bool { return m == blank || m == dot || m == "-" || m == "_" || m == "0" }

// mayBeEmpty reports whether m is an empty cell on some boards, and a disc on others.
func (m mark) mayBeEmpty() bool {
	return slices.Contains([]mark{"white", "black", "blue", blueOrBlack, "o", "e", "*"}, m)
}

func (m mark) isNumber() bool { return m == "-1" || allDigits(string(m)) }

// isCalled reports whether a user would call m by a name or a symbol.
func (m mark) isCalled(text string) bool {
	named, ok := markOf(narrow(text))
	initial := func(short, long mark) bool { return short == blueOrBlack && (long == "blue" || long == "black") }
	return ok && (named == m || initial(named, m) || initial(m, named))
}
