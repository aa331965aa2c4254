package connect4

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
)

const lineCount = 69

// Line is four cells in a row, in alphabetical order.
type Line [4]Cell

// Lines returns all 69 lines of four.
func Lines() []Line {
	lines := make([]Line, 0, lineCount)
	for _, step := range board.Steps {
		for _, c := range cellsOf(board.Fours(board.All, step)) {
			lines = append(lines, Line{c, c + Cell(step), c + Cell(2*step), c + Cell(3*step)})
		}
	}
	return lines
}

var lineMasks = func() (masks [lineCount]uint64) {
	for i, l := range Lines() {
		masks[i] = l[0].bit() | l[1].bit() | l[2].bit() | l[3].bit()
	}
	return masks
}()

// Winning returns every disc that stands in a line of four, in alphabetical
// order: more than four after a longer line or two lines at once, and none if
// nobody has won.
func (p Position) Winning() []Cell {
	var winning uint64
	for _, line := range &lineMasks {
		if line&(p.mover^p.occupied) == line {
			winning |= line
		}
	}
	return cellsOf(winning)
}

// Threat is an empty cell that would complete four for one side.
type Threat struct {
	Cell Cell
	// Discs are the side's discs in the lines that Cell would complete, in
	// alphabetical order.
	Discs []Cell
	// Playable is true when the next disc in the column lands on Cell.
	Playable bool
}

// Threats returns side's threats, in the alphabetical order of their cells.
func (p Position) Threats(side game.Side) []Threat {
	own := p.discs(side)
	var cells uint64
	var discs [Columns * board.Stride]uint64
	for _, line := range &lineMasks {
		if gap := line &^ own; bits.OnesCount64(gap) == 1 && gap&p.occupied == 0 {
			cells |= gap
			discs[bits.TrailingZeros64(gap)] |= line & own
		}
	}
	var threats []Threat
	for _, cell := range cellsOf(cells) {
		threats = append(threats, Threat{cell, cellsOf(discs[cell]), board.Playable(p.occupied)&cell.bit() != 0})
	}
	return threats
}
