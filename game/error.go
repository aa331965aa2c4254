package game

import (
	"errors"
	"fmt"
)

// Code names a kind of error. Codes are stable, so programs can test them and
// pages can translate them. Each game's package adds its own.
type Code string

// The codes that both games use.
const (
	// CodeBadNotation is for text that is not a move or a position.
	CodeBadNotation Code = "bad_notation"
	// CodeGameOver is for a move, or a request for one, in a finished game.
	CodeGameOver Code = "game_over"
	// CodeWrongGame is for a game handed to another game's player or solver.
	CodeWrongGame Code = "wrong_game"
	// CodeDamagedData is for a book or table that fails its checks.
	CodeDamagedData Code = "damaged_data"
)

// Error is a refusal that names its cause.
type Error struct {
	Code Code
	// Move is the number of the offending move, from 1, or 0 when no one move
	// is at fault.
	Move int
	// Detail is the cause in English, such as "column 1 is full".
	Detail string
	// Params are the facts in Detail, such as "column": "1", for translations.
	Params map[string]string
}

// Error returns the cause, after the move's number if there is one.
func (e *Error) Error() string {
	if e.Move == 0 {
		return e.Detail
	}
	return fmt.Sprintf("move %d: %s", e.Move, e.Detail)
}

// CodeOf returns the code of the *Error in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

// OverError returns the refusal for a game that has ended with result r.
func OverError(r Result) *Error {
	ending := "it is a draw"
	if winner, ok := r.Winner(); ok {
		ending = fmt.Sprintf("the %s player won", winner)
	}
	return &Error{
		Code:   CodeGameOver,
		Detail: "the game is over: " + ending,
		Params: map[string]string{"result": string(r)},
	}
}

// InPlay returns g as the concrete type G that a player or solver works on. It
// refuses nil, a game of another type, and a finished one.
func InPlay[G Game](g Game) (G, error) {
	typed, ok := g.(G)
	if g == nil {
		return typed, &Error{Code: CodeWrongGame, Detail: "no game was given"}
	}
	if !ok {
		return typed, &Error{Code: CodeWrongGame, Detail: fmt.Sprintf("need a %T, but got a %T", typed, g)}
	}
	if result := g.Result(); result != Ongoing {
		return typed, OverError(result)
	}
	return typed, nil
}
