// Package lesson holds the lessons' positions, steps and answers. The page has
// their texts, by game, lesson and step.
package lesson

import (
	"fmt"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/puzzle"
	"github.com/inarow/inarow/simpei"
)

// CodeUnknownLesson is for a lesson or step that doesn't exist, or has no task.
const CodeUnknownLesson game.Code = "unknown_lesson"

// Lesson teaches one idea. Its last step has a task.
type Lesson struct {
	ID    string `json:"id"`
	Steps []Step `json:"steps"`
}

// Step is a board that shows something, or on which the reader moves.
type Step struct {
	ID  string `json:"id"`
	Pos string `json:"pos"`
	// Play is the moves to show from Pos. The marks are on the board after them.
	Play   []string          `json:"play"`
	Cells  []string          `json:"cells"`
	Lines  [][]string        `json:"lines"`
	Labels map[string]string `json:"labels,omitempty"`
	// Rows asks for the odd and even rows to be told apart.
	Rows bool         `json:"rows,omitempty"`
	Task *puzzle.Task `json:"task,omitempty"`

	// The rest is what the step's text relies on, and the tests prove.

	// Worth is the value of Pos.
	Worth string `json:"-"`
	// Idea is a reason that the coach gives for a move in Play, or for an answer.
	Idea coach.Code `json:"-"`
	// Answers are the first moves that can meet the task, less their flings.
	Answers []string `json:"-"`
}

var lessons = map[string][]Lesson{
	connect4.ID: complete(connect4Lessons),
	simpei.ID:   complete(simpeiLessons),
}

// complete gives every step empty lists for those that it leaves out.
func complete(all []Lesson) []Lesson {
	for _, l := range all {
		for i := range l.Steps {
			step := &l.Steps[i]
			step.Play = append([]string{}, step.Play...)
			step.Cells = append([]string{}, step.Cells...)
			step.Lines = append([][]string{}, step.Lines...)
		}
	}
	return all
}

// All returns a game's lessons in the order in which to take them. Callers
// share them, and must not change them.
func All(gameID string) []Lesson { return lessons[gameID] }

// FindTask returns a step on which the reader moves.
func FindTask(gameID, lessonID, stepID string) (Step, error) {
	for _, l := range All(gameID) {
		for _, step := range l.Steps {
			if l.ID == lessonID && step.ID == stepID && step.Task != nil {
				return step, nil
			}
		}
	}
	return Step{}, &game.Error{
		Code: CodeUnknownLesson, Detail: fmt.Sprintf("there is no task %.20q in a lesson %.20q", stepID, lessonID),
	}
}

func list(words string) []string { return strings.Fields(words) }

func lines(each ...string) [][]string {
	all := make([][]string, len(each))
	for i, line := range each {
		all[i] = list(line)
	}
	return all
}

func winIn(moves int, side game.Side) *puzzle.Task {
	return &puzzle.Task{Side: side, Goal: puzzle.Win, Moves: moves}
}

func hold(side game.Side) *puzzle.Task { return &puzzle.Task{Side: side, Goal: puzzle.Hold, Moves: 1} }

func keep(side game.Side) *puzzle.Task { return &puzzle.Task{Side: side, Goal: puzzle.Keep, Moves: 1} }
