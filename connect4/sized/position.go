package sized

import (
	"math/bits"

	"github.com/inarow/inarow/game"
)

// Position is the discs on a board. Equal boards compare equal. Columns and rows
// count from 0, from the left and from the bottom.
type Position struct {
	// discs holds, for each side and column, a bit for each row.
	discs                         [2][MaxColumns]uint16
	columns, rows, inARow, played uint8
	won                           bool
}

// Empty returns the empty board of a size, or refuses the size.
func Empty(size Size) (Position, error) {
	if err := size.Validate(); err != nil {
		return Position{}, err
	}
	return Position{columns: uint8(size.Columns), rows: uint8(size.Rows), inARow: uint8(size.InARow)}, nil
}

// Size returns the board's size.
func (p Position) Size() Size { return Size{int(p.columns), int(p.rows), int(p.inARow)} }

// Plies returns the number of discs on the board.
func (p Position) Plies() int { return int(p.played) }

// Turn returns the side to move, or that would move had the game not ended.
func (p Position) Turn() game.Side { return game.First + game.Side(p.played&1) }

// Result says whether the game is over, and who won.
func (p Position) Result() game.Result {
	switch {
	case p.won:
		return game.WonBy(p.Turn().Other())
	case p.played == p.columns*p.rows:
		return game.Drawn
	default:
		return game.Ongoing
	}
}

func (p Position) has(column int) bool { return uint(column) < uint(p.columns) }

// Height returns the number of discs in a column, which is the row that the next
// one lands in.
func (p Position) Height(column int) int {
	if !p.has(column) {
		return 0
	}
	return bits.Len16(p.discs[0][column] | p.discs[1][column])
}

// At returns the side whose disc is in a cell, and false if there is none.
func (p Position) At(column, row int) (game.Side, bool) {
	if row < 0 || row >= p.Height(column) {
		return 0, false
	}
	return game.First + game.Side(p.discs[1][column]>>row&1), true
}

// CanPlay reports whether there is such a column, with room. It doesn't ask
// whether the game is over.
func (p Position) CanPlay(column int) bool { return p.has(column) && p.Height(column) < int(p.rows) }

// Wins reports whether the side to move makes a line by playing a column.
func (p Position) Wins(column int) bool {
	if !p.CanPlay(column) {
		return false
	}
	discs, row := &p.discs[p.played&1], p.Height(column)
	run := func(across, up int) (length int) {
		for c, r := column+across, row+up; p.has(c) && r >= 0 && discs[c]>>r&1 == 1; c, r = c+across, r+up {
			length++
		}
		return length
	}
	return 1+max(run(0, -1), run(1, 0)+run(-1, 0), run(1, 1)+run(-1, -1), run(1, -1)+run(-1, 1)) >= int(p.inARow)
}

// Play returns the position after a disc drops in a column. A move that can't
// be played, in a full column or a finished game, changes nothing.
func (p Position) Play(column int) Position {
	if p.won || !p.CanPlay(column) {
		return p
	}
	p.won = p.Wins(column)
	p.discs[p.played&1][column] |= 1 << p.Height(column)
	p.played++
	return p
}
