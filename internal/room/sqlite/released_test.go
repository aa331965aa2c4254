package sqlite

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/room"
)

// releasedFolder returns a copy of what the first release wrote: games.db, and
// views.jsonl with its answer to each seat of each room, less the claim.
func releasedFolder(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	return dir
}

// killedFolder returns a copy of what the first release left when it was killed
// in the game 4455: all of it is in the log. seat.txt has the room and a secret.
func killedFolder(t *testing.T) string {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1-killed")))
	return dir
}

func TestAReleasedLogOpensWhole(t *testing.T) {
	seat, err := os.ReadFile("testdata/v1-killed/seat.txt")
	check(t, err)
	id, secret, _ := strings.Cut(strings.TrimSpace(string(seat)), " ")
	store, err := Host(killedFolder(t))
	check(t, err)
	hub := room.NewHub(store, gamestest.Catalog(), time.Now, nil)
	defer hub.Close()
	if view, err := hub.Play(id, secret, room.Move{Number: 5, Move: "6"}); err != nil || view.Position.Pos != "44556" {
		t.Errorf("got %+v, %v", view, err)
	}
}

func TestAReleasedDatabaseOpensWhole(t *testing.T) {
	type seat struct {
		Name, Secret string
		View         room.View
	}
	lines, err := os.ReadFile("testdata/v1/views.jsonl")
	check(t, err)
	var seats []seat
	for line := range bytes.Lines(lines) {
		var s seat
		check(t, json.Unmarshal(line, &s))
		seats = append(seats, s)
	}
	store, err := Open(releasedFolder(t))
	check(t, err)
	nextDay := seats[0].View.Updated.Add(24 * time.Hour)
	hub := room.NewHub(store, gamestest.Catalog(), func() time.Time { return nextDay }, nil)
	defer hub.Close()

	for _, s := range seats {
		view, err := hub.Peek(s.View.ID, s.Secret)
		check(t, err)
		if view.Status == "playing" { // there is no time limit, and an absence has gone on counting
			wait := map[room.Pace]time.Duration{room.Live: 10 * time.Minute, room.Days: 6 * 24 * time.Hour}[view.Pace]
			if c := view.Claim; c.Cause != room.Absence || (time.Duration(c.InMS)*time.Millisecond).Round(time.Minute) != wait {
				t.Errorf("%s: got the claim %+v", s.Name, c)
			}
		}
		view.Claim = nil
		view.Position.Opening = nil // which the first release didn't name
		if s.View.Offer.Side != 0 {
			s.View.Open = []room.Offer{s.View.Offer}
		}
		answer, err := json.Marshal(view)
		check(t, err)
		var got room.View
		check(t, json.Unmarshal(answer, &got))
		if !reflect.DeepEqual(got, s.View) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", s.Name, got, s.View)
		}
	}
	for _, s := range seats { // and play goes on
		switch v := s.View; {
		case v.Status == "waiting":
			_, err = hub.Join(v.ID, "Bob", "")
		case v.Offer.Side == v.You.Other():
			_, err = hub.Act(v.ID, s.Secret, room.Action{Verb: room.Accept, Offer: v.Offer.Kind, Epoch: v.Epoch})
		case v.Status == "playing" && v.Offer.Side == 0 && v.You == v.Position.Turn:
			move := map[string]string{"connect4": "4", "simpei": "B"}[v.Game]
			_, err = hub.Play(v.ID, s.Secret, room.Move{Number: len(v.Position.Moves) + 1, Move: move, Epoch: v.Epoch})
		default:
			continue
		}
		if err != nil {
			t.Errorf("%s: %v", s.Name, err)
		}
	}
}
