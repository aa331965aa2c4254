package connect4

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
)

// Column is a move: 0 to 6, from the left.
type Column uint8

// String returns the move's notation, "1" to "7".
func (c Column) String() string {
	if c >= Columns {
		return "?"
	}
	return "1234567"[c : c+1]
}

// CentreFirst returns the columns from the centre outwards, left before right.
func CentreFirst() [Columns]Column { return [...]Column{3, 2, 4, 1, 5, 0, 6} }

// Cell is a place on the board. Its value, 8×column + row, is the number of
// its bit in a bitboard.
type Cell uint8

// CellAt returns the cell in column c and in a row from 0, the bottom, to 5.
func CellAt(c Column, row int) Cell { return Cell(board.Stride*int(c) + row) }

// Column returns the cell's column.
func (c Cell) Column() Column { return Column(c / board.Stride) }

// Row returns the cell's row, from 0 at the bottom. People count from 1.
func (c Cell) Row() int { return int(c % board.Stride) }

// String returns the cell's name, "a1" to "g6".
func (c Cell) String() string { return string([]byte{'a' + byte(c.Column()), '1' + byte(c.Row())}) }

func (c Cell) bit() uint64 { return 1 << c }

// cellsOf lists a bitboard's cells in alphabetical order.
func cellsOf(set uint64) []Cell {
	var cells []Cell
	for ; set != 0; set &= set - 1 {
		cells = append(cells, Cell(bits.TrailingZeros64(set)))
	}
	return cells
}
