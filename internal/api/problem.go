package api

import (
	"errors"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/internal/trainer"
)

// The codes of faults that are not about a game.
const (
	CodeBadParameter game.Code = "bad_parameter"
	CodeNotFound     game.Code = "not_found"
	CodeInternal     game.Code = "internal"
)

// Problem is a refusal as programs get it.
type Problem struct {
	// Type is always "about:blank": Code tells the kinds apart.
	Type   string    `json:"type"`
	Title  string    `json:"title"`
	Status int       `json:"status"`
	Detail string    `json:"detail"`
	Code   game.Code `json:"code"`
	// Move is the number of the offending move, from 1.
	Move   int               `json:"move,omitempty"`
	Params map[string]string `json:"params,omitempty"`
}

// ProblemOf describes err as RFC 9457 does. An error with no code is CodeInternal.
func ProblemOf(err error) Problem {
	p := Problem{Type: "about:blank", Title: "Bad Request", Status: 400, Detail: err.Error(), Code: CodeInternal}
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		p.Code, p.Move, p.Params = refusal.Code, refusal.Move, refusal.Params
	}
	switch p.Code {
	case CodeNotFound, games.CodeUnknownGame, games.CodeBadSize, study.CodeUnknownPuzzle, study.CodeUnknownLesson, trainer.CodeNoTrainer:
		p.Status, p.Title = 404, "Not Found"
	case lines.CodeTooLong:
		p.Status, p.Title = 414, "Request URI Too Long"
	case CodeInternal, game.CodeDamagedData, game.CodeWrongGame:
		p.Status, p.Title = 500, "Internal Server Error"
	}
	return p
}

// BadParameter refuses a parameter, and says what it must be.
func BadParameter(name, wanted string) error {
	return &game.Error{Code: CodeBadParameter, Detail: name + " must be " + wanted, Params: map[string]string{"name": name}}
}
