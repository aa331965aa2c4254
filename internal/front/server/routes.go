package server

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/inarow/inarow/internal/api"
)

// handler returns an error only if it has written nothing.
type handler func(http.ResponseWriter, *http.Request) error

// route is one method and path of the API.
type route struct {
	// pattern is as for http.ServeMux, with a method.
	pattern string
	handle  handler
	// public marks a route that keeps no state, and so may be read by the
	// origins in Config.CORS. Its answers are compressed.
	public bool
}

// routes is every route but the page's files.
func (s *Server) routes() []route {
	routes := []route{
		{"GET /healthz", s.health, true},
		{"GET /readyz", s.readiness, false},
		{"GET /metrics", s.exportMetrics, false},
		{"GET /api/v1/openapi.json", s.describeAPI, true},
		{"GET /api/v1/hosting", s.describeHosting, false},
		{"GET /api/v1/qr", s.drawQRCode, false},
		{"POST /api/v1/rooms", s.withRooms(s.createRoom), false},
		{"GET /api/v1/rooms/{id}", s.withRooms(s.lookAtRoom), false},
		{"POST /api/v1/rooms/{id}/join", s.withRooms(s.joinRoom), false},
		{"POST /api/v1/rooms/{id}/moves", s.withRooms(s.playInRoom), false},
		{"POST /api/v1/rooms/{id}/actions", s.withRooms(s.actInRoom), false},
		{"GET /api/v1/rooms/{id}/events", s.withRooms(s.streamRoom), false},
	}
	for _, operation := range api.Operations {
		routes = append(routes, route{"GET " + operation.Path, s.ask(operation), true})
	}
	return routes
}

// ask serves one of api's questions. One that takes a moment is answered at
// once, so that beginners' games go on while every core is searching.
func (s *Server) ask(operation api.Operation) handler {
	env := api.Env{Games: s.config.Catalog, Now: time.Now, Seed: api.RandomSeed}
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		question, err := operation.Read(env, func(name string) string { return cmp.Or(r.PathValue(name), query.Get(name)) })
		if err != nil {
			return err
		}
		if question.Searches && s.config.Site {
			return refusal(codeSearchesOff, "this server makes no searches: its page makes them in the browser")
		}
		var answer any
		work := func(ctx context.Context) (err error) {
			answer, err = question.Answer(ctx)
			return err
		}
		if question.Searches {
			err = s.search(r, work)
		} else {
			err = work(r.Context())
		}
		if err != nil {
			return err
		}
		return writeJSON(w, answer)
	}
}
