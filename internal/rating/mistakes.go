package rating

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/pipeline"
	"github.com/inarow/inarow/match"
)

// Mistake is a move that gave up a win or a draw: the coach's mistake or blunder.
type Mistake struct {
	coach.Judgement
	Before game.Game
	Phase  string
	// Game is the number of the first game that had it, and Times how many did.
	Game, Times int
}

// Reason returns the coach's plainest, which has no code if the coach gave none.
func (m Mistake) Reason() coach.Reason {
	if len(m.Reasons) == 0 {
		return coach.Reason{}
	}
	return m.Reasons[0]
}

// PhaseTally counts the mistakes in one phase.
type PhaseTally struct {
	games.Phase
	// Chances are the turns on which some legal move was a mistake.
	Mistakes, Chances int
}

// Review is what the solver and the coach make of a player's moves.
type Review struct {
	Games    int
	Accuracy match.Accuracy
	Phases   []PhaseTally
	// Mistakes are all different. The easiest to see come first, and among those
	// the costliest.
	Mistakes []Mistake
}

// Judge reviews the player's moves, on several goroutines, and calls judged after
// each game. With an error, the review is of the games before it.
func Judge(ctx context.Context, kind *games.Kind, played []Game, workers int, judged func()) (review Review, err error) {
	type verdict struct {
		Review
		err error
	}
	review = newReview(kind)
	places := map[[2]string]int{}
	for one := range pipeline.Map(ctx, slices.Values(played), workers, func(ctx context.Context, g Game) verdict {
		review, err := judgeGame(ctx, kind, g)
		return verdict{review, err}
	}, func() {}) {
		if err = one.err; err != nil {
			break
		}
		review.merge(one.Review, places)
		judged()
	}
	slices.SortStableFunc(review.Mistakes, func(a, b Mistake) int {
		cost := func(m Mistake) game.Outcome { return m.BestValue.Outcome - m.Value.Outcome }
		return cmp.Or(cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(cost(b), cost(a)), cmp.Compare(b.Times, a.Times))
	})
	if review.Games < len(played) {
		err = cmp.Or(ctx.Err(), err)
	}
	return review, err
}

func newReview(kind *games.Kind) (r Review) {
	for _, phase := range kind.Phases {
		r.Phases = append(r.Phases, PhaseTally{Phase: phase})
	}
	if r.Phases == nil {
		r.Phases = []PhaseTally{{Phase: games.Phase{Name: "game", From: 1}}}
	}
	return r
}

// merge adds one game's review. Places finds a mistake by its position and move.
func (r *Review) merge(one Review, places map[[2]string]int) {
	r.Games, r.Accuracy = r.Games+1, r.Accuracy.Add(one.Accuracy)
	for i, phase := range one.Phases {
		r.Phases[i].Mistakes += phase.Mistakes
		r.Phases[i].Chances += phase.Chances
	}
	for _, m := range one.Mistakes {
		key := [2]string{m.Before.String(), m.Move}
		if at, known := places[key]; known {
			r.Mistakes[at].Times++
			continue
		}
		places[key], r.Mistakes = len(r.Mistakes), append(r.Mistakes, m)
	}
}

func (r *Review) phaseOf(move int) *PhaseTally {
	i := len(r.Phases) - 1
	for i > 0 && r.Phases[i].From > move {
		i--
	}
	return &r.Phases[i]
}

func judgeGame(ctx context.Context, kind *games.Kind, g Game) (Review, error) {
	review := newReview(kind)
	// Last move first: what a solver learns of later positions helps with earlier ones.
	for i, move := range slices.Backward(g.Game.Moves()) {
		if before := g.Game.Prefix(i); before.Turn() == g.SideOfA {
			if err := review.judgeMove(ctx, kind, before, move, g.Number); err != nil {
				return Review{}, fmt.Errorf("judging move %d of game %d: %w", i+1, g.Number, err)
			}
		}
	}
	return review, nil
}

func (r *Review) judgeMove(ctx context.Context, kind *games.Kind, before game.Game, move string, number int) error {
	analysis, err := kind.Analyzer.Analyze(ctx, before)
	if err != nil || !analysis.HasChoice() {
		return err
	}
	value, worst, phase := analysis.Of(move), analysis.Moves[len(analysis.Moves)-1].Value, r.phaseOf(before.Len()+1)
	r.Accuracy.Choices++
	if value == analysis.Value {
		r.Accuracy.Best++
	}
	if worst.Outcome < analysis.Value.Outcome {
		phase.Chances++
	}
	if value.Outcome == analysis.Value.Outcome {
		return nil
	}
	phase.Mistakes++
	judgement, err := coach.New(kind.Analyzer).Explain(ctx, before, move)
	r.Mistakes = append(r.Mistakes, Mistake{judgement, before, phase.Name, number, 1})
	return err
}
