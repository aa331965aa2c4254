package notation

// parsePlanes reads a board as networks take it: a plane of 0 and 1 for each side,
// either one after the other or as a pair in each cell. The first plane may be the
// first player's or the mover's, and with equal counts those are the same.
func (p Parser) parsePlanes(list []any) (r Reading, isBoard bool) {
	stride, apart := 2, 1
	bits, ok := flatten(list, p.Rows, p.Columns, 2)
	if !ok {
		stride, apart = 1, p.Cells()
		bits, ok = flatten(list, 2, p.Rows, p.Columns)
	}
	if !ok || count(bits, "0")+count(bits, "1") != len(bits) {
		return Reading{}, false
	}
	cells := make([]mark, p.Cells())
	for i := range cells {
		switch first, second := bits[i*stride], bits[i*stride+apart]; first + second {
		case "00":
			cells[i] = dot
		case "10":
			cells[i] = "x"
		case "01":
			cells[i] = "o"
		default:
			return Reading{}, false
		}
	}
	// Two planes may also be two boards, each of which has at most one disc.
	if first, second := count(cells, "x"), count(cells, "o"); stride == 1 && first < 2 && second < 2 {
		return refused(badGrid(arrayForm, "this may be two boards, or one board's two planes: add the planes up as 1 and 2, or give the boards one by one")), true
	}
	r = p.parseBoard(board{form: arrayForm, cells: cells})
	r.Note = Note{} // the user wrote no x or o
	return r, true
}

// flatten returns the marks in an array, if it has exactly a shape.
func flatten(list []any, shape ...int) (marks []mark, ok bool) {
	if len(list) != shape[0] {
		return nil, false
	}
	if len(shape) == 1 {
		return marksIn(list)
	}
	for _, item := range list {
		inner, _ := item.([]any)
		more, ok := flatten(inner, shape[1:]...)
		if !ok {
			return nil, false
		}
		marks = append(marks, more...)
	}
	return marks, true
}
