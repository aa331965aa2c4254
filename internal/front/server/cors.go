package server

import (
	"net/http"
	"slices"
)

// shareWithOrigin lets the pages of Config.CORS read a public route. It reports
// whether r was a preflight request, which it has then answered.
func (s *Server) shareWithOrigin(w http.ResponseWriter, r *http.Request) (answered bool) {
	if len(s.config.CORS) == 0 {
		return false
	}
	method, preflight := r.Method, r.Method == http.MethodOptions
	if preflight {
		method = r.Header.Get("Access-Control-Request-Method")
	}
	if _, pattern := s.router.find(r, method); !s.router.public[pattern] {
		return false
	}
	header, origin := w.Header(), r.Header.Get("Origin")
	header.Add("Vary", "Origin")
	if slices.Contains(s.config.CORS, "*") {
		origin = "*"
	} else if !slices.Contains(s.config.CORS, origin) {
		return false
	}
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "Retry-After")
	if preflight {
		header.Set("Access-Control-Allow-Methods", "GET, HEAD")
		header.Set("Access-Control-Allow-Headers", "*")
		header.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	}
	return preflight
}
