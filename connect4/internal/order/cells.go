package order

// CellWeights returns each situation's weight for each cell of any board. A cell
// takes that of the usual board's cell which is as far from the side, and from
// the top.
func CellWeights(columns, rows, stride int) *[Situations][256]int16 {
	weights := new([Situations][256]int16)
	for column := range columns {
		fromSide := min(column, columns-1-column, 3)
		for row := range rows {
			depth := rows - 1 - row
			usualRow := 5 - min(depth, 4+depth%2)
			for situation := range weights {
				weights[situation][column*stride+row] = Fitted[situation].Cell[8*fromSide+usualRow]
			}
		}
	}
	return weights
}
