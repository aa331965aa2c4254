package server

import (
	"net/http"
	"net/url"
	"strings"
)

var errForeignHost = refusal(codeForeignHost, "this server answers only to localhost and loopback addresses: "+
	"to reach it by another name or through a proxy, start it with --public-url or --trusted-proxy")

// checkHost stops DNS rebinding, by which a page from elsewhere points its own
// name at this machine, and so passes for one of ours.
func (s *Server) checkHost(r *http.Request) error {
	if name := hostName(r); s.config.LocalOnly && !isLocal(name) && !strings.EqualFold(name, s.config.LocalName) {
		return errForeignHost
	}
	return nil
}

func hostName(r *http.Request) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
}

// isLocal reports whether a host can only mean the machine that asks for it.
// Every browser names one, so none at all is a program's doing.
func isLocal(name string) bool {
	address := parseAddress(name)
	return name == "" || name == "localhost" || strings.HasSuffix(name, ".localhost") || address.IsLoopback() || address.IsUnspecified()
}
