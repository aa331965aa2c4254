package sized

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
)

// ParseSize reads an id such as "connect4-8x7", in either case. It refuses
// anything else, and a size beyond the limits, with [CodeBadSize].
func ParseSize(id string) (Size, error) {
	lower := strings.ToLower(id)
	inARow, board, _ := strings.Cut(strings.TrimPrefix(lower, "connect"), "-")
	columns, rows, _ := strings.Cut(board, "x")
	number := func(text string) int {
		n, _ := strconv.Atoi(text) // what is no number won't be written back as it came
		return n
	}
	size := Size{number(columns), number(rows), number(inARow)}
	if size.String() == lower {
		return size, size.Validate()
	}
	id = fmt.Sprintf("%.40s", id)
	return Size{}, &game.Error{
		Code:   CodeBadSize,
		Detail: fmt.Sprintf("there is no game %q: a size is written as in connect4-8x7, where %s", id, limits()),
		Params: map[string]string{"game": id},
	}
}

func limits() string {
	return fmt.Sprintf("a board has %d to %d columns and %d to %d rows, and a line is %d to %d discs",
		MinColumns, MaxColumns, MinRows, MaxRows, MinInARow, MaxInARow)
}
