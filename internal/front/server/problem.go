package server

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/room"
)

// The codes of faults that only a server has.
const (
	codeMethodNotAllowed game.Code = "method_not_allowed"
	codeBodyTooLarge     game.Code = "body_too_large"
	codeCrossSite        game.Code = "cross_site"
	codeForeignHost      game.Code = "foreign_host"
	codeSearchesOff      game.Code = "searches_off"
	codeBusy             game.Code = "busy"
	codeTimeout          game.Code = "timeout"
	codeTooManyRooms     game.Code = "too_many_rooms"
	codeRoomsUnavailable game.Code = "rooms_unavailable"
)

// statuses are for the codes that api doesn't know.
var statuses = map[game.Code]int{
	codeMethodNotAllowed: http.StatusMethodNotAllowed,
	codeBodyTooLarge:     http.StatusRequestEntityTooLarge,
	codeCrossSite:        http.StatusForbidden,
	codeForeignHost:      http.StatusForbidden,
	codeSearchesOff:      http.StatusForbidden,
	codeBusy:             http.StatusServiceUnavailable,
	codeTimeout:          http.StatusServiceUnavailable,
	codeTooManyRooms:     http.StatusTooManyRequests,
	codeRoomsUnavailable: http.StatusServiceUnavailable,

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

func problemOf(err error) api.Problem {
	p := api.ProblemOf(err)
	p.Status = cmp.Or(statuses[p.Code], p.Status)
	p.Title = http.StatusText(p.Status)
	return p
}

func refusal(code game.Code, format string, args ...any) *game.Error {
	return &game.Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}

// refuse answers with err as a problem. The cause of a fault of our own goes to
// the log, and not to the client.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	p := problemOf(whyCutShort(r.Context(), err))
	switch {
	case p.Code == api.CodeInternal && r.Context().Err() != nil:
		w.WriteHeader(statusClientGone)
		return
	case p.Status == http.StatusInternalServerError:
		s.log.Error("request failed", "route", r.Pattern, "error", err)
		if p.Code == api.CodeInternal {
			p.Detail = "the server failed; its log has the cause"
		}
	case p.Status == http.StatusServiceUnavailable || p.Status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", cmp.Or(p.Params["retry_after"], "1"))
	}
	_ = writeJSONAs(w, p.Status, "application/problem+json", p) // a Problem always encodes
}
