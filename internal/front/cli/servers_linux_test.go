package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

// startSharingServer is startServer on a PostgreSQL database.
func startSharingServer(tb testing.TB, url string, flags ...string) (*process, string) {
	tb.Helper()
	return startServer(tb, "", append([]string{"--database", url}, flags...)...)
}

// eventually waits for something that must come, however slow the machine.
func eventually(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) || tb.Failed() {
			tb.Fatal("gave up waiting until ", what)
		}
	}
}

// fleet is three servers on one database.
type fleet struct {
	*testing.T
	url     string
	running [3]*process
	bases   [3]atomic.Pointer[string]
}

func (f *fleet) base(n int) string { return *f.bases[n%len(f.bases)].Load() }

func (f *fleet) start(n int) {
	var base string
	f.running[n], base = startSharingServer(f.T, f.url, "--log", "off", "--trusted-proxy", "127.0.0.1")
	f.bases[n].Store(&base)
}

func (f *fleet) kill(n int) {
	f.bases[n].Store(new("")) // its port is no longer ours
	if f.running[n].stop(syscall.SIGKILL); strings.Contains(f.running[n].stderr.String(), pgtest.Password) {
		f.Errorf("the password is in the log: %s", &f.running[n].stderr)
	}
}

// passing reports whether a page would try again after an error.
func passing(err error) bool {
	refusal, refused := errors.AsType[statusError](err)
	return !refused || refusal.status == http.StatusServiceUnavailable
}

// liveGame is two players who learn of each other's moves only from their
// streams, which are on different servers.
type liveGame struct {
	*friends
	fleet        *fleet
	home         int
	shown        [2]atomic.Pointer[room.View]
	acknowledged atomic.Int64
}

func (g *liveGame) follow(ctx context.Context, player int) {
	for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		atLeast := int(g.acknowledged.Load())
		events, err := g.players[player].open(ctx, g.fleet.base(g.home+player)+g.path+"/events", nil)
		if err != nil {
			if !passing(err) {
				g.fleet.Error(err)
			}
			continue
		}
		for lines := bufio.NewScanner(events); lines.Scan(); {
			var view room.View
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); !ok || json.Unmarshal([]byte(data), &view) != nil || view.ID == "" {
				continue
			}
			if got := view.Position.Moves; len(got) < atLeast || !slices.Equal(got, g.moves[:min(len(got), len(g.moves))]) {
				g.fleet.Errorf("after %d moves, a stream shows %q", atLeast, got)
			}
			atLeast = len(view.Position.Moves)
			g.shown[player].Store(&view)
		}
		events.Close()
	}
}

func (g *liveGame) shows(player int, as func(*room.View) bool) bool {
	view := g.shown[player].Load()
	return view != nil && as(view)
}

// playOn sends each move to any server, and again to any other until one takes
// it. Before that the opponent tries to claim the game.
func (g *liveGame) playOn(ctx context.Context, random *rand.Rand) {
	for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		next := int(g.acknowledged.Load())
		if next == len(g.moves) || !g.shows(next%2, func(v *room.View) bool { return len(v.Position.Moves) >= next }) {
			continue
		}
		if err := g.claim(ctx, g.fleet.base(random.IntN(3)), 1-next%2); err == nil {
			g.fleet.Error("a game was forfeited")
		}
		var view room.View
		err := g.play(context.WithoutCancel(ctx), g.fleet.base(random.IntN(3)), next, &view)
		if err != nil && passing(err) {
			continue
		}
		if err != nil || !slices.Equal(view.Position.Moves, g.moves[:next+1]) {
			g.fleet.Errorf("move %d got %v, %+v", next+1, err, view.Position)
			return
		}
		g.acknowledged.Add(1)
	}
}

func (f *friends) claim(ctx context.Context, base string, player int) error {
	return f.players[player].call(ctx, base+f.path+"/actions", room.Action{Verb: room.Claim}, nil)
}

func TestThreeServersOutliveKillsAndDatabaseRestarts(t *testing.T) {
	t.Parallel()
	const rooms, length = 6, 1000
	cluster := pgtest.Start(t)
	database := cluster.NewDatabase(t)
	database.SetClock(-48 * time.Hour)
	servers := &fleet{T: t, url: database.URL}
	for n := range servers.running {
		servers.start(n)
	}
	var following, playing sync.WaitGroup
	streams, hangUp := context.WithCancel(t.Context())
	play, stopPlaying := context.WithCancel(streams)
	defer func() { hangUp(); following.Wait(); playing.Wait() }()
	var games []*liveGame
	for n := range rooms {
		simpei := 2*n + 1 // whose games can go on and on
		games = append(games, &liveGame{friends: seatFriends(t, servers.base(n), simpei, length), fleet: servers, home: n})
	}
	database.Exec(`UPDATE inarow.rooms SET move_seconds = 1800`)
	for n, g := range games {
		following.Go(func() { g.follow(streams, 0) })
		following.Go(func() { g.follow(streams, 1) })
		playing.Go(func() { g.playOn(play, rand.New(rand.NewPCG(uint64(n), 0))) })
	}
	everyGameGoesOn := func() {
		for _, g := range games {
			goal := min(g.acknowledged.Load()+2, int64(len(g.moves)))
			eventually(t, "both players have moved", func() bool { return g.acknowledged.Load() >= goal })
		}
	}
	ready := func(n int) error { return newVisitor(t).call(t.Context(), servers.base(n)+"/readyz", nil, nil) }

	for round, stopDatabase := range []func(){cluster.Crash, cluster.Stop} {
		for n := range servers.running {
			everyGameGoesOn()
			servers.kill(n)
			servers.start(n)
		}
		everyGameGoesOn()
		database.PassWhileDown(time.Hour) // longer than a move or an absence may take
		stopDatabase()
		if round == 1 { // this one must start without it
			servers.kill(0)
			servers.start(0)
		}
		for n := range servers.running {
			if err := ready(n); err == nil || !strings.Contains(err.Error(), "rooms_unavailable") {
				t.Errorf("with no database, /readyz gave %v", err)
			}
		}
		cluster.Resume()
	}
	everyGameGoesOn()
	stopPlaying()
	playing.Wait()

	var total int64
	for _, g := range games {
		acknowledged := int(g.acknowledged.Load())
		total += g.acknowledged.Load()
		for n := range servers.running {
			eventually(t, "the server is ready", func() bool { return ready(n) == nil })
			stored := g.storedMoves(t, servers.base(n))
			if stored != acknowledged && stored != acknowledged+1 || acknowledged == len(g.moves) {
				t.Errorf("of %d moves, %d were acknowledged, and %d stored", len(g.moves), acknowledged, stored)
			}
			eventually(t, "both see the game, and each other", func() bool {
				return g.shows(n%2, func(v *room.View) bool {
					return len(v.Position.Moves) == stored && v.Status == "playing" && v.Players[0].Connected && v.Players[1].Connected
				})
			})
		}
	}
	t.Log(total, "moves")
	for n := range servers.running {
		servers.kill(n)
	}
}
