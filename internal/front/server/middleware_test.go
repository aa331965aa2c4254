package server

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

// send is for what the OpenAPI document doesn't cover. Headers come in pairs.
func send(s *Server, method, url string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, url, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	recorded := httptest.NewRecorder()
	s.ServeHTTP(recorded, r)
	return recorded
}

func TestThePageIsCompressedAndCached(t *testing.T) {
	const html = "<!doctype html><title>inarow</title>"
	s := newServer(t, func(c *Config) {
		c.Page = fstest.MapFS{"index.html": {Data: []byte(html)}, "assets/app-1a2b.js": {Data: []byte("go()")}}
	})
	page := send(s, http.MethodGet, "/?room=abc", "Accept-Encoding", "br, gzip;q=0.8")
	unpacked, err := gzip.NewReader(page.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(unpacked); string(body) != html || page.Header().Get("Cache-Control") != "no-cache" ||
		!strings.HasPrefix(page.Header().Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("got %q with %v", body, page.Header())
	}
	tag := page.Header().Get("ETag")
	if got := send(s, http.MethodGet, "/", "Accept-Encoding", "gzip", "If-None-Match", tag); got.Code != http.StatusNotModified {
		t.Errorf("an unchanged page got %d", got.Code)
	}
	if got := send(s, http.MethodGet, "/", "Accept-Encoding", "gzip;q=0", "If-None-Match", tag); got.Body.String() != html {
		t.Errorf("without gzip, got %q", got.Body)
	}
	script := send(s, http.MethodGet, "/assets/app-1a2b.js").Header()
	if !strings.Contains(script.Get("Cache-Control"), "immutable") || !strings.HasPrefix(script.Get("Content-Type"), "text/javascript") {
		t.Errorf("got %v", script)
	}
	get(t, s, "/assets/").refused(http.StatusNotFound, "not_found")
}

func TestLargeAnswersAreCompressed(t *testing.T) {
	got := send(newServer(t), http.MethodGet, "/api/v1/simpei/position?pos=GH/F/2", "Accept-Encoding", "gzip")
	if got.Header().Get("Content-Encoding") != "gzip" {
		t.Errorf("got %v", got.Header())
	}
}

func TestAWrongMethodListsTheRightOnes(t *testing.T) {
	got := post(t, newServer(t), "/api/v1/connect4/move", "", "")
	if got.refused(http.StatusMethodNotAllowed, "method_not_allowed"); got.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("got %v", got.Header())
	}
}

func TestCORS(t *testing.T) {
	const friend, stranger = "http://localhost:5173", "https://other.example"
	for _, c := range []struct {
		allowed                    []string
		method, url, origin, grant string
	}{
		{nil, "GET", "/api/v1/games", friend, ""},
		{[]string{friend}, "GET", "/api/v1/games", friend, friend},
		{[]string{friend}, "GET", "/solve?pos=408", friend, friend}, // so that it can read the problem
		{[]string{friend}, "OPTIONS", "/api/v1/simpei/move", friend, friend},
		{[]string{friend}, "GET", "/api/v1/games", stranger, ""},
		{[]string{"*"}, "GET", "/api/v1/games", stranger, "*"},
		{[]string{"*"}, "GET", "/metrics", stranger, ""},
		{[]string{"*"}, "GET", "/api/v1/rooms/move", stranger, ""},
		{[]string{"*"}, "OPTIONS", "/api/v1/rooms/abc/moves", stranger, ""},
	} {
		s := newServer(t, func(config *Config) { config.CORS = c.allowed })
		got := send(s, c.method, c.url, "Origin", c.origin, "Access-Control-Request-Method", "GET")
		if grant := got.Header().Get("Access-Control-Allow-Origin"); grant != c.grant ||
			(got.Code == http.StatusNoContent) != (c.method == http.MethodOptions && c.grant != "") {
			t.Errorf("%+v: got %d, %v", c, got.Code, got.Header())
		}
	}
}

func TestRequestsAreLoggedAndCounted(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, func(c *Config) { c.Log = slog.New(slog.NewJSONHandler(&log, nil)) })
	size := get(t, s, "/api/v1/connect4/position?pos=408").Body.Len()
	type entry struct {
		Method, Path, Client string
		Status, Bytes        int
	}
	var got entry
	if err := json.Unmarshal(log.Bytes(), &got); err != nil || got != (entry{"GET", "/api/v1/connect4/position", "192.0.2.1", 400, size}) {
		t.Errorf("got %v in %s", err, &log)
	}
	get(t, s, "/api/v1/simpei/position?pos=A")
	get(t, s, "/made/up")
	metrics := get(t, s, "/metrics").Body.String()
	for _, want := range []string{
		`inarow_http_requests_total{route="GET /api/v1/{game}/position",status="400"} 2`,
		`inarow_http_requests_total{route="none",status="404"} 1`,
		`inarow_http_request_duration_seconds_count{route="none"} 1`,
		"inarow_searches_running 0",
	} {
		if !strings.Contains(metrics, want+"\n") {
			t.Errorf("no %s", want)
		}
	}
}

func TestAFaultIsLoggedAndNotShown(t *testing.T) {
	var log bytes.Buffer
	s := newServer(t, func(c *Config) { c.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	s.mount(route{pattern: "GET /faulty", handle: func(http.ResponseWriter, *http.Request) error { panic("a private matter") }})
	p := get(t, s, "/faulty").refused(http.StatusInternalServerError, "internal")
	if strings.Contains(p.Detail, "a private matter") || !strings.Contains(log.String(), "a private matter") {
		t.Errorf("got %q, and the log %s", p.Detail, &log)
	}
}
