package server

import (
	"context"
	"net/http"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

// maxMovetime, in milliseconds, fits inside the limit on a request's search.
const maxMovetime = 29_000

func init() {
	register(route{pattern: "GET /api/v1/games", public: true, handle: (*Server).listGames})
	register(route{pattern: "GET /api/v1/{game}/position", public: true, handle: (*Server).viewPosition})
	register(route{pattern: "GET /api/v1/{game}/move", public: true, handle: (*Server).chooseMove})
}

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) error {
	type entry struct {
		ID     string   `json:"id"`
		Name   string   `json:"name"`
		Levels []string `json:"levels"`
	}
	var games []entry
	for _, kind := range s.config.Catalog.Games() {
		games = append(games, entry{ID: kind.ID, Name: kind.Name, Levels: kind.Levels()})
	}
	return writeJSON(w, map[string][]entry{"games": games})
}

func (s *Server) viewPosition(w http.ResponseWriter, r *http.Request) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	return writeJSON(w, kind.View(g))
}

func (s *Server) chooseMove(w http.ResponseWriter, r *http.Request) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	seed, err := seedParam(r)
	if err != nil {
		return err
	}
	limits, err := limitParams(r)
	if err != nil {
		return err
	}
	level := r.URL.Query().Get("level")
	var reply catalog.Reply
	err = s.searchIf(kind.LevelSearches(level) && g.Result() == game.Ongoing, r, func(ctx context.Context) (err error) {
		reply, err = kind.Reply(ctx, g, level, seed, limits)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, reply)
}

func limitParams(r *http.Request) (game.Limits, error) {
	depth, err := intParam(r, "depth", 0, 1, game.MaxMoves)
	if err != nil {
		return game.Limits{}, err
	}
	movetime, err := intParam(r, "movetime", 0, 1, maxMovetime)
	return game.Limits{Depth: depth, Time: time.Duration(movetime) * time.Millisecond}, err
}
