package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/keeper"
)

// readyTimeout answers a probe while the database hangs.
const readyTimeout = 2 * time.Second

// roomHandler is the handler of a route that needs the rooms.
type roomHandler func(*room.Hub, http.ResponseWriter, *http.Request) error

func (s *Server) withRooms(handle roomHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		hub, err := s.hub()
		if err != nil {
			return roomsOff(err)
		}
		return handle(hub, w, r)
	}
}

func (s *Server) hub() (*room.Hub, error) {
	if s.config.Rooms == nil {
		return nil, errors.New("there is no database")
	}
	return s.config.Rooms.Hub()
}

func roomsOff(cause error) error {
	return refusal(codeRoomsUnavailable, "games between friends are off: %s", keeper.FaultOf(cause).Summary)
}

// health answers for as long as the process serves anything.
func (*Server) health(w http.ResponseWriter, _ *http.Request) error {
	return writeJSON(w, map[string]string{"status": "ok"})
}

// readiness is health, if the server can also store a move.
func (s *Server) readiness(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	_, err := s.hub()
	if err == nil {
		err = s.config.Rooms.Ready(ctx)
	}
	if err != nil {
		return roomsOff(err)
	}
	return s.health(w, r)
}
