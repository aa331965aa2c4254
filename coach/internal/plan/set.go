package plan

import (
	"math/bits"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Set is some cells, as in [connect4.Position.Bitboards]. A shift left by one
// moves them up a row.
type Set uint64

const (
	bottomRow Set = 0x01010101010101
	allCells      = bottomRow * 0b111111
	// OddRows are rows 1, 3 and 5.
	OddRows = bottomRow * 0b010101
)

// Of returns the set of one cell.
func Of(cell connect4.Cell) Set { return 1 << cell }

// Empty returns the cells with no disc.
func Empty(p connect4.Position) Set {
	_, occupied := p.Bitboards()
	return allCells &^ Set(occupied)
}

// Playable returns the lowest empty cell of each column.
func Playable(p connect4.Position) Set { return Empty(p) &^ (Empty(p) << 1) }

// Discs returns the cells that side has.
func Discs(p connect4.Position, side game.Side) Set {
	mover, occupied := p.Bitboards()
	if side == p.Turn() {
		return Set(mover)
	}
	return Set(mover ^ occupied)
}

// Len returns the number of cells.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// List returns the cells in alphabetical order.
func (s Set) List() []connect4.Cell {
	cells := make([]connect4.Cell, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		cells = append(cells, connect4.Cell(bits.TrailingZeros64(uint64(s))))
	}
	return cells
}

func (s Set) first() Set { return s & -s }

// below returns every cell that lies anywhere under one of s.
func (s Set) below() (under Set) {
	for range connect4.Rows - 1 {
		s = s >> 1 & allCells
		under |= s
	}
	return under
}

// columns returns the whole of each column that s touches.
func (s Set) columns() Set { return (s | s.below()) & bottomRow * 0b111111 }

var fours = func() (sets []Set) {
	for _, line := range connect4.Lines() {
		sets = append(sets, Of(line[0])|Of(line[1])|Of(line[2])|Of(line[3]))
	}
	return sets
}()
