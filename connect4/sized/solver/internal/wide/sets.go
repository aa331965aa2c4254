// Package wide is package narrow for a board whose cells need two words.
package wide

import (
	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/connect4/sized/solver/internal/bitset"
)

type (
	// Cells stands in for package proof's set of cells.
	Cells = bitset.Two
	// Lines stands in for its set of lines.
	Lines = bitset.Three
)

type slot = table.WideSlot

const floor, ceiling = table.WideFloor, table.WideCeiling

func locate(t table.Table, key, image Cells, _ int) slot {
	if image.High < key.High || image.High == key.High && image.Low < key.Low {
		key = image
	}
	return t.Wide(key.Low, key.High)
}
