package api

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/study"
)

func readPuzzles(p *params) study.Set {
	set, err := readKind(p).Workshop().Embedded()
	p.check(err)
	return set
}

// puzzleFilter picks puzzles. A zero field picks them all.
type puzzleFilter struct {
	set   study.Set
	grade int
	goal  study.Goal
	theme string
}

func readPuzzleFilter(p *params) puzzleFilter {
	f := puzzleFilter{readPuzzles(p), p.number("grade", 0, 1, study.Grades), study.Goal(p.text("goal")), p.text("theme")}
	p.need(f.goal == "" || f.goal == study.Win || f.goal == study.Hold, "goal", "win or hold")
	return f
}

func listPuzzles(_ context.Context, f puzzleFilter) (map[string][]study.Puzzle, error) {
	matching := []study.Puzzle{}
	for _, p := range f.set.Puzzles {
		if cmp.Or(f.grade, p.Grade) == p.Grade && cmp.Or(f.goal, p.Goal) == p.Goal && (f.theme == "" || slices.Contains(p.Themes, f.theme)) {
			matching = append(matching, p)
		}
	}
	return map[string][]study.Puzzle{"puzzles": matching}, nil
}

type dailyRequest struct {
	set  study.Set
	date time.Time
}

func readDaily(p *params) dailyRequest {
	set := readPuzzles(p)
	date, err := time.Parse(time.DateOnly, cmp.Or(p.text("date"), p.Now().UTC().Format(time.DateOnly)))
	p.need(err == nil, "date", "a date such as 2026-12-25")
	return dailyRequest{set, date}
}

func dailyPuzzle(_ context.Context, r dailyRequest) (study.Puzzle, error) { return r.set.Daily(r.date) }

func readPuzzle(p *params) study.Puzzle {
	puzzle, err := readPuzzles(p).Find(p.text("id"))
	p.check(err)
	return puzzle
}

func findPuzzle(_ context.Context, found study.Puzzle) (study.Puzzle, error) { return found, nil }

func listLessons(_ context.Context, kind *games.Kind) (map[string][]study.Lesson, error) {
	return map[string][]study.Lesson{"lessons": append([]study.Lesson{}, kind.Lessons...)}, nil
}

// posedTask is the task that the solver sets in a position.
type posedTask struct {
	Pos string `json:"pos"`
	study.Task
}

func setTask(ctx context.Context, r coached) (posedTask, error) {
	task, err := study.SetTask(ctx, r.Kind.Analyzer, r.Game)
	return posedTask{r.Game.String(), task}, err
}

// attemptRequest is a move for a task that was set in start.
type attemptRequest struct {
	explainRequest
	task  study.Task
	start Position
}

func readPuzzleAttempt(p *params) attemptRequest {
	puzzle := readPuzzle(p)
	return p.attempt(puzzle.Task, puzzle.Pos)
}

func readLessonAttempt(p *params) attemptRequest {
	task, start, err := study.FindTask(readKind(p).Lessons, p.text("id"), p.text("step"))
	p.check(err)
	return p.attempt(task, start)
}

func readTaskAttempt(p *params) attemptRequest {
	start := p.position(readKind(p), p.text("start")).Game
	task := study.Task{Side: start.Turn(), Goal: study.Goal(p.text("goal")), Moves: p.number("moves", 1, 1, game.MaxMoves/2)}
	p.need(task.Goal == study.Win || task.Goal == study.Hold || task.Goal == study.Keep, "goal", "win, hold or keep")
	return p.attempt(task, start.String())
}

// attempt reads the move. With no pos, it is the task's first.
func (p *params) attempt(task study.Task, start string) attemptRequest {
	kind := p.withNotation(readKind(p))
	set := Position{kind, kind.Start}
	if g, err := kind.Parse(start); err == nil {
		set.Game = g
	} else {
		p.check(err)
	}
	position := set
	if p.text("pos") != "" {
		position = readPosition(p)
	}
	return attemptRequest{explainRequest{coached{position}, p.move(position.Game)}, task, set}
}

// Attempt is the answer to a move in a puzzle or a lesson.
type Attempt struct {
	study.Attempt
	Move Judgement `json:"move"`
}

func attempt(ctx context.Context, r attemptRequest) (Attempt, error) {
	a, err := r.task.Try(ctx, r.coach(), r.start.Game, r.Game, r.move)
	return Attempt{a, r.judgement(a.Move)}, err
}
