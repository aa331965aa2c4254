package connect4

import (
	"fmt"
	"strconv"

	"github.com/inarow/inarow/game"
)

// The codes of this game's refusals, beside [game.CodeBadNotation], whose
// parameter is "text", and [game.CodeGameOver].
const (
	// CodeColumnFull is for a move in a full column. Its parameter is "column".
	CodeColumnFull game.Code = "column_full"
	// CodeNoSuchColumn is for a number outside 1 to 7. Its parameter is "column".
	CodeNoSuchColumn game.Code = "no_such_column"
	// CodeBadGrid is for a grid of the wrong shape. Its parameter, "form", is
	// "picture", "diagram", "flat", "array", "table", "uci" or "kaggle".
	CodeBadGrid game.Code = "bad_grid"
	// CodeFloatingDisc is for a disc above an empty cell. Its parameter is "cell".
	CodeFloatingDisc game.Code = "floating_disc"
	// CodeDiscCounts is for disc counts that taking turns can't give, or that
	// don't fit the side said to move. Its parameters are "first" and "second".
	CodeDiscCounts game.Code = "disc_counts"
	// CodePlayAfterWin is for a grid in which play went on after a line of four.
	// Its parameter, "side", is "first" or "second": the side with the line.
	CodePlayAfterWin game.Code = "play_after_win"
	// CodeWrongCell is for a move written as a cell on which no disc would land.
	// Its parameters are "cell", and "free" for the cell on which one would.
	CodeWrongCell game.Code = "wrong_cell"
	// CodeWrongColour is for a move written with a colour that is not to move. Its
	// parameter is "colour".
	CodeWrongColour game.Code = "wrong_colour"
	// CodeOtherGame is for a link or an object that is from another game, or for
	// another size of board. Its parameter is "game".
	CodeOtherGame game.Code = "other_game"
	// CodeAmbiguous is for text with two readings. Its parameters are "option", which
	// is "zero_based", "column" or "first", and that option's "choices".
	CodeAmbiguous game.Code = "ambiguous"
)

func noSuchColumn(move, number int) error {
	return &game.Error{
		Code:   CodeNoSuchColumn,
		Move:   move,
		Detail: fmt.Sprintf("there is no column %d: columns count from 1 to 7", number),
		Params: map[string]string{"column": strconv.Itoa(number)},
	}
}

func columnFull(move int, c Column) error {
	return &game.Error{
		Code:   CodeColumnFull,
		Move:   move,
		Detail: fmt.Sprintf("column %s is full", c),
		Params: map[string]string{"column": c.String()},
	}
}

func floatingDisc(cell Cell) error {
	return &game.Error{
		Code:   CodeFloatingDisc,
		Detail: fmt.Sprintf("floating disc: %s is above an empty cell", cell),
		Params: map[string]string{"cell": cell.String()},
	}
}

func discCounts(first, second int, why string) error {
	return &game.Error{
		Code:   CodeDiscCounts,
		Detail: fmt.Sprintf("impossible disc counts: the first player has %d and the second %d, %s", first, second, why),
		Params: map[string]string{"first": strconv.Itoa(first), "second": strconv.Itoa(second)},
	}
}

func playAfterWin(winner game.Side) error {
	return &game.Error{
		Code:   CodePlayAfterWin,
		Detail: fmt.Sprintf("play after a win: discs were added after the %s player made four", winner),
		Params: map[string]string{"side": winner.String()},
	}
}
