package server

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/keeper"
	"github.com/inarow/inarow/internal/room/sqlite"
)

func withRooms(tb testing.TB) func(*Config) { return withRoomsAt(tb, time.Now) }

func withRoomsAt(tb testing.TB, now func() time.Time) func(*Config) {
	return func(c *Config) {
		store, err := sqlite.Open(tb.TempDir())
		if err != nil {
			tb.Fatal(err)
		}
		hub := room.NewHub(store, c.Catalog, now, nil)
		tb.Cleanup(func() { hub.Close() })
		c.Rooms = keeper.Of(hub)
	}
}

// post sends a body, with a seat's secret if one is given, and any further
// headers as pairs.
func post(tb testing.TB, s *Server, url, secret, body string, headers ...string) response {
	tb.Helper()
	r := httptest.NewRequest(http.MethodPost, url, strings.NewReader(body))
	if secret != "" {
		r.Header.Set("Authorization", "Bearer "+secret)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	return do(tb, s, r)
}

// seatTwo begins a game, and returns its path and the two sides' secrets.
func seatTwo(tb testing.TB, s *Server, gameID string) (path, first, second string) {
	tb.Helper()
	var host, guest room.Seat
	created := post(tb, s, "/api/v1/rooms", "", `{"game":"`+gameID+`","side":1,"name":"<b>Ann</b>"}`)
	created.decode(&host)
	path = created.Header().Get("Location")
	post(tb, s, path+"/join", "", "").decode(&guest)
	return path, host.Secret, guest.Secret
}

func TestAGameBetweenFriends(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, withRooms(t), func(c *Config) { c.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	path, ann, bob := seatTwo(t, s, "connect4")
	var view room.View
	for i, move := range "7171717" {
		post(t, s, path+"/moves", []string{ann, bob}[i%2], fmt.Sprintf(`{"number":%d,"move":"%c"}`, i+1, move)).decode(&view)
	}
	if view.Result != game.FirstWon || view.You != game.First || view.Players[0].Name != "<b>Ann</b>" {
		t.Errorf("got %+v", view)
	}
	post(t, s, path+"/actions", bob, `{"action":"offer","offer":"rematch"}`).decode(&view)
	post(t, s, path+"/actions", ann, `{"action":"accept","offer":"rematch"}`).decode(&view)
	if view.Round != 2 || view.You != game.Second || view.Players[1].Wins != 1 || view.History[0].Pos != "7171717" {
		t.Errorf("got %+v", view)
	}
	public := get(t, s, path).Body.String() + get(t, s, "/metrics").Body.String() + log.String()
	if strings.Contains(public, ann) || strings.Contains(public, bob) || !strings.Contains(log.String(), path+"/moves") {
		t.Errorf("moves should be logged, and secrets shown nowhere:\n%s", &log)
	}
}

func TestALookEndsAnAbsenceAndAPeekDoesNot(t *testing.T) {
	var minutes atomic.Int64
	clock := func() time.Time { return time.Unix(1_800_000_000+60*minutes.Load(), 0) }
	s := newServer(t, withRoomsAt(t, clock))
	path, ann, _ := seatTwo(t, s, "connect4")
	minutes.Store(10)
	for _, c := range []struct {
		query string
		wait  int64
	}{{"?peek=true", 0}, {"", 600_000}} {
		r := httptest.NewRequest(http.MethodGet, path+c.query, nil)
		r.Header.Set("Authorization", "Bearer "+ann)
		var view room.View
		if do(t, s, r).decode(&view); view.You != game.First || view.Claim.InMS != c.wait {
			t.Errorf("%q: got %+v", c.query, view.Claim)
		}
	}
}

func TestWhoCannotMove(t *testing.T) {
	s := newServer(t, withRooms(t), func(c *Config) { c.PublicURL, c.CORS = "https://play.example", []string{"*"} })
	path, ann, bob := seatTwo(t, s, "connect4")
	const move = `{"number":1,"move":"4"}`
	post(t, s, path+"/moves", "", move).refused(403, "not_seated")
	post(t, s, path+"/moves", "wrong", move).refused(403, "not_seated")
	post(t, s, path+"/moves", bob, move).refused(409, "not_your_turn")
	post(t, s, path+"/moves", ann, `{"number":3,"move":"4"}`).refused(409, "stale_move")
	post(t, s, path+"/moves", ann, move, "Sec-Fetch-Site", "cross-site").refused(403, "cross_site")
	// Over plain HTTP a browser sends only Origin.
	post(t, s, path+"/moves", ann, move, "Origin", "http://other.example").refused(403, "cross_site")
	post(t, s, "/api/v1/rooms", "", `{"game":"simpei"}`, "Origin", "http://other.example").refused(403, "cross_site")
	post(t, s, path+"/join", "", "").refused(409, "room_full")

	var view room.View
	if get(t, s, path).decode(&view); view.Position.Pos != "start" {
		t.Fatalf("somebody played %s", view.Position.Pos)
	}
	post(t, s, path+"/moves", ann, move, "Origin", "http://example.com").decode(&view) // the request's own Host
	post(t, s, path+"/moves", bob, `{"number":2,"move":"5"}`, "Origin", "https://play.example").decode(&view)
	if view.Position.Pos != "45" {
		t.Errorf("got %s", view.Position.Pos)
	}
}

func TestBadRoomRequestsNameTheCause(t *testing.T) {
	s := newServer(t, withRooms(t))
	path, ann, _ := seatTwo(t, s, "simpei")
	for _, c := range []struct {
		url, body string
		status    int
		code      game.Code
		detail    string
	}{
		{"/api/v1/rooms", `{"game":"chess"}`, 404, "unknown_game", "chess"},
		{"/api/v1/rooms", `{"game":"simpei","side":3}`, 400, "bad_parameter", "side"},
		{"/api/v1/rooms", `{"game":"simpei","pace":"blitz"}`, 400, "bad_parameter", "days"},
		{"/api/v1/rooms", `{"game":"simpei","name":"` + strings.Repeat("я", 41) + `"}`, 400, "name_too_long", "40"},
		{"/api/v1/rooms", `{"game":"simpei","move_seconds":-1}`, 400, "bad_parameter", "move_seconds"},
		{"/api/v1/rooms", `{"game":"simpei","move_seconds":2592001}`, 400, "bad_parameter", "2592000"},
		{"/api/v1/rooms", `game=simpei`, 400, "bad_parameter", "JSON"},
		{"/api/v1/rooms", `[]`, 400, "bad_parameter", "the body must be a JSON object"},
		{"/api/v1/rooms", strings.Repeat(" ", maxRequestBytes+1), 413, "body_too_large", "64 KiB"},
		{"/api/v1/rooms/nothing/join", ``, 404, "no_such_room", "link"},
		{path + "/join", `{"secret":"1234"}`, 400, "bad_parameter", "32"},
		{path + "/moves", `{"move":"L"}`, 400, "bad_parameter", "number"},
		{path + "/moves", `{"number":1,"move":4}`, 400, "bad_parameter", "move must be a string"},
		{path + "/moves", `{"number":1,"move":"B"}`, 400, "first_move", "move 1"},
		{path + "/actions", `{"action":"win"}`, 400, "bad_parameter", "resign"},
		{path + "/actions", `{"action":"offer"}`, 400, "bad_parameter", "takeback"},
		{path + "/actions", `{"action":"withdraw"}`, 400, "bad_parameter", "takeback"},
		{path + "/actions", `{"action":"cancel"}`, 409, "not_allowed", "accepted"},
		{path + "/actions", `{"action":"claim"}`, 409, "too_early", "opponent"},
	} {
		if p := post(t, s, c.url, ann, c.body).refused(c.status, c.code); !strings.Contains(p.Detail, c.detail) {
			t.Errorf("%.40s: got %q", c.body, p.Detail)
		}
	}
	get(t, s, path+"?peek=maybe").refused(400, "bad_parameter")
	unannounced := io.MultiReader(strings.NewReader(strings.Repeat(" ", maxRequestBytes+1)))
	do(t, s, httptest.NewRequest(http.MethodPost, "/api/v1/rooms", unannounced)).refused(413, "body_too_large")
}

func TestNewGamesAreLimitedForEachRealClient(t *testing.T) {
	s := newServer(t, withRooms(t), func(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")} })
	now := time.Now()
	s.quotas.now = func() time.Time { return now }
	create := func(client string) response {
		return post(t, s, "/api/v1/rooms", "", `{"game":"connect4"}`, "X-Forwarded-For", client)
	}
	for range gamesPerHour - 1 {
		if err := s.quotas.takeGame(netip.MustParseAddr("2001:db8::1")); err != nil {
			t.Fatal(err)
		}
	}
	create("2001:db8::2").decode(&room.Seat{})
	over := create("2001:db8::3")
	if p := over.refused(429, "too_many_rooms"); over.Header().Get("Retry-After") != "12" || !strings.Contains(p.Detail, "300") {
		t.Errorf("got %v, %+v", over.Header(), p)
	}
	create("2001:db8:1::1").decode(&room.Seat{})
	now = now.Add(13 * time.Second)
	create("2001:db8::3").decode(&room.Seat{})
}

func TestOnlyWhatIsDoneUsesTheQuota(t *testing.T) {
	s := newServer(t, withRooms(t))
	now := time.Now()
	s.quotas.now = func() time.Time { return now }
	const rematch = `{"action":"offer","offer":"rematch"}`
	path, ann, _ := seatTwo(t, s, "connect4")
	post(t, s, "/api/v1/rooms", "", `{"game":"chess"}`).refused(404, "unknown_game")
	post(t, s, "/api/v1/rooms", "", `{"game":"simpei","name":"`+strings.Repeat("x", room.MaxName+1)+`"}`).refused(400, "name_too_long")
	post(t, s, "/api/v1/rooms/nothing/actions", ann, rematch).refused(404, "no_such_room")
	post(t, s, path+"/actions", "", rematch).refused(403, "not_seated")
	post(t, s, path+"/actions", ann, rematch).refused(409, "not_allowed")
	for _, action := range []string{`{"action":"resign"}`, rematch, rematch} {
		post(t, s, path+"/actions", ann, action).decode(&room.View{})
	}
	left := 0
	for s.quotas.takeGame(netip.MustParseAddr("192.0.2.1")) == nil {
		left++
	}
	if left != gamesPerHour-2 {
		t.Errorf("a room and a rematch used %d games", gamesPerHour-left)
	}
}

func TestTheRestWorksWithoutStorage(t *testing.T) {
	s := newServer(t)
	post(t, s, "/api/v1/rooms", "", `{"game":"connect4"}`).refused(503, "rooms_unavailable")
	get(t, s, "/api/v1/rooms/abc/events").refused(503, "rooms_unavailable")
	if body := get(t, s, "/api/v1/hosting").Body.String(); !strings.Contains(body, `"rooms":false`) {
		t.Errorf("got %s", body)
	}
}

func FuzzRoomRequest(f *testing.F) {
	for _, body := range []string{`{"number":1,"move":"L"}`, `{"action":"offer","offer":"draw"}`, `{"name":"\u0000","game":"simpei"}`, `{`} {
		f.Add(body)
	}
	s := newServer(f, withRooms(f))
	path, ann, _ := seatTwo(f, s, "simpei")
	f.Fuzz(func(t *testing.T, body string) {
		for _, url := range []string{"/api/v1/rooms", path + "/join", path + "/moves", path + "/actions"} {
			if got := post(t, s, url, ann, body); got.Code >= http.StatusInternalServerError {
				t.Errorf("%s: %s", url, got.Body)
			}
		}
	})
}
