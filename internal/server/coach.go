package server

import (
	"context"
	"net/http"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/coaching"
)

// quickReviewMoves is the most moves that a game whose values are looked up may
// have and still be reviewed without waiting for a core.
const quickReviewMoves = 60

func init() {
	register(route{pattern: "GET /api/v1/{game}/explain", public: true, handle: (*Server).explainMove})
	register(route{pattern: "GET /api/v1/{game}/hint", public: true, handle: (*Server).giveHint})
	register(route{pattern: "GET /api/v1/{game}/review", public: true, handle: (*Server).reviewGame})
}

func (s *Server) explainMove(w http.ResponseWriter, r *http.Request) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	move, err := moveParam(r, g)
	if err != nil {
		return err
	}
	return s.consultCoach(w, r, kind, g, func(ctx context.Context) (any, error) { return coaching.Explain(ctx, kind, g, move) })
}

func (s *Server) giveHint(w http.ResponseWriter, r *http.Request) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	if g.Result() != game.Ongoing {
		return game.OverError(g.Result())
	}
	return s.consultCoach(w, r, kind, g, func(ctx context.Context) (any, error) { return coaching.GiveHint(ctx, kind, g) })
}

func (s *Server) reviewGame(w http.ResponseWriter, r *http.Request) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	// A page that asks for a few moves at a time may overshoot the longest game.
	const farthest = 2 * game.MaxMoves
	from, err := intParam(r, "from", 1, 1, farthest)
	if err != nil {
		return err
	}
	to, err := intParam(r, "to", farthest, from, farthest)
	if err != nil {
		return err
	}
	return s.consultCoach(w, r, kind, g, func(ctx context.Context) (any, error) { return coaching.ReviewGame(ctx, kind, g, from, to) })
}

// moveParam reads a move, and refuses an illegal one before it can wait for a core.
func moveParam(r *http.Request, g game.Game) (string, error) {
	move := r.URL.Query().Get("move")
	if move == "" {
		return "", badParameter("move", "a move")
	}
	_, err := g.Play(move)
	return move, err
}

// consultCoach answers with what ask finds out about g.
func (s *Server) consultCoach(
	w http.ResponseWriter, r *http.Request, kind *catalog.Game, g game.Game, ask func(context.Context) (any, error),
) error {
	var answer any
	err := s.searchIf(kind.AnalyzerSearches() || g.Len() > quickReviewMoves, r, func(ctx context.Context) (err error) {
		answer, err = ask(ctx)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, answer)
}
