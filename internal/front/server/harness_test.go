package server

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games/gamestest"
)

// newServer returns a server on the shared catalog, after any changes to its
// configuration.
func newServer(tb testing.TB, changes ...func(*Config)) *Server {
	tb.Helper()
	config := Config{Catalog: gamestest.Catalog()}
	for _, change := range changes {
		change(&config)
	}
	s, err := New(config)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// serve runs s on loopback until the test ends, and returns its URL.
func serve(tb testing.TB, s *Server) string {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	served := make(chan error, 1)
	go func() { served <- s.Serve(listener) }()
	tb.Cleanup(func() {
		// The test's context has ended by now, so this doesn't wait.
		if err := s.Shutdown(tb.Context()); err != nil {
			tb.Error(err)
		}
		if err := <-served; err != nil {
			tb.Error(err)
		}
	})
	return "http://" + listener.Addr().String()
}

// response is an answer that agrees with the OpenAPI document.
type response struct {
	*httptest.ResponseRecorder
	tb testing.TB
}

// get asks s for a URL, and holds the answer against the OpenAPI document.
func get(tb testing.TB, s *Server, url string) response {
	tb.Helper()
	return do(tb, s, httptest.NewRequestWithContext(tb.Context(), http.MethodGet, url, nil))
}

// do is get for any request.
func do(tb testing.TB, s *Server, r *http.Request) response {
	tb.Helper()
	recorded := httptest.NewRecorder()
	_, pattern := s.router.find(r, r.Method)
	s.ServeHTTP(recorded, r)
	checkAgainstOpenAPI(tb, pattern, recorded)
	return response{recorded, tb}
}

// decode reads a successful answer into v.
func (r response) decode(v any) {
	r.tb.Helper()
	if r.Code >= http.StatusMultipleChoices {
		r.tb.Fatalf("status %d: %s", r.Code, r.Body)
	}
	if err := json.Unmarshal(r.Body.Bytes(), v); err != nil {
		r.tb.Fatalf("%v in %s", err, r.Body)
	}
}

// refused checks that the answer is a problem with this status and code.
func (r response) refused(status int, code game.Code) api.Problem {
	r.tb.Helper()
	var p api.Problem
	if err := json.Unmarshal(r.Body.Bytes(), &p); err != nil || r.Code != status || p.Status != status || p.Code != code {
		r.tb.Fatalf("got %d %s, want %d and the code %s", r.Code, r.Body, status, code)
	}
	return p
}
