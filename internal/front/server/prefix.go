package server

import (
	"net/http"
	"strings"
)

// stripPrefix takes PublicURL's path off a request, if a proxy has left it on. It
// reports whether it has answered, by sending the browser to the path with its
// closing slash, which the page's relative links need.
func (s *Server) stripPrefix(w http.ResponseWriter, r *http.Request) (answered bool) {
	rest, prefixed := strings.CutPrefix(r.URL.Path, s.prefix)
	if s.prefix == "" || !prefixed {
		return false
	}
	if mux, _ := s.router.find(r, r.Method); mux != nil { // a route of our own begins the same way
		return false
	}
	if rest == "" {
		http.Redirect(w, r, s.prefix+"/", http.StatusTemporaryRedirect)
	} else if rest[0] == '/' {
		r.URL.Path, r.URL.RawPath = rest, ""
	}
	return rest == ""
}
