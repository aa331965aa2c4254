package connect4

import "github.com/inarow/inarow/game"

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
