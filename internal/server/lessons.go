package server

import (
	"net/http"

	"github.com/inarow/inarow/internal/lesson"
)

func init() {
	register(route{pattern: "GET /api/v1/{game}/lessons", public: true, handle: (*Server).listLessons})
	register(route{pattern: "GET /api/v1/{game}/lessons/{id}/{step}/attempt", public: true, handle: (*Server).attemptLesson})
}

func (s *Server) listLessons(w http.ResponseWriter, r *http.Request) error {
	kind, err := s.kind(r)
	if err != nil {
		return err
	}
	return writeJSON(w, map[string][]lesson.Lesson{"lessons": lesson.All(kind.ID)})
}

func (s *Server) attemptLesson(w http.ResponseWriter, r *http.Request) error {
	kind, err := s.kind(r)
	if err != nil {
		return err
	}
	step, err := lesson.FindTask(kind.ID, r.PathValue("id"), r.PathValue("step"))
	if err != nil {
		return err
	}
	return s.attemptTask(w, r, *step.Task, step.Pos)
}
