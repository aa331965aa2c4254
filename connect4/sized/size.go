// Package sized is Four in a Row on a board of any size, and with lines of
// three or five.
//
// A score generalises Pascal Pons's, and is for the side to move: 0 is a draw,
// a win is (columns × rows + 1 - moves before the winning one) / 2, rounded
// down, and a loss is the negative of that.
package sized

import (
	"fmt"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// The limits of a Size.
const (
	MinColumns = 4
	MaxColumns = 9
	MinRows    = 4
	MaxRows    = 10
	MinInARow  = 3
	MaxInARow  = 5
)

// CodeBadSize is for a size beyond the limits. Its parameter, "game", is the id.
const CodeBadSize game.Code = "bad_size"

// Size is a board, and the length of the line that wins on it.
type Size struct{ Columns, Rows, InARow int }

// String returns the game's id, such as "connect4-8x7".
func (s Size) String() string { return s.shape().GameID() }

func (s Size) shape() notation.Size {
	return notation.Size{Columns: s.Columns, Rows: s.Rows, Line: s.InARow}
}

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Columns * s.Rows }

// Validate refuses a size beyond the limits, with a [*game.Error].
func (s Size) Validate() error {
	if MinColumns <= s.Columns && s.Columns <= MaxColumns && MinRows <= s.Rows && s.Rows <= MaxRows &&
		MinInARow <= s.InARow && s.InARow <= MaxInARow {
		return nil
	}
	return &game.Error{
		Code:   CodeBadSize,
		Detail: fmt.Sprintf("there is no game %s: %s", s, limits()),
		Params: map[string]string{"game": s.String()},
	}
}
