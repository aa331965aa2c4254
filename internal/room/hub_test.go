package room_test

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
)

func TestARestartLosesNothing(t *testing.T) {
	tb := begin(t, "simpei")
	live := tb.watch("") // so that the first view is from memory, and the second from disk
	tb.play("L I O Q M G(L>E)")
	before := tb.act(tb.bob, room.Propose, room.TakeBack)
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
		if hash := sha256.Sum256([]byte(secret)); bytes.Contains(stored, []byte(secret)) || !bytes.Contains(stored, hash[:]) {
			t.Error("the files should hold a secret's hash, and not the secret")
		}
	}
}

// disk is a Store that can fill up.
type disk struct {
	room.Store
	full bool
}

func (d *disk) Save(r room.Record) error {
	if d.full {
		return errors.New("disk full")
	}
	return d.Store.Save(r)
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	tb := begin(t, "connect4")
	tb.play("4")
	ann := tb.watch(tb.ann)
	defer ann.Close()
	woken(ann)
	tb.store.full = true
	tb.refusesMove(room.CodeStorageFailed, tb.bob, room.Move{Number: 2, Move: "5"})
	tb.refusesAction(room.CodeStorageFailed, tb.bob, room.Resign, "")
	if _, err := tb.hub.Create(room.Invitation{Game: "connect4"}); game.CodeOf(err) != room.CodeStorageFailed {
		t.Errorf("got %v", err)
	}
	if woken(ann) {
		t.Error("the opponent was told of a move that wasn't saved")
	}
	tb.store.full = false
	if view := tb.play("3"); view.Position.Pos != "43" || view.Version != 4 {
		t.Errorf("got %s at version %d", view.Position.Pos, view.Version)
	}
}

func TestTwoServersOnOneFolderKeepOneGame(t *testing.T) {
	tb := begin(t, "connect4")
	defer tb.watch("").Close() // the first hub now remembers the empty board
	second := tb.openHub()
	defer second.Close()
	_, err := second.Play(tb.id, tb.ann, room.Move{Number: 1, Move: "4"})
	tb.check(err)
	if _, err := tb.hub.Play(tb.id, tb.ann, room.Move{Number: 1, Move: "1"}); game.CodeOf(err) != room.CodeStaleMove {
		t.Errorf("got %v", err)
	}
	if pos := tb.look("").Position.Pos; pos != "4" {
		t.Errorf("got %s", pos)
	}
}

func TestOnlyUnjoinedRoomsExpire(t *testing.T) {
	tb := begin(t, "connect4")
	unjoined, err := tb.hub.Create(room.Invitation{Game: "connect4"})
	tb.check(err)
	tb.wait(week)
	if _, err := tb.hub.Join(unjoined.Room.ID, "", ""); game.CodeOf(err) != room.CodeNoSuchRoom {
		t.Errorf("got %v", err)
	}
	tb.restart()
	tb.restart() // Close waits for the sweep that Open began
	if _, err := tb.store.Load(unjoined.Room.ID); !errors.Is(err, room.ErrNoSuchRoom) || tb.look(tb.bob).You != game.Second {
		t.Errorf("the invitation is still stored (%v), or the game is not", err)
	}
}
