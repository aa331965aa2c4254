package server

import (
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/inarow/inarow/internal/api"
)

func (s *Server) mount(r route) {
	var handler http.Handler = http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if err := r.handle(w, req); err != nil {
			s.refuse(w, req, err)
		}
	})
	if r.traits&public != 0 {
		handler = gzhttp.GzipHandler(handler)
	}
	if r.traits&computed != 0 {
		handler = s.onShare(handler)
	}
	if r.traits&largeBody != 0 {
		handler = s.onceUploaded(handler)
		s.router.bodyLimits[r.pattern] = api.MaxBodyBytes
	}
	s.router.add(r.pattern, handler, r.traits&public != 0)
}

// router finds a request's handler, and makes a miss an error like any other.
// Fixed names are tried before a game's id, since one http.ServeMux can't rank
// /api/v1/rooms/{id} against /api/v1/{game}/move.
type router struct {
	fixed, perGame *http.ServeMux
	public         map[string]bool
	bodyLimits     map[string]int64
}

func newRouter() *router {
	return &router{fixed: http.NewServeMux(), perGame: http.NewServeMux(), public: map[string]bool{}, bodyLimits: map[string]int64{}}
}

func (rt *router) add(pattern string, handler http.Handler, public bool) {
	mux := rt.fixed
	if strings.Contains(pattern, "/{game}/") {
		mux = rt.perGame
	}
	mux.Handle(pattern, handler)
	rt.public[pattern] = public
}

// find returns the mux that would serve r had it this method, and the pattern
// that matches. The mux is nil if there is none.
func (rt *router) find(r *http.Request, method string) (*http.ServeMux, string) {
	probe := *r
	probe.Method = method
	for _, mux := range [...]*http.ServeMux{rt.fixed, rt.perGame} {
		_, pattern := mux.Handler(&probe)
		if _, known := rt.public[pattern]; known {
			return mux, pattern
		}
	}
	return nil, ""
}

// miss explains why find found nothing.
func (rt *router) miss(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range [...]string{http.MethodGet, http.MethodHead, http.MethodPost} {
		if mux, _ := rt.find(r, method); mux != nil {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return refusal(api.CodeNotFound, "there is nothing at this path; /api/v1/openapi.json lists the routes")
	}
	list := strings.Join(allowed, ", ")
	w.Header().Set("Allow", list)
	return refusal(codeMethodNotAllowed, "this route takes only %s", list)
}
