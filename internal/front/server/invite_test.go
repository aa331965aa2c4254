package server

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestHosting(t *testing.T) {
	const lan, public = "http://192.0.2.5:4343", "https://play.example"
	for _, c := range []struct{ host, peer, networkURL, publicURL, reach, url string }{
		{"127.0.0.1:4343", "127.0.0.1:1", "", "", "loopback", ""},
		{"[::1]:4343", "[::1]:1", "", "", "loopback", ""},
		{"localhost:4343", "127.0.0.1:1", lan, "", "network", lan},
		{"192.0.2.5:4343", "192.0.2.6:1", lan, "", "network", ""},
		{"play.example", "127.0.0.1:1", "", "", "network", ""},
		{"localhost:4343", "127.0.0.1:1", lan, public, "public", public},
	} {
		s := newServer(t, func(config *Config) { config.NetworkURL, config.PublicURL = c.networkURL, c.publicURL })
		r := httptest.NewRequest(http.MethodGet, "/api/v1/hosting", nil)
		r.Host, r.RemoteAddr = c.host, c.peer
		var got struct{ Reach, URL string }
		if do(t, s, r).decode(&got); got.Reach != c.reach || got.URL != c.url {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestQRCodeDrawsEachDarkModule(t *testing.T) {
	const link = "https://play.example/?room=abc&x=<y>"
	s := newServer(t)
	var svg struct {
		ViewBox string `xml:"viewBox,attr"`
		Path    struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(get(t, s, "/api/v1/qr?text="+url.QueryEscape(link)).Body.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	want, _ := qr.Encode(link, qr.M)
	if svg.ViewBox != fmt.Sprintf("0 0 %d %[1]d", want.Size+8) {
		t.Errorf("got the view box %s round %d modules", svg.ViewBox, want.Size)
	}
	for y := range want.Size + 8 {
		for x := range want.Size + 8 {
			if strings.Contains(svg.Path.D, fmt.Sprintf("M%d %dh", x, y)) != want.Black(x-4, y-4) {
				t.Fatalf("the module at %d, %d is wrong", x, y)
			}
		}
	}
	get(t, s, "/api/v1/qr?text="+strings.Repeat("a", maxQRBytes+1)).refused(400, "bad_parameter")
}

func TestClientAddress(t *testing.T) {
	s := newServer(t, func(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")} })
	for _, c := range []struct{ peer, forwarded, want string }{
		{"203.0.113.1:5", "198.51.100.1", "203.0.113.1"},
		{"192.0.2.1:5", "", "192.0.2.1"},
		{"192.0.2.1:5", "198.51.100.1", "198.51.100.1"},
		{"[::ffff:192.0.2.1]:5", "[2001:db8::1]:80", "2001:db8::1"},
		{"192.0.2.1:5", "203.0.113.9, 198.51.100.1, 192.0.2.2", "198.51.100.1"}, // the first is the client's own word
		{"192.0.2.1:5", "198.51.100.1, unknown", "192.0.2.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := s.client(r).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
