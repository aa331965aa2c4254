package notation

import (
	"slices"
	"strings"
)

// IsStatus reports whether a line under a board says whose turn it is, or how the
// game ended.
func IsStatus(line string) bool {
	said := words(strings.ToLower(narrow(line)))
	return len(said) > 1 && (saysTurn(said) || slices.ContainsFunc(said, func(word string) bool {
		return slices.Contains([]string{"won", "wins", "winner", "draw"}, word)
	})) && !strings.ContainsAny(line, "/{\t") && !isDigit(rune(said[0][0]))
}

func saysTurn(said []string) bool {
	text := " " + strings.Join(said, " ") + " "
	return slices.ContainsFunc([]string{" to move ", " to play ", " turn ", " next player ", " current player ", " s move "},
		func(phrase string) bool { return strings.Contains(text, phrase) })
}

// toMove returns the one of two marks that a caption says is to move, or "". A
// number names a side only after "player": "turn 2" counts moves.
func toMove(caption string, one, other mark) (mover mark) {
	for line := range strings.Lines(strings.ToLower(caption)) {
		said := words(line)
		if !saysTurn(said) {
			continue
		}
		for i, word := range said {
			for _, m := range [...]mark{one, other} {
				if !m.isCalled(word) || m.isNumber() && (i == 0 || said[i-1] != "player" || strings.Contains(line, "-"+word)) {
					continue
				}
				if mover != "" && mover != m {
					return ""
				}
				mover = m
			}
		}
	}
	return mover
}
