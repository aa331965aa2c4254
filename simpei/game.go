package simpei

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// ID is the game's name in commands and routes.
const ID = "simpei"

// Ending says why a game is over.
type Ending string

// The endings, spelled as in the HTTP API. A game that is still on has "".
const (
	EndedByLine       Ending = "line"
	EndedByRepetition Ending = "repetition"
	EndedByMoveLimit  Ending = "move_limit"
)

// drawingOccurrence is the occurrence of a position that ends the game.
const drawingOccurrence = 3

// Game is a starting position and the moves played from it. It is immutable,
// and implements [game.Game]. Its zero value is a new game.
type Game struct {
	// before is the game one move earlier, which longer games share.
	before   *Game
	last     Move
	position Position
	plies    int
	// repeats counts the earlier occurrences of position.
	repeats int
}

// New returns a game on the empty board.
func New() Game { return Game{} }

// From returns a game that begins with a set-up. A set-up doesn't record
// how it arose, so a position that was won by its last move is open again.
func From(start Position) Game {
	start.won = false
	return Game{position: start}
}

// SideNames returns the colours that the first and the second player play.
func SideNames() [2]string { return [2]string{"Red", "Blue"} }

// ID returns "simpei".
func (Game) ID() string { return ID }

// Position returns the position after the last move.
func (g Game) Position() Position { return g.position }

// Len returns the number of moves played.
func (g Game) Len() int { return g.plies }

// Last returns the last move, and false if there is none.
func (g Game) Last() (Move, bool) { return g.last, g.plies > 0 }

// Setup returns the set-up that the game begins with, or "" for the empty board.
func (g Game) Setup() string {
	if start := g.prefix(0).position; start != (Position{}) {
		return start.String()
	}
	return ""
}

// String returns the canonical notation, which is "start" for a new game.
func (g Game) String() string {
	words := g.Moves()
	if setup := g.Setup(); setup != "" {
		words = slices.Insert(words, 0, setup)
	}
	if len(words) == 0 {
		return startWord
	}
	return strings.Join(words, " ")
}

// Turn returns the side to move, or that would move had the game not ended.
func (g Game) Turn() game.Side { return g.position.Turn() }

// Ending says why the game is over, and is "" while it is on.
func (g Game) Ending() Ending {
	switch {
	case g.position.won:
		return EndedByLine
	case g.repeats+1 >= drawingOccurrence:
		return EndedByRepetition
	case g.plies >= game.MaxMoves:
		return EndedByMoveLimit
	}
	return ""
}

// Result says whether the game is over, and who won.
func (g Game) Result() game.Result {
	if g.position.won || g.Ending() == "" {
		return g.position.Result()
	}
	return game.Drawn
}

// Threatens reports whether the side that has just moved could win at once,
// were it to move again.
func (g Game) Threatens() bool { return g.position.Wins(g.Turn().Other()) != 0 }

// Moves returns the moves played, oldest first.
func (g Game) Moves() []string {
	moves := make([]string, g.plies)
	for ; g.plies > 0; g = *g.before {
		moves[g.plies-1] = g.last.String()
	}
	return moves
}

// Legal returns the legal moves in alphabetical order, and none in a finished game.
func (g Game) Legal() []string {
	if g.Ending() != "" {
		return []string{}
	}
	legal := make([]string, 0, g.position.CountMoves())
	for m := range g.position.Moves() {
		legal = append(legal, m.String())
	}
	slices.Sort(legal)
	return legal
}

// Play returns the game one move later. The move may be in any form that
// [Parse] takes. A refusal is a [*game.Error].
func (g Game) Play(move string) (game.Game, error) {
	m, bad := parseMove(move)
	if bad != nil {
		return nil, g.atNextMove(bad)
	}
	next, err := g.PlayMove(m)
	if err != nil {
		return nil, err
	}
	return next, nil
}

// PlayMove is [Game.Play] for a typed move. With a refusal it returns g unchanged.
func (g Game) PlayMove(m Move) (Game, error) {
	if g.Ending() != "" {
		return g, g.atNextMove(game.OverError(g.Result()))
	}
	if err := g.position.check(m); err != nil {
		return g, g.atNextMove(err)
	}
	position := g.position.Play(m)
	return Game{
		before:   &g,
		last:     m,
		position: position,
		plies:    g.plies + 1,
		repeats:  g.occurrences(position),
	}, nil
}

func (g Game) occurrences(p Position) int {
	for earlier := &g; earlier != nil; earlier = earlier.before {
		if earlier.position == p {
			return earlier.repeats + 1
		}
	}
	return 0
}

// Repeated returns the positions that have stood twice, the latest first. A
// move to one of them draws the game.
func (g Game) Repeated() []Position {
	var repeated []Position
	for earlier := &g; earlier != nil; earlier = earlier.before {
		if earlier.repeats+1 == drawingOccurrence-1 {
			repeated = append(repeated, earlier.position)
		}
	}
	return repeated
}

func (g Game) atNextMove(err *game.Error) *game.Error {
	err.Move = g.plies + 1
	return err
}

// Prefix returns the game after its first n moves, or all of it when it has fewer.
func (g Game) Prefix(n int) game.Game { return g.prefix(n) }

func (g Game) prefix(n int) Game {
	for g.plies > max(n, 0) {
		g = *g.before
	}
	return g
}
