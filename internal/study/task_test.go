package study_test

import (
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/study"
)

func TestTryMarksAMove(t *testing.T) {
	c := coach.New(kindOf(t, "simpei").Analyzer)
	winInTwo, hold, keep := study.Task{Side: game.Second, Goal: study.Win, Moves: 2}, study.Task{Side: game.Second, Goal: study.Hold, Moves: 1}, study.Task{Side: game.Second, Goal: study.Keep, Moves: 1}
	for _, want := range []struct {
		task       study.Task
		more, move string
		status     study.Status
		pos        string
		refutation int
	}{
		{winInTwo, "", "m", study.Correct, "L I O M Q", 0},
		{winInTwo, "M Q", "E", study.Solved, "L I O M Q E", 0},
		{winInTwo, "M E", "Q", study.Solved, "L I O M E Q", 0},
		{winInTwo, "", "Q", study.Slower, "L I O Q", 4},
		{winInTwo, "", "G", study.Slower, "L I O G", study.ShortRefutation},
		{winInTwo, "", "E", study.Wrong, "L I O E", study.ShortRefutation},
		{winInTwo, "", "H", study.Wrong, "L I O H", 9},
		{hold, "", "E", study.Solved, "L I O E", 0},
		{hold, "", "B", study.Wrong, "L I O B", 3},
		{keep, "", "G", study.Solved, "L I O G", 0},
		{keep, "", "E", study.Wrong, "L I O E", study.ShortRefutation},
	} {
		got, err := want.task.Try(t.Context(), c, parse(t, "simpei", "L I O"), parse(t, "simpei", "L I O "+want.more), want.move)
		if err != nil || got.Status != want.status || got.Pos != want.pos || len(got.Refutation) != want.refutation {
			t.Errorf("%+v: got %+v, %v", want, got, err)
		}
	}
}

func TestTryRefusesAnotherGame(t *testing.T) {
	c := coach.New(kindOf(t, "simpei").Analyzer)
	for _, pos := range []string{"start", "L I", "L I N", "L I O M", "L I O R Z X U", "LO/I/2"} {
		_, err := study.Task{Side: game.Second, Goal: study.Win, Moves: 2}.Try(t.Context(), c, parse(t, "simpei", "L I O"), parse(t, "simpei", pos), "B")
		if game.CodeOf(err) != study.CodeNotThisPuzzle {
			t.Errorf("%s gave %v", pos, err)
		}
	}
}

func TestEveryMoveThatMeetsTheGoalIsAcceptedAndNoOther(t *testing.T) {
	for _, kind := range gamestest.Catalog() {
		c := coach.New(kind.Analyzer)
		for chunk := range slices.Chunk(embeddedSet(t, kind.ID).Puzzles, 60) {
			p := chunk[0]
			start := parse(t, kind.ID, p.Pos)
			a, err := kind.Analyzer.Analyze(t.Context(), start)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range a.Moves[:min(len(a.Moves), 20)] {
				attempt, err := p.Try(t.Context(), c, start, start, m.Move)
				accepted := attempt.Status == study.Correct || attempt.Status == study.Solved
				if err != nil || accepted != (m.Value == a.Value) || accepted == (len(attempt.Refutation) > 0) {
					t.Errorf("%s %s, %v: got %+v, %v", kind.ID, p.ID, m, attempt, err)
				}
			}
		}
	}
}
