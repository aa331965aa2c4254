package cli

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/inarow/inarow/internal/room/sqlite"
)

// servesAllButRooms checks that a server tells anyone the cause, but not where its files are.
func servesAllButRooms(t *testing.T, base, data, cause string) {
	t.Helper()
	v := newVisitor(t)
	for _, path := range []string{"/", "/healthz", "/api/v1/connect4/move?level=hard"} {
		if err := v.call(t.Context(), base+path, nil, nil); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	for _, path := range []string{"/readyz", "/api/v1/rooms/any"} {
		got, _ := errors.AsType[statusError](v.call(t.Context(), base+path, nil, nil))
		if got.status != http.StatusServiceUnavailable || !strings.Contains(got.body, cause) || strings.Contains(got.body, data) {
			t.Errorf("%s: got %v", path, got)
		}
	}
}

func TestASecondServerOnAFolderHostsNoRoomsUntilTheFirstHasGone(t *testing.T) {
	data := t.TempDir()
	first, base := startServer(t, data, "--log", "off")
	f := seatFriends(t, base, 0, 2)
	second, secondBase := startServer(t, data, "--log", "off")
	servesAllButRooms(t, secondBase, data, "another server has the data folder")
	if err := errors.Join(f.play(t.Context(), base, 0, nil), f.players[0].call(t.Context(), base+"/readyz", nil, nil)); err != nil {
		t.Fatal(err)
	}
	first.stop(syscall.SIGKILL)
	for f.players[0].call(t.Context(), secondBase+"/readyz", nil, nil) != nil { // the test's time limit bounds this
		time.Sleep(20 * time.Millisecond)
	}
	if err := f.play(t.Context(), secondBase, 1, nil); err != nil || f.storedMoves(t, secondBase) != 2 {
		t.Errorf("the game didn't go on: %v", err)
	}
	second.stop(syscall.SIGTERM)
	if log := second.stderr.String(); !strings.Contains(log, "another inarow is hosting the games in "+data) || !strings.HasSuffix(log, "are on\n") {
		t.Errorf("got %q", log)
	}
}

func TestALogThatFillsASmallDiskIsBegunAgain(t *testing.T) {
	server, base := startServer(t, t.TempDir(), "--log", "off")
	if err := unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 64 << 10, Max: unix.RLIM_INFINITY}, nil); err != nil {
		t.Fatal(err)
	}
	f := seatFriends(t, base, 1, 40)
	for i := range f.moves {
		if err := f.play(t.Context(), base, i, nil); err != nil {
			t.Fatalf("move %d: %v", i+1, err)
		}
	}
}

func TestADamagedDatabaseIsReportedAndRestoredFromALiveBackup(t *testing.T) {
	data, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	path := filepath.Join(data, sqlite.FileName)
	db := func(wantStatus int, want string, args ...string) {
		t.Helper()
		stdout, stderr, status := runWithInput(t, nil, append([]string{"db"}, args...)...)
		if status != wantStatus || !strings.Contains(stdout+stderr, want) {
			t.Fatalf("%q: got %d, %q, %q", args, status, stdout, stderr)
		}
	}
	db(exitFailure, "there is no database at "+path, "backup", "--data", data, backup)
	db(exitUsage, "not both", "check", "--data", data, backup)
	db(exitUsage, "standard output", "backup", "--data", data, "-")
	server, base := startServer(t, data, "--log", "off")
	f := seatFriends(t, base, 0, 2)
	for i := range f.moves {
		if err := f.play(t.Context(), base, i, nil); err != nil {
			t.Fatal(err)
		}
		db(0, "1 room with 1 game", "backup", "--data", data, backup)
		db(0, path+" is sound", "check", data)
	}
	server.stop(syscall.SIGTERM)

	if err := os.Truncate(path, 10_000); err != nil {
		t.Fatal(err)
	}
	db(exitFailure, "cut short", "check", "--data", data)
	db(0, "is sound", "check", backup)
	server, base = startServer(t, data, "--log", "off")
	servesAllButRooms(t, base, data, "the database is damaged")
	if server.stop(syscall.SIGTERM); !strings.Contains(server.stderr.String(), path+" is damaged: it has been cut short") {
		t.Errorf("got %q", &server.stderr)
	}

	if err := os.Rename(backup, path); err != nil {
		t.Fatal(err)
	}
	if _, base = startServer(t, data); f.storedMoves(t, base) != 2 {
		t.Error("the backup lacks a move")
	}
}
