package tournament

import (
	"context"
	"fmt"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"

	"github.com/inarow/inarow/game"
)

// Trial tries the top rung's traps. It and the strongest named level, which only
// resists longest, each meet an opponent from the side that is lost at the start.
// Neither ever spoils a position, so a game stops at the opponent's first error,
// and counts as the draw or the win that it then is.
type Trial struct {
	Opponent string
	Games    int
}

// trialBatch is the games of a trial that the journal keeps as one match.
const trialBatch = 10

func (r *round) trials() (played Pairings) {
	levels, rungs := r.Kind.Levels(), r.Kind.Rungs()
	for _, trial := range r.Trials {
		for _, id := range []string{levels[len(levels)-1], rungs[len(rungs)-1]} {
			exact, opponent := r.level(id), r.level(trial.Opponent)
			for done := 0; done < trial.Games; done += trialBatch {
				count := min(trial.Games-done, trialBatch)
				played.add(r.once(exact, opponent, count, fmt.Sprint("trial ", done), func(met *Pairing, seed uint64) error {
					return r.try(exact, opponent, count, met, seed)
				}))
			}
		}
	}
	return played
}

func (r *round) try(exact, opponent contestant, count int, met *Pairing, seed uint64) error {
	start, err := r.Kind.Analyzer.Value(r.ctx, r.Kind.Start)
	if err != nil {
		return err
	}
	side := game.First
	if start.Outcome == game.Win {
		side = game.Second
	}
	outcomes, seeds := make([]game.Outcome, count), rand.NewPCG(seed, 0)
	group, ctx := errgroup.WithContext(r.ctx)
	group.SetLimit(max(r.Concurrency, 1))
	for i := range outcomes {
		players := map[game.Side]game.Player{side: exact.entrant(seeds.Uint64()), side.Other(): opponent.entrant(seeds.Uint64())}
		group.Go(func() (err error) {
			outcomes[i], err = r.playWhileLost(ctx, players, side)
			return err
		})
	}
	err = group.Wait()
	for _, outcome := range outcomes {
		met.as(side).count(outcome)
	}
	return err
}

func (r *round) playWhileLost(ctx context.Context, players map[game.Side]game.Player, side game.Side) (game.Outcome, error) {
	g := r.Kind.Start
	for g.Result() == game.Ongoing {
		if g.Turn() == side {
			if value, err := r.Kind.Analyzer.Value(ctx, g); err != nil || value.Outcome != game.Loss {
				return value.Outcome, err
			}
		}
		choice, err := players[g.Turn()].Choose(ctx, g, game.Limits{Nodes: r.Nodes})
		if err == nil {
			g, err = g.Play(choice.Move)
		}
		if err != nil {
			return 0, err
		}
	}
	if g.Result() == game.Drawn {
		return game.Draw, nil
	}
	return game.Loss, nil
}
