package server

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/inarow/inarow/internal/coaching"
	"github.com/inarow/inarow/internal/puzzle"
)

func init() {
	register(route{pattern: "GET /api/v1/{game}/puzzles", public: true, handle: (*Server).listPuzzles})
	register(route{pattern: "GET /api/v1/{game}/puzzles/daily", public: true, handle: (*Server).dailyPuzzle})
	register(route{pattern: "GET /api/v1/{game}/puzzles/{id}", public: true, handle: (*Server).onePuzzle})
	register(route{pattern: "GET /api/v1/{game}/puzzles/{id}/attempt", public: true, handle: (*Server).attemptPuzzle})
}

func (s *Server) puzzleSet(r *http.Request) (puzzle.Set, error) {
	kind, err := s.kind(r)
	if err != nil {
		return puzzle.Set{}, err
	}
	return puzzle.Embedded(kind.ID)
}

func (s *Server) namedPuzzle(r *http.Request) (puzzle.Puzzle, error) {
	set, err := s.puzzleSet(r)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return set.Find(r.PathValue("id"))
}

func (s *Server) listPuzzles(w http.ResponseWriter, r *http.Request) error {
	set, err := s.puzzleSet(r)
	if err != nil {
		return err
	}
	grade, err := intParam(r, "grade", 0, 1, puzzle.Grades)
	if err != nil {
		return err
	}
	goal, theme := puzzle.Goal(r.URL.Query().Get("goal")), r.URL.Query().Get("theme")
	if goal != "" && goal != puzzle.Win && goal != puzzle.Hold {
		return badParameter("goal", "win or hold")
	}
	matching := []puzzle.Puzzle{}
	for _, p := range set.Puzzles {
		if (grade == 0 || p.Grade == grade) && (goal == "" || p.Goal == goal) && (theme == "" || slices.Contains(p.Themes, theme)) {
			matching = append(matching, p)
		}
	}
	return writeJSON(w, map[string][]puzzle.Puzzle{"puzzles": matching})
}

func (s *Server) dailyPuzzle(w http.ResponseWriter, r *http.Request) error {
	set, err := s.puzzleSet(r)
	if err != nil {
		return err
	}
	date := time.Now().UTC()
	if text := r.URL.Query().Get("date"); text != "" {
		if date, err = time.Parse(time.DateOnly, text); err != nil {
			return badParameter("date", "a date such as 2026-12-25")
		}
	}
	p, err := set.Daily(date)
	if err != nil {
		return err
	}
	return writeJSON(w, p)
}

func (s *Server) onePuzzle(w http.ResponseWriter, r *http.Request) error {
	p, err := s.namedPuzzle(r)
	if err != nil {
		return err
	}
	return writeJSON(w, p)
}

func (s *Server) attemptPuzzle(w http.ResponseWriter, r *http.Request) error {
	p, err := s.namedPuzzle(r)
	if err != nil {
		return err
	}
	return s.attemptTask(w, r, p.Task, p.Pos)
}

// attemptTask marks the request's move, for a task that was set in startPos.
// With no pos, the move is the task's first.
func (s *Server) attemptTask(w http.ResponseWriter, r *http.Request, task puzzle.Task, startPos string) error {
	kind, g, err := s.position(r)
	if err != nil {
		return err
	}
	start, err := kind.Parse(startPos)
	if err != nil {
		return err
	}
	if r.URL.Query().Get("pos") == "" {
		g = start
	}
	move, err := moveParam(r, g)
	if err != nil {
		return err
	}
	return s.consultCoach(w, r, kind, g, func(ctx context.Context) (any, error) {
		return coaching.Try(ctx, kind, task, start, g, move)
	})
}
