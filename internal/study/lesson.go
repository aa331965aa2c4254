package study

import (
	"fmt"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// CodeUnknownLesson is for a lesson or step that doesn't exist, or has no task.
const CodeUnknownLesson game.Code = "unknown_lesson"

// Lesson teaches one idea. Its last step has a task. The page has its texts, by
// game, lesson and step.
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
	Rows bool  `json:"rows,omitempty"`
	Task *Task `json:"task,omitempty"`
	// Plan is the kind of plan to draw: the one that stands in Pos, which Play
	// follows, or the one that an answer to Task sets up. Stop is one of the
	// opponent's lines, to be drawn with what stops it.
	Plan coach.PlanKind `json:"plan,omitempty"`
	Stop []string       `json:"stop,omitempty"`

	// The rest is what the step's text relies on, and the tests prove.

	// Worth is the value of Pos.
	Worth string `json:"-"`
	// Idea is a reason that the coach gives for a move in Play, or for an answer.
	Idea coach.Code `json:"-"`
	// Answers are the first moves that can meet the task, less their flings.
	Answers []string `json:"-"`
}

// FindTask returns the task of a step on which the reader moves, and its position.
func FindTask(lessons []Lesson, lessonID, stepID string) (task Task, pos string, err error) {
	for _, l := range lessons {
		for _, step := range l.Steps {
			if l.ID == lessonID && step.ID == stepID && step.Task != nil {
				return *step.Task, step.Pos, nil
			}
		}
	}
	return task, "", &game.Error{
		Code: CodeUnknownLesson, Detail: fmt.Sprintf("there is no task %.20q in a lesson %.20q", stepID, lessonID),
	}
}

// Course returns lessons in which a list that a step leaves out is empty, and not nil.
func Course(lessons []Lesson) []Lesson {
	for _, l := range lessons {
		for i := range l.Steps {
			step := &l.Steps[i]
			step.Play = append([]string{}, step.Play...)
			step.Cells = append([]string{}, step.Cells...)
			step.Lines = append([][]string{}, step.Lines...)
		}
	}
	return lessons
}

// List returns the moves or cells in words.
func List(words string) []string { return strings.Fields(words) }

// Lists returns the List of each.
func Lists(each ...string) (all [][]string) {
	for _, words := range each {
		all = append(all, List(words))
	}
	return all
}

// WinIn returns a task with the goal Win.
func WinIn(moves int, side game.Side) *Task { return &Task{side, Win, moves} }

// ToHold returns a task with the goal Hold.
func ToHold(side game.Side) *Task { return &Task{side, Hold, 1} }

// ToKeep returns a task with the goal Keep.
func ToKeep(side game.Side) *Task { return &Task{side, Keep, 1} }
