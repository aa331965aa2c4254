package games

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/cores"
)

const (
	// DefaultPatience is how long the solver has for a position, before an estimate
	// takes its place.
	DefaultPatience = time.Second
	// reviewPatience is how many times as long it has for all of a review.
	reviewPatience = 4
)

// InTime asks the solver a question, and reports whether it answered before k's
// patience ran out. Only a game with an Estimator has an end to that.
func InTime[Answer any](ctx context.Context, k *Kind, ask func(context.Context) (Answer, error)) (answer Answer, answered bool, err error) {
	return within(ctx, k, 1, ask)
}

func within[Answer any](ctx context.Context, k *Kind, times time.Duration, ask func(context.Context) (Answer, error)) (answer Answer, answered bool, err error) {
	if k.Estimator == nil {
		answer, err = ask(ctx)
		return answer, err == nil, err
	}
	limited, cancel := cores.Allow(ctx, times*cmp.Or(k.Patience, DefaultPatience))
	defer cancel()
	if answer, err = ask(limited); errors.Is(err, context.Canceled) {
		return answer, false, ctx.Err()
	}
	return answer, err == nil, err
}

// Hint has one of its fields set.
type Hint struct {
	Exact     *coach.Hint
	Estimated *coach.Suggestion
}

// Steps returns what to look at, and then what to play.
func (h Hint) Steps() (coach.Look, string) {
	if h.Exact == nil {
		return h.Estimated.Look, h.Estimated.Answer.Move
	}
	return h.Exact.Look, h.Exact.Answer.Move
}

// Hint is exact if the solver answers in time.
func (k *Kind) Hint(ctx context.Context, g game.Game) (Hint, error) {
	exact, answered, err := InTime(ctx, k, func(ctx context.Context) (coach.Hint, error) { return coach.New(k.Analyzer).Hint(ctx, g) })
	if answered || err != nil {
		return Hint{Exact: &exact}, err
	}
	estimated, err := coach.Suggest(ctx, k.Estimator, g)
	return Hint{Estimated: &estimated}, err
}

// Review is some moves of a game, in order: those that the solver couldn't judge
// in time, and then the rest.
type Review struct {
	Estimated []coach.Opinion
	Exact     []coach.Judgement
}

// Len returns the number of moves.
func (r Review) Len() int { return len(r.Estimated) + len(r.Exact) }

// Summary takes each likely verdict for a true one.
func (r Review) Summary() coach.Summary {
	var likely []coach.Judgement
	for _, o := range r.Estimated {
		likely = append(likely, coach.Judgement{Number: o.Number, Side: o.Side, Verdict: o.Likely, HadChoice: o.HadChoice})
	}
	return coach.Summarize(append(likely, r.Exact...))
}

// Review judges the moves numbered from to to, as [coach.Coach.Review] does. Where
// there may be estimates, it solves from the last move backwards, as far as it gets
// in time, and no further than the move numbered exactFrom.
func (k *Kind) Review(ctx context.Context, g game.Game, from, to, exactFrom int) (r Review, err error) {
	judge := func(ctx context.Context, from, to int) (judged []coach.Judgement, _ error) {
		for j, err := range coach.New(k.Analyzer).Review(ctx, g, from, to) {
			if err != nil {
				return nil, err
			}
			judged = append(judged, j)
		}
		return judged, nil
	}
	if k.Estimator == nil {
		r.Exact, err = judge(ctx, from, to)
		return r, err
	}

	from, last := max(from, 1), min(cmp.Or(to, g.Len()), g.Len())
	r.Exact, _, err = within(ctx, k, reviewPatience, func(ctx context.Context) (exact []coach.Judgement, _ error) {
		for ; last >= max(from, exactFrom); last-- {
			judged, answered, err := InTime(ctx, k, func(ctx context.Context) ([]coach.Judgement, error) { return judge(ctx, last, last) })
			if !answered {
				return exact, err
			}
			exact = slices.Insert(exact, 0, judged...)
		}
		return exact, nil
	})
	for moves, n := g.Moves(), from; n <= last && err == nil; n++ {
		var o coach.Opinion
		o, err = coach.Opine(ctx, k.Estimator, g.Prefix(n-1), moves[n-1])
		r.Estimated = append(r.Estimated, o)
	}
	return r, err
}
