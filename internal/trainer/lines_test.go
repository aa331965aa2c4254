package trainer_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/trainer"
)

var update = flag.Bool("update", false, "write each game's model lines afresh")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func trainerOf(id string) trainer.Trainer { return must(must(gamestest.Catalog().Game(id)).Trainer()) }

func eachTrainer(t *testing.T, test func(*testing.T, trainer.Trainer)) {
	for _, id := range []string{"connect4", "simpei"} {
		t.Run(id, func(t *testing.T) { test(t, trainerOf(id)) })
	}
}

func TestLinesLeadToMethods(t *testing.T) {
	eachTrainer(t, func(t *testing.T, tr trainer.Trainer) {
		if *update {
			if err := os.WriteFile("../games/"+must(tr.Parse(tr.Stem)).ID()+"/trainer.txt", []byte(must(tr.Build(t.Context()))), 0o644); err != nil {
				t.Fatal(err)
			}
			return
		}
		course := must(tr.Course())
		if len(course.Finish) < 8 || len(course.Reach) < 8 {
			t.Errorf("there are only %d and %d drills", len(course.Finish), len(course.Reach))
		}
		for _, drill := range course.Finish {
			g := must(tr.Parse(drill.Pos))
			if turn := must(tr.Turn(t.Context(), g)); g.Turn() == course.Side || turn.Method == "" {
				t.Errorf("no method holds in %s", g)
			}
		}
		for _, drill := range course.Reach {
			g := must(tr.Parse(drill.Pos))
			if g.Turn() != course.Side || must(tr.Analyzer.Value(t.Context(), g)).Outcome != game.Win {
				t.Errorf("%s is not the learner's to win", g)
			}
		}
		for _, reply := range course.Replies {
			if !slices.ContainsFunc(course.Lines, func(keys []string) bool { return slices.Contains(keys, reply.Key) }) {
				t.Errorf("no line goes through %q", reply.Moves)
			}
		}
	})
}
