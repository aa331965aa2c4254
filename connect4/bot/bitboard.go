package bot

import "github.com/inarow/inarow/connect4"

// The layout is that of connect4.Position.Bitboards: a byte for each column.
const (
	stride      = 8
	firstColumn = uint64(1)<<connect4.Rows - 1
	cellCount   = connect4.Columns * connect4.Rows

	centre = connect4.Column(connect4.Columns / 2)
)

var centreOutwards = [connect4.Columns]connect4.Column{3, 2, 4, 1, 5, 0, 6}

func columnCells(c connect4.Column) uint64 { return firstColumn << (stride * c & 63) }
