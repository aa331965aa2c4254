// Package wide is package narrow for a board whose cells need two words.
package wide

import (
	"github.com/inarow/inarow/connect4/internal/table"
	"github.com/inarow/inarow/connect4/sized/solver/internal/bitset"
)

// Cells and Lines stand in for the sets of package proof.
type (
	Cells = bitset.Two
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
