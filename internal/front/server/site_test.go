package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func asSite(c *Config) {
	c.Site, c.Page = true, fstest.MapFS{
		"index.html": {Data: []byte("the page")}, "assets/a {b}.bin": {Data: []byte("a copy")},
		".git/config": {}, "notes.txt": {}, "healthz": {},
	}
}

// visit is get for what the OpenAPI document doesn't describe.
func visit(t *testing.T, s *Server, url string) *httptest.ResponseRecorder {
	recorded := httptest.NewRecorder()
	s.ServeHTTP(recorded, httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
	return recorded
}

func TestASiteIsServedWithNoSearchesAndNoOtherFiles(t *testing.T) {
	s := newServer(t, asSite)
	for url, want := range map[string]int{
		"/": 200, "/assets/a%20%7Bb%7D.bin": 200, "/.git/config": 404, "/notes.txt": 404,
		"/api/v1/connect4/move?level=easy": 200, "/api/v1/connect4/move?level=expert": 403, "/solve": 403,
	} {
		if got := visit(t, s, url); got.Code != want {
			t.Errorf("%s: got %d %s", url, got.Code, got.Body)
		}
	}
	for server, want := range map[*Server]bool{s: true, newServer(t): false} {
		if policy := visit(t, server, "/").Header().Get("Content-Security-Policy"); strings.Contains(policy, "wasm") != want {
			t.Errorf("got the policy %s", policy)
		}
	}
}

func TestAPublicPathWorksWhetherOrNotTheProxyStripsIt(t *testing.T) {
	for _, prefix := range []string{"/Games/four", "/api"} {
		s := newServer(t, asSite, func(c *Config) { c.PublicURL = "https://example.org" + prefix })
		for _, base := range []string{"", prefix} {
			if page := visit(t, s, base+"/"); page.Body.String() != "the page" {
				t.Errorf("%s/: got %s", base, page.Body)
			}
			if got := visit(t, s, base+"/api/v1/hosting"); !strings.Contains(got.Body.String(), s.config.PublicURL+`"`) {
				t.Errorf("%s: got %s", base, got.Body)
			}
		}
		if got := visit(t, s, prefix).Header().Get("Location"); got != prefix+"/" {
			t.Errorf("%s leads to %q", prefix, got)
		}
		if got := visit(t, s, prefix+"x/"); got.Code != http.StatusNotFound {
			t.Errorf("%sx/: got %d", prefix, got.Code)
		}
	}
}
