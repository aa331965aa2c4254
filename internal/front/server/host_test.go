package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestALocalServerRefusesOtherNames(t *testing.T) {
	s := newServer(t, withRooms(t), func(c *Config) { c.LocalOnly, c.LocalName = true, "Laptop" })
	ask := func(method, path, host string) response {
		r := httptest.NewRequest(method, path, strings.NewReader(`{"game":"simpei"}`))
		r.Host = host
		return do(t, s, r)
	}
	for _, host := range []string{
		"", "localhost", "LocalHost:4343", "localhost.:80", "game.localhost:4343", "laptop:4343",
		"127.0.0.1:4343", "127.1.2.3", "[::1]:4343", "[::1]", "[::ffff:127.0.0.1]:1", "0.0.0.0:4343",
	} {
		if got := ask(http.MethodGet, "/healthz", host); got.Code != http.StatusOK {
			t.Errorf("%q got %s", host, got.Body)
		}
	}
	for _, host := range []string{"example.org", "localhost.example.org:4343", "127.0.0.1.example.org", "notlocalhost", "192.0.2.1:4343"} {
		for path, method := range map[string]string{"/metrics": "GET", "/api/v1/games": "GET", "/api/v1/rooms": "POST"} {
			p := ask(method, path, host).refused(http.StatusForbidden, codeForeignHost)
			if !strings.Contains(p.Detail, "--public-url") || !strings.Contains(p.Detail, "--trusted-proxy") {
				t.Errorf("got %q", p.Detail)
			}
		}
	}
}
