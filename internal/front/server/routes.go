package server

import (
	"cmp"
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
	traits  trait
}

type trait int

const (
	plain trait = 0
	// public marks a route that keeps no state, and so may be read by the
	// origins in Config.CORS. Its answers are compressed.
	public trait = 1 << iota
	// computed marks a route whose cost is up to the client, and so comes out of
	// its share of the cores.
	computed
	// largeBody marks a route whose body may be a file.
	largeBody
)

// routes is every route but the page's files.
func (s *Server) routes() []route {
	routes := []route{
		{"GET /healthz", s.health, public},
		{"GET /readyz", s.readiness, plain},
		{"GET /metrics", s.exportMetrics, plain},
		{"GET /api/v1/openapi.json", s.describeAPI, public | computed},
		{"GET /api/v1/hosting", s.describeHosting, plain},
		{"GET /api/v1/qr", s.drawQRCode, computed},
		{"POST /api/v1/rooms", s.withRooms(s.createRoom), plain},
		{"GET /api/v1/rooms/{id}", s.withRooms(s.lookAtRoom), plain},
		{"POST /api/v1/rooms/{id}/join", s.withRooms(s.joinRoom), plain},
		{"POST /api/v1/rooms/{id}/moves", s.withRooms(s.playInRoom), plain},
		{"POST /api/v1/rooms/{id}/actions", s.withRooms(s.actInRoom), plain},
		{"GET /api/v1/rooms/{id}/events", s.withRooms(s.streamRoom), plain},
	}
	for _, operation := range api.Operations {
		routes = append(routes, route{"GET " + operation.Path, s.ask(operation), public | computed})
		if operation.Body != "" {
			routes = append(routes, route{"POST " + operation.Path, s.ask(operation), computed | largeBody})
		}
	}
	return routes
}

// ask serves one of api's questions.
func (s *Server) ask(operation api.Operation) handler {
	env := api.Env{Games: s.config.Catalog, Now: time.Now, Seed: api.RandomSeed}
	return func(w http.ResponseWriter, r *http.Request) error {
		query := r.URL.Query()
		if r.Method == http.MethodPost {
			body, err := readBody(r)
			if err != nil {
				return err
			}
			query.Set(operation.Body, string(body))
		}
		question, err := operation.Read(env, func(name string) string { return cmp.Or(r.PathValue(name), query.Get(name)) })
		if err != nil {
			return err
		}
		if question.Searches && s.config.Site {
			return refusal(codeSearchesOff, "this server makes no searches: its page makes them in the browser")
		}
		answer, err := question.Answer(r.Context())
		if err != nil {
			return err
		}
		return writeJSON(w, answer)
	}
}
