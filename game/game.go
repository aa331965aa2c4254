// Package game holds what Four in a Row and Simpei have in common: sides,
// results, exact values, players and errors.
//
// Code written against it plays either game. Moves cross this package as text
// in the game's canonical notation; each game's own package also has typed
// moves and positions for inner loops.
package game

// MaxMoves is the length at which any game is a draw.
const MaxMoves = 2000

// Side is one of the two players.
type Side uint8

// The sides are numbered as in set-ups and in the HTTP API.
const (
	First  Side = 1
	Second Side = 2
)

// Other returns the opponent of s.
func (s Side) Other() Side { return First + Second - s }

// String returns "first" or "second", and "none" for any other value.
func (s Side) String() string {
	switch s {
	case First:
		return "first"
	case Second:
		return "second"
	default:
		return "none"
	}
}

// Result says whether a game is over, and who won.
type Result string

// The results, spelled as in the HTTP API.
const (
	Ongoing   Result = "ongoing"
	FirstWon  Result = "first"
	SecondWon Result = "second"
	Drawn     Result = "draw"
)

// WonBy returns the result of a game that s has won.
func WonBy(s Side) Result {
	if s == First {
		return FirstWon
	}
	return SecondWon
}

// Winner returns the side that won, and false for a draw or an unfinished game.
func (r Result) Winner() (Side, bool) {
	switch r {
	case FirstWon:
		return First, true
	case SecondWon:
		return Second, true
	default:
		return 0, false
	}
}

// Game is a starting position and the moves played from it. It is immutable,
// so it can be kept and shared between goroutines.
type Game interface {
	// ID names the game: "connect4" or "simpei".
	ID() string
	// String returns the canonical notation, which is "start" for a new game.
	String() string
	// Turn returns the side to move, or that would move had the game not ended.
	Turn() Side
	// Result says whether the game is over, and who won.
	Result() Result
	// Len returns the number of moves played.
	Len() int
	// Moves returns the moves played, oldest first.
	Moves() []string
	// Legal returns the legal moves in alphabetical order, and none in a
	// finished game.
	Legal() []string
	// Play returns the game one move later. The move may be in any form that
	// the game's notation accepts. A refusal is an *Error.
	Play(move string) (Game, error)
	// Prefix returns the game after its first n moves, or all of it when it
	// has fewer.
	Prefix(n int) Game
}
