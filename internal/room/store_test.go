package room_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
	"github.com/inarow/inarow/internal/room/sqlite"
)

// backEnd is one database, to be opened in either way.
type backEnd struct {
	open        func() (room.Store, error)
	openArchive func() (room.Archive, error)
}

// backEnds lists every Store. Each entry readies its kind of database, and
// returns a function that makes an empty one.
var backEnds = map[string]func(*testing.T) func(*testing.T) backEnd{
	"sqlite": func(*testing.T) func(*testing.T) backEnd {
		return func(t *testing.T) backEnd {
			dir := t.TempDir()
			return backEnd{
				func() (room.Store, error) { return sqlite.Open(dir) },
				func() (room.Archive, error) { return sqlite.Open(dir) },
			}
		}
	},
	"postgres": func(t *testing.T) func(*testing.T) backEnd {
		cluster := pgtest.Start(t, "fsync=off")
		return func(t *testing.T) backEnd {
			address, err := postgres.ParseURL(cluster.NewDatabase(t).URL)
			if err != nil {
				t.Fatal(err)
			}
			return backEnd{
				func() (room.Store, error) { return postgres.Open(t.Context(), address) },
				func() (room.Archive, error) { return postgres.CreateArchive(t.Context(), address) },
			}
		}
	},
}

// TestStore is the suite that every Store must pass.
func TestStore(t *testing.T) {
	t.Parallel()
	tests := map[string]func(*subject){
		"EveryFieldSurvivesARestart":   everyFieldSurvivesARestart,
		"HistoryIsTheLatestRounds":     historyIsTheLatestRounds,
		"OnlyTheNextVersionIsSaved":    onlyTheNextVersionIsSaved,
		"OneOfManyRivalsWins":          oneOfManyRivalsWins,
		"OnlyOldInvitationsAreDeleted": onlyOldInvitationsAreDeleted,
		"AClosedStoreRefuses":          aClosedStoreRefuses,
		"AnyTextIsOnlyAnUnknownID":     anyTextIsOnlyAnUnknownID,
		"ACopyHasEverything":           aCopyHasEverything,
		"ACopyIsAllOrNothing":          aCopyIsAllOrNothing,
	}
	for kind, ready := range backEnds {
		t.Run(kind, func(t *testing.T) {
			newDatabase := ready(t)
			for name, test := range tests {
				t.Run(name, func(t *testing.T) {
					s := &subject{T: t, backEnd: newDatabase(t), newDatabase: newDatabase}
					s.store = s.connect()
					defer func() { s.want(s.store.Close(), nil) }()
					test(s)
				})
			}
		})
	}
}

type subject struct {
	*testing.T
	backEnd
	newDatabase func(*testing.T) backEnd
	store       room.Store
}

func (s *subject) connect() room.Store {
	s.Helper()
	store, err := s.open()
	s.want(err, nil)
	return store
}

func (s *subject) want(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Fatalf("got the error %v, want %v", got, want)
	}
}

// saveNext saves r as its next version.
func (s *subject) saveNext(r *room.Record) {
	s.Helper()
	r.Version++
	s.want(s.store.Save(*r), nil)
}

func (s *subject) holds(want room.Record) {
	s.Helper()
	got, err := s.store.Load(want.ID)
	s.want(err, nil)
	got.Elsewhere = room.Elsewhere{}
	if !reflect.DeepEqual(got, want) {
		s.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func (s *subject) lacks(id string) {
	s.Helper()
	_, err := s.store.Load(id)
	s.want(err, room.ErrNoSuchRoom)
}

func at(ms int64) time.Time { return time.UnixMilli(1_800_000_000_000 + ms) }

func invitation(id string) room.Record {
	never := time.UnixMilli(0)
	return room.Record{
		ID: id, Game: "simpei", Pace: room.Days, MoveSeconds: 90, Created: at(1), Updated: at(1), TurnBegan: at(0),
		Seats: [2]room.Occupant{{Name: "Аня'); --", SecretHash: []byte{0, 1, 255}}},
		Seen:  [2]time.Time{never, never},
		Round: room.Round{Number: 1, HostSide: game.Second, Pos: "start", Result: game.Ongoing},
	}
}

func joined(id string) room.Record {
	r := invitation(id)
	r.Seats[room.Guest] = room.Occupant{Name: "ボブ", SecretHash: []byte{2}}
	return r
}

func everyFieldSurvivesARestart(s *subject) {
	r := invitation("a")
	s.lacks(r.ID)
	s.saveNext(&r)
	s.holds(r)

	s.want(s.store.NoteSeen(r.ID, room.Host, at(2)), nil)
	s.want(s.store.NoteSeen(r.ID, room.Guest, at(3)), nil)
	r.Seats = joined(r.ID).Seats
	r.Updated, r.Epoch, r.Draws, r.Seats[room.Host].Wins, r.Seats[room.Guest].Wins = at(4), 5, 6, 7, 8
	r.TurnBegan, r.Cancelled = at(9), true
	r.Offers = room.Offers{
		Open:   []room.Offer{{Kind: room.TakeBack, Side: game.Second}, {Kind: room.Draw, Side: game.First}},
		Closed: room.ClosedOffer{Offer: room.Offer{Kind: room.Draw, Side: game.Second}, Fate: room.Declined},
	}
	r.Round.Pos, r.Round.Result, r.Round.Ending = "L I", game.Drawn, "agreement"
	s.saveNext(&r) // with an older Seen, which it must not write
	s.want(s.store.Close(), nil)
	s.store = s.connect()
	r.Seen = [2]time.Time{at(2), at(3)}
	s.holds(r)
}

func historyIsTheLatestRounds(s *subject) {
	r := joined("a")
	var rounds []room.Round
	for i := range room.HistoryLength + 3 {
		r.Round.Number, r.Round.HostSide, r.Round.Pos = i+1, r.Round.HostSide.Other(), fmt.Sprint("game ", i)
		s.saveNext(&r)
		rounds = append(rounds, r.Round)
	}
	r.History = rounds[2 : len(rounds)-1]
	s.holds(r)
}

func onlyTheNextVersionIsSaved(s *subject) {
	r := joined("a")
	s.saveNext(&r)
	s.saveNext(&r)
	stale := r
	stale.Round.Pos = "L"
	for _, stale.Version = range []int{1, 2, 4} {
		s.want(s.store.Save(stale), room.ErrConflict)
	}
	s.holds(r)
	stale.ID, stale.Version = "gone", 2
	s.want(s.store.Save(stale), room.ErrConflict)
	s.lacks(stale.ID)
}

// The rivals write through two stores, and their conflicts must not spoil the
// writes to other rooms that go on beside them.
func oneOfManyRivalsWins(s *subject) {
	const rooms, rivals = 8, 6
	stores := []room.Store{s.store, s.connect()}
	defer stores[1].Close()
	var winners [rooms]room.Record
	for i := range winners {
		winners[i] = joined(fmt.Sprint(i))
		s.saveNext(&winners[i])
	}
	var wins atomic.Int32
	var racing sync.WaitGroup
	for i, base := range winners {
		for rival := range rivals {
			racing.Go(func() {
				r := base
				r.Version, r.Epoch, r.Round.Pos = 2, rival, fmt.Sprint(rival)
				if err := stores[rival%2].Save(r); err == nil {
					winners[i] = r
					wins.Add(1)
				} else if !errors.Is(err, room.ErrConflict) {
					s.Error(err)
				}
			})
		}
	}
	racing.Wait()
	if wins.Load() != rooms {
		s.Errorf("%d rivals won %d rooms", wins.Load(), rooms)
	}
	for _, r := range winners {
		s.holds(r)
	}
}

func onlyOldInvitationsAreDeleted(s *subject) {
	old, recent, played := invitation("old"), invitation("recent"), joined("played")
	recent.Created = at(2)
	for _, r := range []*room.Record{&old, &recent, &played} {
		s.saveNext(r)
	}
	s.want(s.store.DeleteUnjoined(at(1)), nil)
	s.lacks(old.ID)
	s.holds(recent)
	s.holds(played)

	again := invitation(old.ID) // nothing of the old one is left to show through
	again.Round.Number = 2
	s.saveNext(&again)
	s.holds(again)
}

func aClosedStoreRefuses(s *subject) {
	closed, r := s.connect(), invitation("a")
	s.want(closed.Close(), nil)
	r.Version = 1
	s.want(closed.Save(r), room.ErrClosed)
	s.lacks(r.ID)
}

func anyTextIsOnlyAnUnknownID(s *subject) {
	r := joined("a")
	s.saveNext(&r)
	for _, id := range []string{"", "A", "a ", "a\x00", "\xff", "%", "' OR ''='"} {
		s.lacks(id)
	}
}

// another returns a subject with an empty database of the same kind.
func (s *subject) another() *subject {
	other := &subject{T: s.T, backEnd: s.newDatabase(s.T)}
	other.store = other.connect()
	s.Cleanup(func() { s.want(other.store.Close(), nil) })
	return other
}

func (s *subject) archive() room.Archive {
	s.Helper()
	archive, err := s.openArchive()
	s.want(err, nil)
	s.Cleanup(func() { s.want(archive.Close(), nil) })
	return archive
}

func aCopyHasEverything(s *subject) {
	long, short := joined("long"), invitation("short")
	long.Offers.Open = []room.Offer{{Kind: room.Rematch, Side: game.First}}
	for i := range room.HistoryLength + 3 {
		if i > 0 {
			long.History = append(long.History, long.Round)
		}
		long.Round.Number, long.Round.Pos = i+1, fmt.Sprint("game ", i)
		s.saveNext(&long)
	}
	s.saveNext(&short)
	long.Seen[room.Guest] = at(7)
	s.want(s.store.NoteSeen(long.ID, room.Guest, at(7)), nil)

	other := s.another()
	from, to := s.archive(), other.archive()
	for _, want := range [][2]int{{2, 0}, {0, 2}} {
		if added, present, err := room.Copy(s.Context(), from, to); err != nil || [2]int{added, present} != want {
			s.Fatalf("got %d added, %d present and %v, want %d", added, present, err, want)
		}
	}
	var copied []room.Record
	for r, err := range to.Rooms(s.Context()) {
		s.want(err, nil)
		copied = append(copied, r)
	}
	if want := []room.Record{long, short}; !reflect.DeepEqual(copied, want) {
		s.Errorf("got  %+v\nwant %+v", copied, want)
	}
	other.saveNext(&long) // the game goes on there
}

func aCopyIsAllOrNothing(s *subject) {
	other := s.another()
	first, both := joined("a"), joined("b")
	s.saveNext(&first)
	s.saveNext(&both)
	both.Version, both.Updated = 0, at(5)
	other.saveNext(&both)
	if _, _, err := room.Copy(s.Context(), s.archive(), other.archive()); err == nil || !strings.Contains(err.Error(), "room b is in both") {
		s.Errorf("got %v", err)
	}
	other.lacks(first.ID)
	other.holds(both)
}
