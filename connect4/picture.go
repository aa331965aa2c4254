package connect4

import "strings"

// String returns the position as a picture grid: six rows, top first, joined by
// "/", of x for the first player, o for the second and "." for an empty cell.
func (p Position) String() string {
	var picture strings.Builder
	for row := Rows - 1; row >= 0; row-- {
		for c := range Column(Columns) {
			side, _ := p.At(CellAt(c, row))
			picture.WriteByte(".xo"[side])
		}
		if row > 0 {
			picture.WriteByte('/')
		}
	}
	return picture.String()
}

// pictureLength counts the cells and the slashes.
const pictureLength = Rows*(Columns+1) - 1

// fromPicture reads what [Position.String] writes.
func fromPicture(picture string) (Position, error) {
	var g grid
	for i := range pictureLength {
		switch cell := CellAt(Column(i%(Columns+1)), Rows-1-i/(Columns+1)); picture[i] {
		case 'x':
			g.first |= cell.bit()
		case 'o':
			g.second |= cell.bit()
		}
	}
	return g.position()
}
