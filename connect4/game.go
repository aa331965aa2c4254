package connect4

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// Game is a starting position and the moves played from it. It implements
// [game.Game]. The zero value is a new game, and equal games compare equal.
type Game struct {
	start, now Position
	played     [Columns * Rows]Column
}

var _ game.Game = Game{}

// New returns a game on the empty board.
func New() Game { return Game{} }

// From returns a game that starts at p, with no history.
func From(p Position) Game { return Game{start: p, now: p} }

// SideNames returns the colours that the first and the second player play.
func SideNames() [2]string { return [2]string{"Blue", "Red"} }

// ID returns "connect4".
func (Game) ID() string { return ID }

// Position returns the board as it stands.
func (g Game) Position() Position { return g.now }

// Setup returns the picture grid that the game starts from, or "" if it starts
// on the empty board.
func (g Game) Setup() string {
	if g.start == (Position{}) {
		return ""
	}
	return g.start.String()
}

// String returns the canonical notation: "start", the moves, or a picture grid
// and the moves after it.
func (g Game) String() string {
	if g == New() {
		return startWord
	}
	return strings.TrimSpace(g.Setup() + " " + strings.Join(g.Moves(), ""))
}

// Turn returns the side to move, or that would move had the game not ended.
func (g Game) Turn() game.Side { return g.now.Turn() }

// Result says whether the game is over, and who won.
func (g Game) Result() game.Result { return g.now.Result() }

// Threatens reports whether the side that has just moved could win at once,
// were it to move again.
func (g Game) Threatens() bool {
	return board.Completions(g.now.mover^g.now.occupied)&board.Playable(g.now.occupied) != 0
}

// Columns returns the moves played, oldest first.
func (g Game) Columns() []Column { return slices.Clone(g.played[:g.Len()]) }

// Moves returns the moves played in their notation, oldest first.
func (g Game) Moves() []string {
	moves := make([]string, g.Len())
	for i := range moves {
		moves[i] = g.played[i].String()
	}
	return moves
}

// Last returns the cell that the last move filled, and false before any move.
func (g Game) Last() (Cell, bool) {
	if g.Len() == 0 {
		return 0, false
	}
	c := g.played[g.Len()-1]
	return CellAt(c, g.now.Height(c)-1), true
}

// Legal returns the columns with room, and none in a finished game.
func (g Game) Legal() []string {
	legal := make([]string, 0, Columns)
	if g.Result() != game.Ongoing {
		return legal
	}
	for c := range Column(Columns) {
		if g.now.CanPlay(c) {
			legal = append(legal, c.String())
		}
	}
	return legal
}

// Play returns the game one move later. The move is a column's number or
// letter. A refusal is a [*game.Error], and comes with the game as it was.
func (g Game) Play(move string) (game.Game, error) {
	column, err := parser.ColumnOf(g.Len()+1, move)
	if err != nil {
		return g, err
	}
	return g.Drop(Column(column))
}

// Drop is [Game.Play] for a typed column.
func (g Game) Drop(c Column) (Game, error) {
	number := g.Len() + 1
	if number == 1 {
		if err := g.start.Validate(); err != nil {
			return g, err
		}
	}
	switch {
	case g.Result() != game.Ongoing:
		over := game.OverError(g.Result())
		over.Move = number
		return g, over
	case c >= Columns:
		return g, shape.NoSuchColumn(number, int(c)+1)
	case !g.now.CanPlay(c):
		return g, notation.ColumnFull(number, int(c)+1)
	}
	g.played[number-1] = c
	g.now = g.now.Play(c)
	return g, nil
}

// Prefix returns the game after its first n moves, or all of it when it has
// fewer.
func (g Game) Prefix(n int) game.Game {
	prefix := From(g.start)
	for i := range min(n, g.Len()) {
		prefix.played[i] = g.played[i]
		prefix.now = prefix.now.Play(g.played[i])
	}
	return prefix
}

// Len returns the number of moves played, which leaves out a grid's discs.
func (g Game) Len() int { return g.now.Plies() - g.start.Plies() }
