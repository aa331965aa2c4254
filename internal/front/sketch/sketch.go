// Package sketch draws a board as lines of text.
package sketch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
)

// The terminal's codes.
const (
	sgrFaint  = "2"
	sgrYellow = "1;93"
)

var sgrSides = map[string]string{"Blue": "1;94", "Red": "1;91"}

// Board draws g. The first player is x and the second o. The last move is in
// (round) brackets, and winning pieces are capitals in [square] ones.
func Board(kind *games.Kind, g game.Game, colored bool) string { return Marked(kind, g, colored, nil) }

// Marked is Board with a character of its own in each of some empty cells.
func Marked(kind *games.Kind, g game.Game, colored bool, marks map[string]string) string {
	p, text := painter{kind, kind.View(g), colored, marks}, ""
	if kind.Board.Gravity {
		text = p.columns()
	} else {
		text = p.points()
	}
	if hand := p.view.Hand; hand != nil && hand[0]+hand[1] > 0 {
		text += fmt.Sprintf("In hand: %s %d, %s %d\n", kind.SideName(game.First), hand[0], kind.SideName(game.Second), hand[1])
	}
	return text
}

type painter struct {
	*games.Kind
	view    games.View
	colored bool
	marks   map[string]string
}

func (p painter) columns() string {
	var text strings.Builder
	edge := p.paint(sgrFaint, "|")
	for _, row := range p.Board.Rows {
		text.WriteString(edge + strings.Join(p.cells(row, "."), "") + edge + "\n")
	}
	for column := range p.Board.Rows[0] {
		fmt.Fprintf(&text, "%3d", column+p.Notation.FirstColumn())
	}
	return text.String() + "\n"
}

// points puts the points' names beside the board, since on it they could be
// taken for pieces.
func (p painter) points() string {
	var text strings.Builder
	for y, row := range p.Board.Rows {
		edge, empty, between, indent := "", "+", "---", ""
		if p.Board.Hollow(y) {
			edge, empty, between, indent = " | ", ".", " | ", "  "
		}
		edge = p.paint(sgrFaint, edge)
		fmt.Fprint(&text, edge, strings.Join(p.cells(row, empty), p.paint(sgrFaint, between)), edge,
			"    ", indent, p.paint(sgrFaint, strings.Join(row, "   ")), "\n")
	}
	return text.String()
}

func (p painter) paint(sgr, text string) string {
	if !p.colored {
		return text
	}
	return "\x1b[" + sgr + "m" + text + "\x1b[0m"
}

// cells draws a row's cells, each three characters wide.
func (p painter) cells(row []string, empty string) (cells []string) {
	for _, name := range row {
		side, taken := p.view.Pieces[name]
		if !taken {
			cells = append(cells, " "+cmp.Or(p.marks[name], p.paint(sgrFaint, empty))+" ")
			continue
		}
		left, letter, right := " ", words.Letters[side], " "
		switch {
		case slices.Contains(p.view.Winning, name):
			left, letter, right = p.paint(sgrYellow, "["), strings.ToUpper(letter), p.paint(sgrYellow, "]")
		case p.view.Last != nil && p.view.Last.To == name:
			left, right = "(", ")"
		}
		cells = append(cells, left+p.paint(sgrSides[p.SideName(side)], letter)+right)
	}
	return cells
}
