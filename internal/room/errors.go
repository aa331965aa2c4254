package room

import (
	"errors"
	"fmt"

	"github.com/inarow/inarow/game"
)

// The codes of a room's refusals, beside those of the rules.
const (
	CodeNoSuchRoom     game.Code = "no_such_room"
	CodeRoomFull       game.Code = "room_full"
	CodeNotSeated      game.Code = "not_seated"
	CodeNotStarted     game.Code = "not_started"
	CodeNotYourTurn    game.Code = "not_your_turn"
	CodeStaleMove      game.Code = "stale_move"
	CodeNotAllowed     game.Code = "not_allowed"
	CodeTooEarly       game.Code = "too_early"
	CodeNameTooLong    game.Code = "name_too_long"
	CodeTooManyStreams game.Code = "too_many_streams"
	CodeStorageFailed  game.Code = "storage_failed"
)

var (
	// ErrNoSuchRoom is also for an invitation that has expired, or was cancelled.
	ErrNoSuchRoom = refusal(CodeNoSuchRoom, "there is no such game: the link is wrong, or nobody joined in time")

	errRoomFull     = refusal(CodeRoomFull, "both seats are taken, but you can watch")
	errNotSeated    = refusal(CodeNotSeated, "this needs the secret of one of the game's seats")
	errNotStarted   = refusal(CodeNotStarted, "the other player has not joined yet")
	errNotYourTurn  = refusal(CodeNotYourTurn, "it is the opponent's turn")
	errStale        = refusal(CodeStaleMove, "the game has moved on: the move's number or epoch is not the current one")
	errNotSaved     = refusal(CodeStorageFailed, "the server could not save that, so the game is as it was: try again")
	errNotConfirmed = refusal(CodeStorageFailed, "the server could not make sure that it saved that: try again")
	errNotLoaded    = refusal(CodeStorageFailed, "the server could not read the game: try again")

	// errNoChange accepts a request that repeats an earlier one.
	errNoChange = errors.New("already done")
)

func refusal(code game.Code, format string, args ...any) *game.Error {
	return &game.Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}
