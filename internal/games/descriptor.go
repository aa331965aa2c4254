// Package games says what the program must know of a game: one [Descriptor].
// Each game's descriptor is in a folder below, and package all lists them. Code
// above this package works with a [Kind], and never asks which game it has.
package games

import (
	"context"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/internal/trainer"
)

// Descriptor describes one game. Its functions are given only positions that
// came from its own Start or Parse.
type Descriptor struct {
	// ID names the game in commands and routes, and Name does for people.
	ID, Name string
	Start    game.Game
	// Parse reads a POSITION in any of the game's notations.
	Parse func(text string) (game.Game, error)
	// SideNames are the colours that the sides play: "Blue" and "Red", in some order.
	SideNames [2]string
	Board     Board
	// Describe fills in the parts of view that depend on the board.
	Describe func(g game.Game, view *View)
	// Players are the levels for people, weakest first.
	Players   []Level
	NewSolver func(Options) (Solver, error)

	// The rest is optional.

	// Ladder is the rungs, weakest first, and RatingsFile is [Ratings] as JSON.
	Ladder      []Level
	RatingsFile string
	Phases      []Phase
	Fair        *Fair
	// Sizes are the other boards that the game is played on.
	Sizes *Family
	// Estimator is set where the solver may not finish. Hints, analyses and reviews
	// then fall back on it, and nothing should wait for an exact value unasked.
	Estimator game.Estimator
	// Score returns v, the value of g or of a move in g, as the game's
	// customary number.
	Score func(g game.Game, v game.Value) int
	// Label returns what follows the position on a line of solve's output, in
	// place of words.
	Label func(g game.Game, q Query, a game.Analysis) string
	// Paths is a quick count of the paths of exactly depth moves from g.
	Paths func(ctx context.Context, g game.Game, depth int) uint64
	// Arrange writes pieces, by cell, as a position that Parse reads or refuses. A
	// game of falling discs needs none.
	Arrange func(pieces map[string]game.Side, turn game.Side) string
	// Size is for a game of falling discs, and gives it every form that package
	// notation knows. Parse then need only read canonical notation.
	Size notation.Size
	// Data is the files that the game asks of package shipped.
	Data    []string
	Lessons []study.Lesson
	Puzzles *study.Source
	// Training needs Puzzles, whose ids are its keys.
	Training *trainer.Source
	Sampling *Sampling
}

// SideName returns the colour that a side plays.
func (d *Descriptor) SideName(side game.Side) string { return d.SideNames[side-1] }

// Board is the shape of a board, for those who draw it, and the words about it.
type Board struct {
	// Rows name the cells, from the top left. The cells of a row that is shorter
	// than the first are hollows, between those of its neighbours.
	Rows [][]string
	// Gravity makes pieces fall, so that a move names only a column.
	Gravity bool
	// HowToMove is for someone with keys and a mouse, and ExampleMoves for
	// someone who types each move.
	HowToMove, ExampleMoves string
	// Notes word each [Note]'s code, given the side's name and the cells.
	Notes map[string]string
}

// Hollow reports whether a row is of hollows.
func (b Board) Hollow(row int) bool { return len(b.Rows[row]) < len(b.Rows[0]) }
