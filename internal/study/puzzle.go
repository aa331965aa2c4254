// Package study finds, proves, stores and marks puzzles, and marks the tasks of
// lessons, for any game.
package study

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/inarow/inarow/game"
)

// The codes of refusals about puzzles.
const (
	CodeUnknownPuzzle game.Code = "unknown_puzzle"
	CodeNotThisPuzzle game.Code = "not_this_puzzle"
	CodePositionLost  game.Code = "position_lost"
	CodeNothingToFind game.Code = "nothing_to_find"
)

// Grades run from 1, which needs one move's foresight, to this.
const Grades = 5

// Puzzle is a position and a task that the solver has proved.
type Puzzle struct {
	// ID depends only on the position up to symmetry, so it outlives a rebuild.
	ID  string `json:"id"`
	Pos string `json:"pos"`
	Task
	Grade  int      `json:"grade"`
	Themes []string `json:"themes"`
}

// Set is one game's puzzles, easiest first.
type Set struct {
	Game    string
	Seed    uint64
	Puzzles []Puzzle
}

// Find returns the puzzle with an id.
func (s Set) Find(id string) (Puzzle, error) {
	i := slices.IndexFunc(s.Puzzles, func(p Puzzle) bool { return p.ID == id })
	if i < 0 {
		return Puzzle{}, &game.Error{Code: CodeUnknownPuzzle, Detail: fmt.Sprintf("there is no puzzle %.20q", id)}
	}
	return s.Puzzles[i], nil
}

// Daily returns the puzzle for a date. It is neither of the easiest nor of the
// hardest grade, and none comes twice until all have been shown.
func (s Set) Daily(date time.Time) (Puzzle, error) {
	pool := slices.DeleteFunc(slices.Clone(s.Puzzles), func(p Puzzle) bool { return p.Grade == 1 || p.Grade == Grades })
	if len(pool) == 0 {
		return Puzzle{}, &game.Error{Code: CodeUnknownPuzzle, Detail: "there is no daily puzzle"}
	}
	// Ids are hashes, so their order mixes the grades.
	slices.SortFunc(pool, func(a, b Puzzle) int { return strings.Compare(a.ID, b.ID) })
	const secondsPerDay = 24 * 60 * 60
	day := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	n := int64(len(pool))
	return pool[(day%n+n)%n], nil
}
