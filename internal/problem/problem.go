// Package problem turns errors into RFC 9457 problem objects, which both the
// HTTP API and the commands' --json give.
package problem

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/lesson"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/puzzle"
	"github.com/inarow/inarow/internal/room"
)

// The codes of faults that are not about a game.
const (
	CodeBadParameter     game.Code = "bad_parameter"
	CodeNotFound         game.Code = "not_found"
	CodeMethodNotAllowed game.Code = "method_not_allowed"
	CodeBodyTooLarge     game.Code = "body_too_large"
	CodeCrossSite        game.Code = "cross_site"
	CodeBusy             game.Code = "busy"
	CodeTimeout          game.Code = "timeout"
	CodeTooManyRooms     game.Code = "too_many_rooms"
	CodeRoomsUnavailable game.Code = "rooms_unavailable"
	CodeInternal         game.Code = "internal"
)

// statuses holds the HTTP status of every code for which that isn't 400.
var statuses = map[game.Code]int{
	CodeNotFound:            http.StatusNotFound,
	CodeMethodNotAllowed:    http.StatusMethodNotAllowed,
	CodeBodyTooLarge:        http.StatusRequestEntityTooLarge,
	CodeCrossSite:           http.StatusForbidden,
	CodeBusy:                http.StatusServiceUnavailable,
	CodeTimeout:             http.StatusServiceUnavailable,
	CodeInternal:            http.StatusInternalServerError,
	game.CodeDamagedData:    http.StatusInternalServerError,
	game.CodeWrongGame:      http.StatusInternalServerError,
	lines.CodeTooLong:       http.StatusRequestURITooLong,
	catalog.CodeUnknownGame: http.StatusNotFound,

	puzzle.CodeUnknownPuzzle: http.StatusNotFound,
	lesson.CodeUnknownLesson: http.StatusNotFound,

	CodeTooManyRooms:        http.StatusTooManyRequests,
	CodeRoomsUnavailable:    http.StatusServiceUnavailable,
	room.CodeNoSuchRoom:     http.StatusNotFound,
	room.CodeNotSeated:      http.StatusForbidden,
	room.CodeRoomFull:       http.StatusConflict,
	room.CodeNotStarted:     http.StatusConflict,
	room.CodeNotYourTurn:    http.StatusConflict,
	room.CodeStaleMove:      http.StatusConflict,
	room.CodeNotAllowed:     http.StatusConflict,
	room.CodeTooEarly:       http.StatusConflict,
	room.CodeTooManyStreams: http.StatusTooManyRequests,
	room.CodeStorageFailed:  http.StatusServiceUnavailable,
}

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

// From describes err. An error with no code is CodeInternal.
func From(err error) Problem {
	p := Problem{Type: "about:blank", Detail: err.Error(), Code: CodeInternal}
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		p.Code, p.Move, p.Params = refusal.Code, refusal.Move, refusal.Params
	}
	p.Status = Status(p.Code)
	p.Title = http.StatusText(p.Status)
	return p
}

// Status returns the HTTP status that goes with a code.
func Status(code game.Code) int {
	if status, ok := statuses[code]; ok {
		return status
	}
	return http.StatusBadRequest
}

// Errorf returns an error with a code.
func Errorf(code game.Code, format string, args ...any) *game.Error {
	return &game.Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}
