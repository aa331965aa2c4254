package catalog

import (
	"context"
	"fmt"

	"github.com/inarow/inarow/game"
)

// Game is one kind of game: its notation, levels, solver and board. Its methods
// take only positions that came from its own Start or Parse.
type Game struct {
	// ID names the game in commands and routes, and Name does for people.
	ID, Name string

	start    game.Game
	sides    [2]color
	levels   []level
	rules    rules
	solution solution
}

// rules is what front ends need of a game beyond game.Game.
type rules interface {
	parse(text string) (game.Game, error)
	// recordReader returns a function for the lines of one data file, in order.
	recordReader() func(line string) Record
	// describe fills in the parts of view that depend on the board.
	describe(g game.Game, view *View)
	draw(view View, p painter) string
	perft(ctx context.Context, g game.Game, depth int) uint64
}

// Start returns a new game.
func (k *Game) Start() game.Game { return k.start }

// Parse reads a POSITION in any of the game's notations.
func (k *Game) Parse(text string) (game.Game, error) { return k.rules.parse(text) }

// SideName returns the colour that a side plays, as in "Blue".
func (k *Game) SideName(side game.Side) string { return k.sides[side-1].name }

// Status says who is to move, or how the game ended.
func (k *Game) Status(g game.Game) string {
	if g.Result() == game.Ongoing {
		return k.label(g.Turn()) + " to move"
	}
	if winner, ok := g.Result().Winner(); ok {
		return k.label(winner) + " won"
	}
	switch k.View(g).Ending {
	case EndingRepetition:
		return "Draw by repetition"
	case EndingMoveLimit:
		return fmt.Sprintf("Draw after %d moves", game.MaxMoves)
	default:
		return "Draw: the board is full"
	}
}

func (k *Game) label(side game.Side) string {
	return fmt.Sprintf("%s (%s)", k.SideName(side), pieceLetters[side-1])
}
