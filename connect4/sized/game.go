package sized

import (
	"strconv"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// Game is a starting position and the moves played from it. It implements
// [game.Game], and equal games compare equal. The zero value has no board, and
// so is over.
type Game struct {
	start, now Position
	played     string // a digit from 1 for each move
}

var _ game.Game = Game{}

// New returns a game on the empty board of a size, or refuses the size.
func New(size Size) (Game, error) {
	empty, err := Empty(size)
	return From(empty), err
}

// From returns a game that starts at p, with no history.
func From(p Position) Game { return Game{start: p, now: p} }

// PositionOf returns the board of a [Game] or of a [connect4.Game], and false
// for any other.
func PositionOf(g game.Game) (Position, bool) {
	switch g := g.(type) {
	case Game:
		return g.now, true
	case connect4.Game:
		mover, occupied := g.Position().Bitboards()
		p := Position{columns: connect4.Columns, rows: connect4.Rows, inARow: 4, played: uint8(g.Position().Plies())}
		_, p.won = g.Result().Winner()
		for column := range connect4.Columns {
			p.discs[p.played&1][column] = uint16(uint8(mover >> (8 * column)))
			p.discs[^p.played&1][column] = uint16(uint8((mover ^ occupied) >> (8 * column)))
		}
		return p, true
	default:
		return Position{}, false
	}
}

// Parse reads a game of a size, in any of the forms that [connect4.Parse] reads.
// A Kaggle configuration for another size is refused.
func Parse(size Size, text string) (Game, error) {
	g, err := New(size)
	if err != nil {
		return g, err
	}
	r := g.parser().Parse(text)
	if read, ok := r.Game.(Game); ok {
		g = read
	}
	return g, r.Err
}

func (g Game) parser() notation.Parser {
	return notation.Parser{Game: g.ID(), Size: g.shape(), Rules: g.readCanonical}
}

func (g Game) shape() notation.Size { return g.now.Size().shape() }

// readCanonical reads columns from 1, after a picture and a space if there is
// one. The game g is a new one.
func (g Game) readCanonical(text string) (game.Game, error) {
	if strings.Contains(text, "/") {
		picture, moves, _ := strings.Cut(text, " ")
		start, err := g.start.with(picture)
		if err != nil {
			return g, err
		}
		g, text = From(start), moves
	}
	var err error
	for i := 0; i < len(text) && err == nil; i++ {
		g, err = g.Drop(int(text[i]) - '1')
	}
	return g, err
}

// ID returns the id of the game's size, such as "connect4-8x7".
func (g Game) ID() string { return g.now.Size().String() }

// Position returns the board as it stands.
func (g Game) Position() Position { return g.now }

// Setup returns the picture that the game starts from, or "" if it starts on
// the empty board.
func (g Game) Setup() string {
	if g.start.Plies() == 0 {
		return ""
	}
	return g.start.String()
}

// String returns the canonical notation: "start", the moves, or a picture and
// the moves after it.
func (g Game) String() string {
	if g.now.Plies() == 0 {
		return "start"
	}
	return strings.TrimSpace(g.Setup() + " " + g.played)
}

// Turn returns the side to move, or that would move had the game not ended.
func (g Game) Turn() game.Side { return g.now.Turn() }

// Result says whether the game is over, and who won.
func (g Game) Result() game.Result { return g.now.Result() }

// Len returns the number of moves played, which leaves out a picture's discs.
func (g Game) Len() int { return len(g.played) }

// Moves returns the moves played, oldest first.
func (g Game) Moves() []string { return strings.Split(g.played, "") }

// Legal returns the columns with room, and none in a finished game.
func (g Game) Legal() []string {
	legal := []string{}
	for column := range int(g.now.columns) {
		if !g.now.won && g.now.CanPlay(column) {
			legal = append(legal, Move(column))
		}
	}
	return legal
}

// Move returns the notation of a move in a column: "1" for column 0.
func Move(column int) string { return strconv.Itoa(column + 1) }

// Threatens reports whether the side that has just moved could win at once,
// were it to move again.
func (g Game) Threatens() bool {
	for column := range int(g.now.columns) {
		if g.now.IsThreat(g.Turn().Other(), g.now.Landing(column)) {
			return true
		}
	}
	return false
}

// Play returns the game one move later. The move is a column's number or
// letter. A refusal is a [*game.Error], and comes with the game as it was.
func (g Game) Play(move string) (game.Game, error) {
	column, err := notation.Parser{Size: g.shape()}.ColumnOf(g.Len()+1, move)
	if err != nil {
		return g, err
	}
	return g.Drop(column)
}

// Drop is [Game.Play] for a column that counts from 0.
func (g Game) Drop(column int) (Game, error) {
	switch number := g.Len() + 1; {
	case g.Result() != game.Ongoing:
		over := game.OverError(g.Result())
		over.Move = number
		return g, over
	case !g.now.has(column):
		return g, g.shape().NoSuchColumn(number, column+1)
	case !g.now.CanPlay(column):
		return g, notation.ColumnFull(number, column+1)
	}
	return Game{g.start, g.now.Play(column), g.played + Move(column)}, nil
}

// Prefix returns the game after its first n moves, or all of it when it has
// fewer.
func (g Game) Prefix(n int) game.Game {
	prefix := Game{g.start, g.start, g.played[:min(max(n, 0), g.Len())]}
	for _, digit := range prefix.played {
		prefix.now = prefix.now.Play(int(digit - '1'))
	}
	return prefix
}
