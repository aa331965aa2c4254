package server

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

func init() {
	register(route{pattern: "GET /api/v1/{game}/analysis", public: true, handle: (*Server).analyzePosition})
	register(route{pattern: "GET /solve", public: true, handle: (*Server).scoreColumns})
}

func (s *Server) analyzePosition(w http.ResponseWriter, r *http.Request) error {
	weak, err := boolParam(r, "weak")
	if err != nil {
		return err
	}
	analysis, err := s.solvePosition(r, weak)
	if err != nil {
		return err
	}
	return writeJSON(w, analysis)
}

// scoreColumns answers as connect4.gamesolver.org does.
func (s *Server) scoreColumns(w http.ResponseWriter, r *http.Request) error {
	const fullColumn = 100
	r.SetPathValue("game", connect4.ID)
	analysis, err := s.solvePosition(r, false)
	if err != nil {
		return err
	}
	scores := slices.Repeat([]int{fullColumn}, connect4.Columns)
	for _, m := range analysis.Moves {
		scores[m.Move[0]-'1'] = *m.Value.Score
	}
	return writeJSON(w, map[string]any{"pos": strings.TrimPrefix(analysis.Pos, "start"), "score": scores})
}

func (s *Server) solvePosition(r *http.Request, weak bool) (analysis catalog.Analysis, err error) {
	kind, g, err := s.position(r)
	if err != nil {
		return analysis, err
	}
	err = s.searchIf(kind.AnalyzerSearches() && g.Result() == game.Ongoing, r, func(ctx context.Context) (err error) {
		analysis, err = kind.Solve(ctx, g, catalog.Query{EveryMove: true, OutcomeOnly: weak})
		return err
	})
	return analysis, err
}
