package board

// A set of lines is a word with a bit for each of the 48 lines that aren't
// upright. A line across has the bit of its leftmost cell, and a diagonal has
// that bit plus 32, so shifting a set left by one lifts every line by a row.

// Lines returns the lines that lie wholly within cells.
func Lines(cells uint64) uint64 {
	return Fours(cells, across) | (Fours(cells, falling)|Fours(cells, rising))<<32
}

// HasFour reports whether discs hold a line of four, upright or not.
func HasFour(discs uint64) bool { return Fours(discs, upright)|Lines(discs) != 0 }

// Fours returns the cells that begin four in a row, step bits apart: a four is
// a pair with another pair two steps on.
func Fours(cells uint64, step uint) uint64 {
	pairs := cells & (cells >> step)
	return pairs & (pairs >> (2 * step))
}

// Lifted returns the lines that lie one row above those in lines.
func Lifted(lines uint64) uint64 {
	const offTheBottomRow = 0x36363636_3e3e3e3e
	return lines << 1 & offTheBottomRow
}

var (
	// Through holds the lines through each cell.
	Through [64]uint64
	// CellsOf holds the cells of each line.
	CellsOf [64]uint64
)

func init() {
	for cells := All; cells != 0; cells &= cells - 1 {
		cell := Lowest(cells)
		Through[cell] = Lines(All) &^ Lines(All&^(1<<cell))
		for lines := Through[cell]; lines != 0; lines &= lines - 1 {
			CellsOf[Lowest(lines)] |= 1 << cell
		}
	}
}
