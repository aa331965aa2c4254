package catalog

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// color is a side's name, and the terminal's code for it.
type color struct{ name, sgr string }

var (
	blue = color{"Blue", "1;94"}
	red  = color{"Red", "1;91"}

	// pieceLetters tell the sides apart without colour.
	pieceLetters = [2]string{"x", "o"}
)

const (
	sgrFaint  = "2"
	sgrYellow = "1;93"
)

// Draw returns the board as lines of plain text. The first player is x and the
// second o. The last move is in (round) brackets, and winning pieces are
// capitals in [square] ones.
func (k *Game) Draw(g game.Game) string {
	return k.rules.draw(k.View(g), painter{sides: k.sides})
}

// DrawInColor is Draw for a terminal.
func (k *Game) DrawInColor(g game.Game) string {
	return k.rules.draw(k.View(g), painter{sides: k.sides, colored: true})
}

// painter draws the parts that both boards have.
type painter struct {
	sides   [2]color
	colored bool
}

func (p painter) paint(sgr, text string) string {
	if !p.colored {
		return text
	}
	return "\x1b[" + sgr + "m" + text + "\x1b[0m"
}

// cell draws a cell, three characters wide.
func (p painter) cell(view View, name, empty string) string {
	side, taken := view.Pieces[name]
	if !taken {
		return " " + p.paint(sgrFaint, empty) + " "
	}
	letter, sgr := pieceLetters[side-1], p.sides[side-1].sgr
	switch {
	case slices.Contains(view.Winning, name):
		return p.paint(sgrYellow, "[") + p.paint(sgr, strings.ToUpper(letter)) + p.paint(sgrYellow, "]")
	case view.Last != nil && view.Last.To == name:
		return "(" + p.paint(sgr, letter) + ")"
	}
	return " " + p.paint(sgr, letter) + " "
}
