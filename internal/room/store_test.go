package room

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
)

func TestARestartLosesNothing(t *testing.T) {
	tb := begin(t, "simpei")
	live := tb.watch("") // so that the first view is from memory, and the second from disk
	tb.play("L I O Q M G(L>E)")
	before := tb.act(tb.bob, Propose, TakeBack)
	live.Close()
	tb.restart()
	before.Watchers = 0
	if after := tb.look(tb.bob); !reflect.DeepEqual(before, after) {
		t.Errorf("before: %+v\nafter:  %+v", before, after)
	}
}

func TestSecretsAreNotStored(t *testing.T) {
	tb := begin(t, "connect4")
	var stored []byte
	files, err := filepath.Glob(filepath.Join(tb.dir, "*"))
	tb.check(err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		tb.check(err)
		stored = append(stored, content...)
	}
	for _, secret := range []string{tb.ann, tb.bob} {
		if hash := hashSecret(secret); bytes.Contains(stored, []byte(secret)) || !bytes.Contains(stored, hash[:]) {
			t.Error("the files should hold a secret's hash, and not the secret")
		}
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4")
	ann := tb.watch(tb.ann)
	defer ann.Close()
	woken(ann)
	// This fails the second of a move's two statements, so the first must be undone.
	tb.check(tb.hub.store.exec(`CREATE TRIGGER full BEFORE INSERT ON rounds BEGIN SELECT RAISE(ABORT, 'disk full'); END`))
	tb.refusesMove(CodeStorageFailed, tb.bob, Move{Number: 2, Move: "5"})
	tb.refusesAction(CodeStorageFailed, tb.bob, Resign, "")
	if _, err := tb.hub.Create(Invitation{Game: "connect4"}); game.CodeOf(err) != CodeStorageFailed {
		t.Errorf("got %v", err)
	}
	if woken(ann) {
		t.Error("the opponent was told of a move that wasn't saved")
	}
	tb.check(tb.hub.store.exec(`DROP TRIGGER full`))
	if view := tb.play("3"); view.Position.Pos != "43" || view.Version != 4 {
		t.Errorf("got %s at version %d", view.Position.Pos, view.Version)
	}
}

func TestTwoServersOnOneFolderKeepOneGame(t *testing.T) {
	tb := begin(t, "connect4")
	defer tb.watch("").Close() // the first hub now remembers the empty board
	second := tb.openHub()
	defer second.Close()
	_, err := second.Play(tb.id, tb.ann, Move{Number: 1, Move: "4"})
	tb.check(err)
	if _, err := tb.hub.Play(tb.id, tb.ann, Move{Number: 1, Move: "1"}); game.CodeOf(err) != CodeStaleMove {
		t.Errorf("got %v", err)
	}
	if pos := tb.look("").Position.Pos; pos != "4" {
		t.Errorf("got %s", pos)
	}
}

func TestOnlyUnjoinedRoomsExpire(t *testing.T) {
	tb := begin(t, "connect4")
	unjoined, err := tb.hub.Create(Invitation{Game: "connect4"})
	tb.check(err)
	tb.wait(invitationLife)
	if _, err := tb.hub.Join(unjoined.Room.ID, "", ""); game.CodeOf(err) != CodeNoSuchRoom {
		t.Errorf("got %v", err)
	}
	tb.restart()
	tb.restart() // Close waits for the sweep that Open began
	var rooms, rounds int
	tb.check(tb.hub.store.reader.QueryRow(`SELECT (SELECT count(*) FROM rooms), count(*) FROM rounds`).Scan(&rooms, &rounds))
	if rooms != 1 || rounds != 1 || tb.look(tb.bob).You != game.Second {
		t.Errorf("%d rooms and %d rounds are left", rooms, rounds)
	}
}

func TestMigrations(t *testing.T) {
	tb := begin(t, "connect4")
	next := append(slices.Clone(migrations), `ALTER TABLE rooms ADD COLUMN note TEXT DEFAULT 'new'`)
	if _, err := openStore(tb.dir, append(slices.Clone(next), `NOT SQL`)); err == nil {
		t.Fatal("a broken migration passed")
	}
	tb.restart() // so nothing of it was kept

	upgraded, err := openStore(tb.dir, next)
	tb.check(err)
	var note string
	tb.check(upgraded.reader.QueryRow(`SELECT note FROM rooms WHERE id = ?`, tb.id).Scan(&note))
	tb.check(upgraded.close())
	_, err = openStore(tb.dir, migrations)
	if want := fmt.Sprint("schema is version ", len(next)); note != "new" || err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %q, and from the older program %v", note, err)
	}
}

func TestCommitsAreSynced(t *testing.T) {
	const full = 2
	s, err := openStore(filepath.Join(t.TempDir(), "a folder #1 100%"), migrations)
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	var level int
	if err := s.commit(func(tx *sql.Tx) error { return tx.QueryRow(`PRAGMA synchronous`).Scan(&level) }); err != nil || level != full {
		t.Errorf("got %d, %v", level, err)
	}
}

func TestADamagedDatabaseIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), FileName)
	content := bytes.Repeat([]byte("not a database "), 100)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(Config{Dir: filepath.Dir(path)}); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
		t.Error("the file was changed")
	}
}
