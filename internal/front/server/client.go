package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// client returns the address that a request really came from. Each proxy adds
// its peer to the end of X-Forwarded-For, and anything before that is the
// peer's own word. So it reads from the end, for as long as it trusts the hop.
func (s *Server) client(r *http.Request) netip.Addr {
	client := parseAddress(r.RemoteAddr)
	if !s.trusts(client) {
		return client
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		address := parseAddress(strings.TrimSpace(hop))
		if !address.IsValid() {
			break
		}
		if client = address; !s.trusts(client) {
			break
		}
	}
	return client
}

// household returns the addresses that count as one client.
func household(client netip.Addr) netip.Prefix {
	const ipv6Household = 64 // one subscriber can use every address of a /64
	key, _ := client.Prefix(min(client.BitLen(), ipv6Household))
	return key
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an IP address, with or without a port. Anything else gives
// the zero Addr.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(strings.Trim(text, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
