// Package layout numbers the cells and the lines of a board, as package proof
// needs them.
package layout

import "github.com/inarow/inarow/connect4/sized"

// Board is a size, with its numbers.
type Board struct {
	sized.Size
	// Stride is the distance from a cell to the one on its right, and Bits is
	// the length of a set of cells. Both count a spare bit above each column.
	Stride, Bits int
	// Lines holds the cells of each line that isn't upright.
	Lines [][]uint8
}

// Of lays out a valid size.
func Of(size sized.Size) Board {
	b := Board{Size: size, Stride: size.Rows + 1, Bits: size.Columns * (size.Rows + 1)}
	for _, slope := range []int{0, -1, 1} {
		for column := range size.Columns - size.InARow + 1 {
			for row := range size.Rows {
				if last := row + slope*(size.InARow-1); last < 0 || last >= size.Rows {
					continue
				}
				line := make([]uint8, size.InARow)
				for i := range line {
					line[i] = b.Cell(column+i, row+slope*i)
				}
				b.Lines = append(b.Lines, line)
			}
		}
	}
	return b
}

// Cell returns a cell's number.
func (b Board) Cell(column, row int) uint8 { return uint8(column*b.Stride + row) }
