package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

// victims are the opponents that traps are set for, by the plies that they see.
var victims = [...]int{2, 4, 6, 8, 10, 14, 18}

const (
	certain = 1 << 16
	// trapBudget is the replies after which no further trap is weighed. Flings
	// can give a position thousands of moves, each with as many replies.
	trapBudget = 1500
)

// bestTraps returns the options that the opponent is most likely to answer
// wrongly, among those that keep the outcome of p, a draw or a loss.
func bestTraps(ctx context.Context, s *solver.Solver, p simpei.Position, options []option, dice *rand.Rand) (best []option, err error) {
	// The slowest losses come first, since they are the hardest to see through.
	dice.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	slices.SortStableFunc(options, func(a, b option) int { return b.value.Compare(a.value) })
	var replies []option
	most, spent := 0, 0
	for _, o := range options {
		if o.value.Outcome != options[0].value.Outcome || spent > trapBudget {
			break
		}
		next := p.Play(o.move)
		replies = replies[:0]
		for reply := range next.Moves() {
			value, err := s.LookupMove(next, reply)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
			replies = append(replies, option{reply, value})
		}
		spent += len(replies)
		switch chance := chanceOfError(replies); {
		case best == nil || chance > most:
			best, most = []option{o}, chance
		case chance == most && o.value == best[0].value:
			best = append(best, o)
		}
	}
	return best, nil
}

// chanceOfError returns how likely a victim is to spoil its position, when it
// picks any of the moves that look best to it.
func chanceOfError(moves []option) (chance int) {
	outcome := looksBest(game.MaxMoves, moves).Outcome
	for _, horizon := range victims {
		best := looksBest(horizon, moves)
		tempting, wrong := 0, 0
		for _, m := range moves {
			if within(horizon, m.value) != best {
				continue
			}
			if tempting++; m.value.Outcome != outcome {
				wrong++
			}
		}
		chance += certain * wrong / tempting
	}
	return chance / len(victims)
}
