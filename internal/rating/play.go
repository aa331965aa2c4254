package rating

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// patience is how many games a player may forfeit before it has finished one.
const patience = 6

// ErrNeverFinished is for a player that forfeited every game. Losses like those
// say nothing of its strength.
var ErrNeverFinished = errors.New("the player forfeited every game, so it has no rating")

// Plan is how a player is to be rated. Its games begin at the start, as the
// ladder's own did, and the rungs make them vary.
type Plan struct {
	Kind   *games.Kind
	Ladder Ladder
	Player match.Entrant
	Games  int
	// Seed repeats the games, at any Concurrency, if the player repeats with a seed.
	Seed        uint64
	Concurrency int
	// Finished, if set, is given each game in order. An error from it stops play.
	Finished func(Game) error
}

// Game is one of the player's, who is entrant a.
type Game struct {
	match.Record
	Opponent Opponent
}

// Step is the estimate after a round of games against one opponent.
type Step struct {
	Estimate
	Games    int
	Opponent Opponent
}

// Result is all that came of the games.
type Result struct {
	Games    []Game
	Distinct int
	// Steps end with the final estimate. There are none if there is no rating.
	Steps []Step
}

// Repetitive reports whether repeats are over a quarter of the games, which is
// where a report warns of them.
func Repetitive(games, distinct int) bool { return 4*distinct < 3*games }

// Play plays the games. A forfeit is a loss. With an error, the result is that of
// the games that were finished.
func (p Plan) Play(ctx context.Context) (result Result, err error) {
	known, seeds, played := evidence{ladder: p.Ladder}, rand.NewPCG(p.Seed, 0), false
	for round := 0; known.games < p.Games && err == nil && (played || known.games < patience); round++ {
		opponent, count := known.next(round)
		level, unknown := p.Kind.Level(opponent.Level)
		if unknown != nil {
			return result, unknown
		}
		rung := func(seed uint64) game.Player { return level.New(p.Kind.Analyzer, seed) }
		before := known.games
		_, err = match.Run(ctx, p.Kind.Start, p.Player, rung, match.Options{
			Games: min(count, p.Games-before), Seed: seeds.Uint64(), Concurrency: p.Concurrency,
			Finished: func(record match.Record) error {
				if record.Forfeit != nil && record.Game.Turn() != record.SideOfA {
					return fmt.Errorf("%s failed: %w", opponent.Level, record.Forfeit)
				}
				record.Number += before
				played = played || record.Forfeit == nil
				known.add(opponent, record.SideOfA, record.Outcome(), record.Game.String())
				result.Games = append(result.Games, Game{record, opponent})
				if p.Finished == nil {
					return nil
				}
				return p.Finished(Game{record, opponent})
			},
		})
		if known.games > before {
			result.Steps = append(result.Steps, Step{known.estimate(), known.games, opponent})
		}
	}
	result.Distinct = len(known.copies)
	if !played {
		result.Steps = nil
		if err == nil {
			err = ErrNeverFinished
		}
	}
	return result, err
}
