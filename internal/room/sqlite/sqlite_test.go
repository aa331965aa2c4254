package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func TestASaveIsWholeOrNothing(t *testing.T) {
	s, err := Open(t.TempDir())
	check(t, err)
	defer s.Close()
	r := room.Record{ID: "a", Version: 1, Seats: [2]room.Occupant{{SecretHash: []byte{1}}}}
	// A round with no side fails the second of the two statements.
	if err := s.Save(r); err == nil || errors.Is(err, room.ErrConflict) {
		t.Fatalf("got %v", err)
	}
	r.Round.HostSide = game.First
	check(t, s.Save(r)) // a conflict, had the first statement been kept
}

func TestMigrations(t *testing.T) {
	dir := releasedFolder(t)
	next := append(slices.Clone(migrations), `ALTER TABLE rooms ADD COLUMN note TEXT DEFAULT 'new'`)
	if _, err := open(filepath.Join(dir, FileName), append(slices.Clone(next), `NOT SQL`)); err == nil {
		t.Fatal("a broken migration passed")
	}
	upgraded, err := open(filepath.Join(dir, FileName), next) // which would fail, had any of that been kept
	check(t, err)
	var note string
	check(t, upgraded.reader.QueryRow(`SELECT note FROM rooms`).Scan(&note))
	check(t, upgraded.Close())
	_, err = Open(dir)
	if want := fmt.Sprint("schema is version ", len(next)); note != "new" || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %q, and from the older program %v", note, err)
	}
}

func TestCommitsAreSynced(t *testing.T) {
	const full = 2
	s, err := Open(filepath.Join(t.TempDir(), "a folder #1 100%"))
	check(t, err)
	defer s.Close()
	var level int
	if err := s.commit(func(tx *sql.Tx) error { return tx.QueryRow(`PRAGMA synchronous`).Scan(&level) }); err != nil || level != full {
		t.Errorf("got %d, %v", level, err)
	}
}
