package server

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/room"
)

// validSecret is long enough that a client's own random secret can't be guessed.
var validSecret = regexp.MustCompile(`^[A-Za-z0-9_-]{32,128}$`)

// seatSecret returns the secret that a request carries, or "". It is only ever
// in this header: a URL ends up in logs, and another site can make a browser
// send a cookie.
func seatSecret(r *http.Request) string {
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") { // a proxy's own login is not ours to judge
		return ""
	}
	return strings.TrimSpace(secret)
}

func (s *Server) createRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	var invitation room.Invitation
	if err := readJSON(r, &invitation); err != nil {
		return err
	}
	if invitation.Side > game.Second {
		return api.BadParameter("side", "1, 2, or 0 for either")
	}
	if err := oneOf("pace", cmp.Or(invitation.Pace, room.Live), room.Live, room.Days); err != nil {
		return err
	}
	if invitation.MoveSeconds < 0 || invitation.MoveSeconds > room.MaxMoveSeconds {
		return api.BadParameter("move_seconds", fmt.Sprintf("a whole number from 1 to %d, or 0 for no limit", room.MaxMoveSeconds))
	}
	if err := s.quotas.takeGame(s.client(r)); err != nil {
		return err
	}
	seat, err := hub.Create(invitation)
	if err != nil {
		s.quotas.returnGame(s.client(r))
		return err
	}
	w.Header().Set("Location", s.prefix+"/api/v1/rooms/"+seat.Room.ID)
	return writeJSONAs(w, http.StatusCreated, "application/json", seat)
}

func (s *Server) lookAtRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	peek, err := strconv.ParseBool(cmp.Or(r.URL.Query().Get("peek"), "false"))
	if err != nil {
		return api.BadParameter("peek", "true or false")
	}
	look := hub.Look
	if peek {
		look = hub.Peek
	}
	view, err := look(r.PathValue("id"), seatSecret(r))
	if err != nil {
		return err
	}
	return writeJSON(w, view)
}

func (s *Server) joinRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name   string `json:"name"`
		Secret string `json:"secret"`
	}
	if err := readJSON(r, &body); err != nil {
		return err
	}
	if body.Secret != "" && !validSecret.MatchString(body.Secret) {
		return api.BadParameter("secret", "32 to 128 random letters, digits, - or _")
	}
	seat, err := hub.Join(r.PathValue("id"), body.Name, body.Secret)
	if err != nil {
		return err
	}
	return writeJSON(w, seat)
}

func (s *Server) playInRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	var move room.Move
	if err := readJSON(r, &move); err != nil {
		return err
	}
	if move.Number < 1 {
		return api.BadParameter("number", "the move's number, from 1")
	}
	view, err := hub.Play(r.PathValue("id"), seatSecret(r), move)
	if err != nil {
		return err
	}
	return writeJSON(w, view)
}

func (s *Server) actInRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	var action room.Action
	if err := readJSON(r, &action); err != nil {
		return err
	}
	aboutOffers := []room.Verb{room.Propose, room.Accept, room.Decline, room.Withdraw}
	err := oneOf("action", action.Verb, append([]room.Verb{room.Resign, room.Claim, room.Cancel}, aboutOffers...)...)
	if slices.Contains(aboutOffers, action.Verb) {
		err = oneOf("offer", action.Offer, room.Draw, room.TakeBack, room.Rematch)
	}
	if err != nil {
		return err
	}
	var view room.View
	if action.Verb == room.Propose && action.Offer == room.Rematch {
		view, err = s.offerRematch(hub, r, action)
	} else {
		view, err = hub.Act(r.PathValue("id"), seatSecret(r), action)
	}
	if err != nil {
		return err
	}
	return writeJSON(w, view)
}

// offerRematch counts the offer as a new game, unless it is refused or a repeat.
func (s *Server) offerRematch(hub *room.Hub, r *http.Request, offer room.Action) (room.View, error) {
	before, err := hub.Peek(r.PathValue("id"), seatSecret(r))
	if err == nil {
		err = s.quotas.takeGame(s.client(r))
	}
	if err != nil {
		return room.View{}, err
	}
	after, err := hub.Act(r.PathValue("id"), seatSecret(r), offer)
	if err != nil || after.Version == before.Version {
		s.quotas.returnGame(s.client(r))
	}
	return after, err
}

func oneOf[Word ~string](name string, value Word, allowed ...Word) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return api.BadParameter(name, fmt.Sprintf("one of %q", allowed))
}
