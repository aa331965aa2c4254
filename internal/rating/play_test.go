package rating

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/match"
)

func planFor(kind *games.Kind, ladder Ladder, level string, count int) Plan {
	return Plan{Kind: kind, Ladder: ladder, Games: count, Seed: 1, Player: func(seed uint64) game.Player {
		player, _ := kind.Player(level, seed)
		return player
	}}
}

func mustPlay(t *testing.T, plan Plan) Result {
	t.Helper()
	result, err := plan.Play(t.Context())
	if err != nil || len(result.Games) != plan.Games {
		t.Fatalf("%d games of %d: %v", len(result.Games), plan.Games, err)
	}
	return result
}

func (r Result) last() Step { return r.Steps[len(r.Steps)-1] }

func TestRungsArePlacedNearTheirRatings(t *testing.T) {
	eachLadder(t, func(t *testing.T, kind *games.Kind, ladder Ladder) {
		for _, rung := range []Opponent{ladder[0], ladder[2], ladder[4]} {
			got := mustPlay(t, planFor(kind, ladder, rung.Level, 150)).last()
			// The gaps between rungs have errors too, hence more than the games' own.
			if math.Abs(got.Rating-float64(rung.Rating.Rating)) > 2*got.GamesError {
				t.Errorf("%s is published at %d, and placed at %+v", rung.Level, rung.Rating.Rating, got.Estimate)
			}
		}
	})
}

func TestASeedRepeatsAtAnyConcurrency(t *testing.T) {
	eachLadder(t, func(t *testing.T, kind *games.Kind, ladder Ladder) {
		plan := planFor(kind, ladder, "rung-2", 41)
		one := mustPlay(t, plan)
		plan.Concurrency = 4
		for i, g := range mustPlay(t, plan).Games {
			if want := one.Games[i]; g.Number != i+1 || g.Opponent != want.Opponent || g.Game.String() != want.Game.String() {
				t.Fatalf("game %d is %+v, and was %+v", i+1, g, want)
			}
		}
	})
}

func TestForfeitsAndInterruptions(t *testing.T) {
	eachLadder(t, func(t *testing.T, kind *games.Kind, ladder Ladder) {
		illegal := game.PlayerFunc(func(context.Context, game.Game, game.Limits) (game.Choice, error) {
			return game.Choice{Move: "?"}, nil
		})
		plan := Plan{Kind: kind, Ladder: ladder, Games: 100, Player: func(uint64) game.Player { return illegal }}
		if result, err := plan.Play(t.Context()); !errors.Is(err, ErrNeverFinished) || len(result.Games) != patience || result.Steps != nil {
			t.Errorf("with no legal move: %d games, %v, %v", len(result.Games), result.Steps, err)
		}

		made := 0
		plan.Games, plan.Player = 20, func(seed uint64) game.Player {
			if made++; made == 1 {
				return match.Random(seed)
			}
			return illegal
		}
		if last := mustPlay(t, plan).last(); last.Rating > 0 {
			t.Errorf("forfeits aren't losses: %+v", last)
		}

		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		plan = planFor(kind, ladder, "random", 100)
		plan.Finished = func(g Game) error {
			if g.Number == 5 {
				cancel()
			}
			return nil
		}
		if result, err := plan.Play(ctx); !errors.Is(err, context.Canceled) || len(result.Games) != 5 || result.last().Games != 5 {
			t.Errorf("stopped after 5 games: %d games, %v", len(result.Games), err)
		}
	})
}

func TestAGameWithNoLadderIsRefused(t *testing.T) {
	if _, err := LadderOf(&games.Descriptor{ID: "toy"}); err == nil {
		t.Error("it has a ladder")
	}
}

func TestJudgeAgreesWithAReview(t *testing.T) {
	kind, _ := gamestest.Catalog().Game("simpei")
	ladder, _ := LadderOf(kind.Descriptor)
	played := mustPlay(t, planFor(kind, ladder, "rung-3", 4)).Games
	var want coach.Tally
	for _, g := range played {
		var moves []coach.Judgement
		for j, err := range coach.New(kind.Analyzer).Review(t.Context(), g.Game, 0, 0) {
			if err != nil {
				t.Fatal(err)
			}
			moves = append(moves, j)
		}
		tally := coach.Summarize(moves).Sides[g.SideOfA-game.First]
		want.Choices, want.Best, want.Mistakes = want.Choices+tally.Choices, want.Best+tally.Best, want.Mistakes+tally.Mistakes+tally.Blunders
	}

	// Each game twice, so that every mistake repeats.
	review, err := Judge(t.Context(), kind, append(played, played...), 2, func() {})
	byPhase, byPosition := 0, 0
	for _, phase := range review.Phases {
		byPhase += phase.Mistakes
	}
	for i, m := range review.Mistakes {
		if byPosition += m.Times; m.Times%2 != 0 || i > 0 && m.Difficulty < review.Mistakes[i-1].Difficulty {
			t.Errorf("mistake %d is out of order, or wasn't merged: %+v", i, m)
		}
	}
	if err != nil || want.Mistakes == 0 || byPhase != 2*want.Mistakes || byPosition != byPhase ||
		review.Accuracy != (match.Accuracy{Best: 2 * want.Best, Choices: 2 * want.Choices}) {
		t.Errorf("%d and %d mistakes, %+v, %v; want twice %+v", byPhase, byPosition, review.Accuracy, err, want)
	}
}
