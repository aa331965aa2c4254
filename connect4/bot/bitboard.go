package bot

import "github.com/inarow/inarow/connect4"

// The layout is that of connect4.Position.Bitboards: a byte for each column.
const (
	stride      = 8
	firstColumn = uint64(1)<<connect4.Rows - 1
	bottomRow   = uint64(0x01010101010101)
	wholeBoard  = bottomRow * firstColumn
	cellCount   = connect4.Columns * connect4.Rows

	centre = connect4.Column(connect4.Columns / 2)
)

var centreOutwards = [connect4.Columns]connect4.Column{3, 2, 4, 1, 5, 0, 6}

func columnCells(c connect4.Column) uint64 { return firstColumn << (stride * c & 63) }

func playable(occupied uint64) uint64 { return (occupied + bottomRow) & wholeBoard }

// threats returns the cells, taken or not, that would complete four with discs.
func threats(discs uint64) uint64 {
	upright := discs << 1 & (discs << 2) & (discs << 3)
	return (upright | gaps(discs, stride-1) | gaps(discs, stride) | gaps(discs, stride+1)) & wholeBoard
}

// gaps returns the cells with two discs on one side, step bits apart, and a
// third either beyond those or on the other side.
func gaps(discs uint64, step uint) uint64 {
	pairs := discs & (discs << step)
	return pairs<<step&(discs<<(3*step)|discs>>step) | pairs>>(2*step)&(discs>>(3*step)|discs<<step)
}
