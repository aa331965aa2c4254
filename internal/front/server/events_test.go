package server

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/room"
)

// stream is a client's end of a room's events.
type stream struct {
	tb   testing.TB
	body io.Closer
	text *bufio.Reader
}

func openStream(tb testing.TB, roomURL, secret string) stream {
	tb.Helper()
	r, err := http.NewRequestWithContext(tb.Context(), http.MethodGet, roomURL+"/events", nil)
	if err != nil {
		tb.Fatal(err)
	}
	r.Header.Set("Authorization", "Bearer "+secret)
	got, err := http.DefaultClient.Do(r) //nolint:bodyclose // the test's context closes it
	if err != nil || got.Header.Get("Content-Type") != "text/event-stream" {
		tb.Fatal(got, err)
	}
	return stream{tb, got.Body, bufio.NewReader(got.Body)}
}

func (s stream) next() (name, data string, err error) {
	var lines [3]string
	for i := range lines {
		if lines[i], err = s.text.ReadString('\n'); err != nil {
			return "", "", err
		}
	}
	name, named := strings.CutPrefix(lines[0], "event: ")
	data, filled := strings.CutPrefix(lines[1], "data: ")
	if !named || !filled || lines[2] != "\n" {
		return "", "", fmt.Errorf("not an event: %q", lines)
	}
	return strings.TrimSpace(name), data, nil
}

// until reads events, holding each against the OpenAPI document, up to one that
// shows what is wanted.
func (s stream) until(wanted func(room.View) bool) {
	s.tb.Helper()
	for {
		name, data, err := s.next()
		if err == nil && name == "ping" {
			continue
		}
		var view room.View
		if err == nil {
			err = errors.Join(json.Unmarshal([]byte(data), &view),
				openContract(s.tb).validate([]byte(data), "components", "schemas", "Room"))
		}
		if err != nil {
			s.tb.Fatal(err)
		}
		if wanted(view) {
			return
		}
	}
}

func TestMovesAndPresenceReachEveryScreen(t *testing.T) {
	s := newServer(t, withRooms(t))
	path, ann, bob := seatTwo(t, s, "simpei")
	url := serve(t, s) + path
	anns, bobs, watchers := openStream(t, url, ann), openStream(t, url, bob), openStream(t, url, "")
	anns.until(func(v room.View) bool { return v.You == 1 && v.Players[1].Connected && v.Watchers == 1 })

	post(t, s, path+"/moves", ann, `{"number":1,"move":"L"}`).decode(&room.View{})
	bobs.until(func(v room.View) bool { return v.You == 2 && v.Position.Pos == "L" })
	watchers.until(func(v room.View) bool { return v.You == 0 && v.Position.Pos == "L" })

	bobs.body.Close()
	anns.until(func(v room.View) bool { return !v.Players[1].Connected && v.Claim != nil })
	openStream(t, url, bob).until(func(v room.View) bool { return v.Position.Pos == "L" && v.Claim == nil })
}

func TestCancellingAnInvitationEndsItsStreams(t *testing.T) {
	s := newServer(t, withRooms(t))
	var host room.Seat
	post(t, s, "/api/v1/rooms", "", `{"game":"simpei","move_seconds":60}`).decode(&host)
	path := "/api/v1/rooms/" + host.Room.ID
	visitor := openStream(t, serve(t, s)+path, "")
	visitor.until(func(v room.View) bool { return v.MoveSeconds == 60 })
	post(t, s, path+"/actions", host.Secret, `{"action":"cancel"}`).decode(&room.View{})
	if name, _, err := visitor.next(); !errors.Is(err, io.EOF) {
		t.Errorf("got %q, %v", name, err)
	}
	get(t, s, path+"/events").refused(404, "no_such_room")
}

func TestAStreamOutlivesTheTimeOutsAndEndsAtShutdown(t *testing.T) {
	s := newServer(t, withRooms(t))
	const timeOut = 500 * time.Millisecond
	s.pingInterval, s.http.ReadTimeout, s.http.WriteTimeout = timeOut/2, timeOut, timeOut
	path, ann, _ := seatTwo(t, s, "connect4")
	events := openStream(t, serve(t, s)+path, ann)
	for _, want := range []string{"room", "ping", "ping", "ping"} {
		if name, _, err := events.next(); name != want {
			t.Fatalf("got %q, %v, want %s", name, err, want)
		}
	}
	if err := s.Shutdown(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, events.text); err != nil {
		t.Errorf("the stream was cut, not ended: %v", err)
	}
}

// pipeWriter answers over a connection with no buffer, so a write waits for a read.
type pipeWriter struct {
	*httptest.ResponseRecorder
	conn net.Conn
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.conn, nil, nil }

func TestAWatcherWhoStopsReadingHoldsUpNobody(t *testing.T) {
	s := newServer(t, withRooms(t))
	path, ann, bob := seatTwo(t, s, "connect4")
	watcher, conn := net.Pipe()
	defer watcher.Close()
	s.ServeHTTP(pipeWriter{httptest.NewRecorder(), conn}, httptest.NewRequest(http.MethodGet, path+"/events", nil))
	if _, err := watcher.Read(make([]byte, 1)); err != nil { // the rest of the event is now stuck
		t.Fatal(err)
	}
	bobs := openStream(t, serve(t, s)+path, bob)
	for i, move := range "1234567123" {
		post(t, s, path+"/moves", []string{ann, bob}[i%2], fmt.Sprintf(`{"number":%d,"move":"%c"}`, i+1, move)).decode(&room.View{})
		bobs.until(func(v room.View) bool { return len(v.Position.Moves) == i+1 && v.Watchers == 1 })
	}
	if err := s.Shutdown(t.Context()); err != nil || s.quotas.openStreams() != 0 {
		t.Errorf("%d streams outlived the server: %v", s.quotas.openStreams(), err)
	}
}

func TestStreamsAreLimited(t *testing.T) {
	s := newServer(t, withRooms(t))
	path, _, _ := seatTwo(t, s, "connect4")
	for _, c := range []struct {
		limit  int
		client func(i int) string
	}{
		{streamsPerClient, func(int) string { return "192.0.2.1" }},
		{streamsInAll, func(i int) string { return fmt.Sprint("198.51.100.", i%100) }},
	} {
		var releases []func()
		for i := range c.limit {
			release, err := s.quotas.takeStream(parseAddress(c.client(i)))
			if err != nil {
				t.Fatal(err)
			}
			releases = append(releases, release)
		}
		if p := get(t, s, path+"/events").refused(429, "too_many_streams"); !strings.Contains(p.Detail, fmt.Sprint(c.limit)) {
			t.Errorf("got %q", p.Detail)
		}
		for _, release := range releases {
			release()
		}
	}
	get(t, s, "/api/v1/rooms/nothing/events").refused(404, "no_such_room")
	if open := s.quotas.openStreams(); open != 0 {
		t.Errorf("%d streams were never given back", open)
	}
}
