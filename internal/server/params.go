package server

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/problem"
)

// kind returns the game that the path names.
func (s *Server) kind(r *http.Request) (*catalog.Game, error) {
	return s.config.Catalog.Game(r.PathValue("game"))
}

// position returns the game that the path names, and the position in pos.
func (s *Server) position(r *http.Request) (*catalog.Game, game.Game, error) {
	kind, err := s.kind(r)
	if err != nil {
		return nil, nil, err
	}
	g, err := kind.Parse(r.URL.Query().Get("pos"))
	return kind, g, err
}

// intParam reads a whole number. Empty or absent, it is fallback.
func intParam(r *http.Request, name string, fallback, least, most int) (int, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, badParameter(name, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return n, nil
}

// boolParam reads true or false. Empty or absent, it is false.
func boolParam(r *http.Request, name string) (bool, error) {
	value, err := strconv.ParseBool(cmp.Or(r.URL.Query().Get(name), "false"))
	if err != nil {
		return false, badParameter(name, "true or false")
	}
	return value, nil
}

// seedParam reads the seed, or makes one up.
func seedParam(r *http.Request) (uint64, error) {
	text := r.URL.Query().Get("seed")
	if text == "" {
		return rand.Uint64N(catalog.SeedRange), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, badParameter("seed", "a whole number from 0 to 2^64-1")
	}
	return seed, nil
}

func badParameter(name, wanted string) error {
	return &game.Error{
		Code:   problem.CodeBadParameter,
		Detail: name + " must be " + wanted,
		Params: map[string]string{"name": name},
	}
}
