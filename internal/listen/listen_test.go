package listen

import (
	"net"
	"net/netip"
	"testing"
)

func TestServerURLs(t *testing.T) {
	for addr, want := range map[string][2]string{
		"127.0.0.1:4343": {"http://127.0.0.1:4343", ""},
		"[::1]:80":       {"http://[::1]:80", ""},
		"192.0.2.5:4343": {"http://192.0.2.5:4343", "http://192.0.2.5:4343"},
	} {
		if local, network := URLs(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr))); [2]string{local, network} != want {
			t.Errorf("%s: got %q and %q", addr, local, network)
		}
	}
	if local, _ := URLs(&net.TCPAddr{IP: net.IPv6unspecified, Port: 4343}); local != "http://127.0.0.1:4343" {
		t.Errorf("on every address, got %q", local)
	}
}
