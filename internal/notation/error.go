package notation

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
)

// The codes of refusals. Package connect4 describes their parameters.
const (
	CodeAmbiguous    game.Code = "ambiguous"
	CodeBadGrid      game.Code = "bad_grid"
	CodeColumnFull   game.Code = "column_full"
	CodeDiscCounts   game.Code = "disc_counts"
	CodeFloatingDisc game.Code = "floating_disc"
	CodeNoSuchColumn game.Code = "no_such_column"
	CodeOtherGame    game.Code = "other_game"
	CodePlayAfterWin game.Code = "play_after_win"
	CodeWrongCell    game.Code = "wrong_cell"
	CodeWrongColour  game.Code = "wrong_colour"
)

// Ambiguous refuses a text that each of an option's choices would read differently.
func Ambiguous(option string, choices []string, format string, args ...any) error {
	return &game.Error{
		Code:   CodeAmbiguous,
		Detail: fmt.Sprintf(format, args...),
		Params: map[string]string{"option": option, "choices": strings.Join(choices, ", ")},
	}
}

func badNotation(move int, text, format string, args ...any) error {
	return &game.Error{
		Code: game.CodeBadNotation, Move: move,
		Detail: fmt.Sprintf(format, args...), Params: map[string]string{"text": excerpt(text)},
	}
}

func (p Parser) notAColumn(move int, text string) error {
	return badNotation(move, text, "%q is not a column: use %d to %d, or a to %c",
		excerpt(text), p.FirstColumn(), p.lastColumn(), 'a'+p.Columns-1)
}

// NoSuchColumn refuses a move whose column, counted from 1, is off the board.
func (s Size) NoSuchColumn(move, number int) error { return Parser{Size: s}.noSuchColumn(move, number) }

// ColumnFull refuses a move in a full column, by the number that the user knows.
func ColumnFull(move, number int) error {
	return &game.Error{
		Code: CodeColumnFull, Move: move,
		Detail: fmt.Sprintf("column %d is full", number), Params: map[string]string{"column": strconv.Itoa(number)},
	}
}

// FloatingDisc refuses a board with a disc above an empty cell.
func FloatingDisc(cell string) error {
	return &game.Error{
		Code:   CodeFloatingDisc,
		Detail: fmt.Sprintf("floating disc: %s is above an empty cell", cell), Params: map[string]string{"cell": cell},
	}
}

// CheckCounts refuses numbers of discs that taking turns can't give.
func CheckCounts(first, second int) error {
	if first == second || first == second+1 {
		return nil
	}
	return discCounts(first, second, "but the first must have as many as the second, or one more")
}

// PlayAfterWin refuses a board on which play went on after a line of some discs.
func PlayAfterWin(winner game.Side, discs int) error {
	return &game.Error{
		Code:   CodePlayAfterWin,
		Detail: fmt.Sprintf("play after a win: discs were added after the %s player made %s", winner, [...]string{3: "three", 4: "four", 5: "five"}[discs]),
		Params: map[string]string{"side": winner.String()},
	}
}

func (p Parser) noSuchColumn(move, number int) *game.Error {
	return &game.Error{
		Code: CodeNoSuchColumn, Move: move,
		Detail: fmt.Sprintf("there is no column %d: columns count from %d to %d", number, p.FirstColumn(), p.lastColumn()),
		Params: map[string]string{"column": strconv.Itoa(number)},
	}
}

func badGrid(form, format string, args ...any) error {
	return &game.Error{Code: CodeBadGrid, Detail: fmt.Sprintf(format, args...), Params: map[string]string{"form": form}}
}

func discCounts(first, second int, why string) error {
	return &game.Error{
		Code:   CodeDiscCounts,
		Detail: fmt.Sprintf("impossible disc counts: the first player has %d and the second %d, %s", first, second, why),
		Params: map[string]string{"first": strconv.Itoa(first), "second": strconv.Itoa(second)},
	}
}

// otherGame refuses a position whose source says which game it is from.
func otherGame(id, format string, args ...any) *game.Error {
	return &game.Error{Code: CodeOtherGame, Detail: fmt.Sprintf(format, args...), Params: map[string]string{"game": excerpt(id)}}
}

func (p Parser) checkGame(id string) error {
	if id == "" || strings.EqualFold(id, p.Game) || p.Columns > 0 && strings.EqualFold(id, p.GameID()) {
		return nil
	}
	return otherGame(id, "this position is from the game %q, not %s", excerpt(id), p.Game)
}
