package sized

import (
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

const marks = ".xo"

// String returns the position as a picture: its rows, top first, joined by "/",
// of x for the first player, o for the second and "." for an empty cell.
func (p Position) String() string {
	rows := make([]string, p.rows)
	for y := range rows {
		row := make([]byte, p.columns)
		for column := range row {
			side, _ := p.At(column, len(rows)-1-y)
			row[column] = marks[side]
		}
		rows[y] = string(row)
	}
	return strings.Join(rows, "/")
}

// with puts a picture of the right shape on the empty board p. It refuses a
// floating disc, impossible counts and play after a win.
func (p Position) with(picture string) (Position, error) {
	size := p.Size()
	var counts [2]int
	for column := range size.Columns {
		for row := range size.Rows {
			side := strings.IndexByte(marks, picture[(size.Rows-1-row)*(size.Columns+1)+column]) - 1
			if side < 0 {
				continue
			}
			if row != p.Height(column) {
				return Position{}, notation.FloatingDisc(Cell{column, row}.String())
			}
			p.discs[side][column] |= 1 << row
			counts[side]++
		}
	}
	if err := notation.CheckCounts(counts[0], counts[1]); err != nil {
		return Position{}, err
	}
	p.played = uint8(counts[0] + counts[1])
	moved := p.Turn().Other()
	p.won = p.lined(moved) != nil
	switch {
	case p.lined(p.Turn()) != nil:
		return Position{}, notation.PlayAfterWin(p.Turn(), size.InARow)
	case p.won && !p.justWon(moved):
		return Position{}, notation.PlayAfterWin(moved, size.InARow)
	}
	return p, nil
}

// justWon reports whether a disc on top of some column is in all of side's lines.
func (p Position) justWon(side game.Side) bool {
	for column := range int(p.columns) {
		before := p
		before.discs[side-game.First][column] &^= 1 << p.Height(column) >> 1
		if before.lined(side) == nil {
			return true
		}
	}
	return false
}
