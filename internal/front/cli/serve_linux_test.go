package cli

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/inarow/inarow/internal/room"
)

func TestServeAnswersAndDrains(t *testing.T) {
	p, base := startServer(t, t.TempDir(), "--log", "json", "--public-url", "HTTPS://Play.Example:443/")
	if line := p.readLine(); line != "Others reach it at https://play.example" {
		t.Errorf("got %q", line)
	}
	f := seatFriends(t, base, 0, 0)
	if err := f.players[0].call(t.Context(), base+"/", nil, nil); err != nil {
		t.Error(err)
	}
	_, stderr, status := runWithInput(t, nil, "--addr", strings.TrimPrefix(base, "http://"))
	if status != exitFailure || !strings.Contains(stderr, "is already in use") {
		t.Errorf("a second server on the port got %d, %q", status, stderr)
	}

	events, err := f.players[0].open(t.Context(), base+f.path+"/events", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer events.Close()
	if status := p.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	if _, err := io.Copy(io.Discard, events); err != nil {
		t.Errorf("the stream was cut, not ended: %v", err)
	}
	if log := p.stderr.String(); !strings.Contains(log, `"path":"`+f.path+`/events"`) || strings.Contains(log, f.players[0].secret) {
		t.Errorf("got the log %s", log)
	}
}

func TestServeWorksWithoutItsDataFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p, base := startServer(t, filepath.Join(file, "data"), "--log", "off")
	v := newVisitor(t)
	if err := v.call(t.Context(), base+"/api/v1/connect4/move?level=hard", nil, nil); err != nil {
		t.Error(err)
	}
	err := v.call(t.Context(), base+"/api/v1/rooms", room.Invitation{Game: "connect4"}, nil)
	if err == nil || !strings.Contains(err.Error(), "rooms_unavailable") {
		t.Errorf("got %v", err)
	}
	if p.stop(syscall.SIGINT) != 0 || !strings.Contains(p.stderr.String(), "games between friends are off: mkdir "+file) {
		t.Errorf("got %s", &p.stderr)
	}
}

// storedMoves returns how many moves the server has, and checks that they are
// the ones that were sent.
func (f *friends) storedMoves(t *testing.T, base string) int {
	t.Helper()
	var view room.View
	if err := f.players[0].call(t.Context(), base+f.path, nil, &view); err != nil {
		t.Fatal(err)
	}
	stored := view.Position.Moves
	if len(stored) > len(f.moves) || !slices.Equal(stored, f.moves[:len(stored)]) {
		t.Fatalf("the server has %q", stored)
	}
	return len(stored)
}

func TestNoAcknowledgedMoveIsLostOrDoubledByAKill(t *testing.T) {
	const kills, rooms, length = 25, 8, 400
	data := t.TempDir()
	server, base := startServer(t, data, "--log", "off")
	games, acknowledged := make([]*friends, rooms), make([]int, rooms)
	for i := range games {
		games[i] = seatFriends(t, base, i, length)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range kills {
		// The players go on as fast as they can, so the kill meets moves at
		// every stage. Each begins by retrying the move that the last kill met.
		var untilKill atomic.Int64
		untilKill.Store(1 + random.Int64N(40))
		var players sync.WaitGroup
		for i, f := range games {
			players.Go(func() {
				for acknowledged[i] < len(f.moves) {
					var view room.View
					err := f.play(t.Context(), base, acknowledged[i], &view)
					if _, refused := errors.AsType[statusError](err); err != nil && !refused {
						return
					}
					if acknowledged[i]++; err != nil || len(view.Position.Moves) != acknowledged[i] {
						t.Errorf("move %d got %v, %+v", acknowledged[i], err, view.Position)
						return
					}
					if untilKill.Add(-1) == 0 {
						_ = server.cmd.Process.Kill()
					}
				}
			})
		}
		players.Wait()
		server.stop(syscall.SIGKILL)
		server, base = startServer(t, data, "--log", "off")
		for i, f := range games {
			// The one move that was on its way may have been stored.
			if stored := f.storedMoves(t, base); stored != acknowledged[i] && stored != acknowledged[i]+1 {
				t.Fatalf("%d moves were acknowledged, and %d stored", acknowledged[i], stored)
			}
		}
	}
	if slices.Min(acknowledged) == 0 {
		t.Errorf("some games never moved: %d", acknowledged)
	}
}

func TestAFullDiskRefusesTheMoveAndKeepsTheGame(t *testing.T) {
	data := t.TempDir()
	server, base := startServer(t, data, "--log", "off")
	limitFileSize := func(bytes uint64) {
		if err := unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	f := seatFriends(t, base, 0, 2)
	if err := f.play(t.Context(), base, 0, nil); err != nil {
		t.Fatal(err)
	}
	limitFileSize(0)
	refusal, _ := errors.AsType[statusError](f.play(t.Context(), base, 1, nil))
	if refusal.status != http.StatusServiceUnavailable || !strings.Contains(refusal.body, "the game is as it was") || f.storedMoves(t, base) != 1 {
		t.Fatalf("got %v", refusal)
	}
	limitFileSize(unix.RLIM_INFINITY)
	if err := f.play(t.Context(), base, 1, nil); err != nil {
		t.Fatal(err)
	}
	if server.stop(syscall.SIGKILL); !strings.Contains(server.stderr.String(), "saving a game failed") {
		t.Errorf("got the log %q", &server.stderr)
	}
	if _, base = startServer(t, data); f.storedMoves(t, base) != 2 {
		t.Error("the move that was played again is lost")
	}
}
