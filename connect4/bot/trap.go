package bot

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot/internal/mind"
)

// victims are the opponents that traps are set for, and how much each counts.
// Both are blind to parity, and one is sound in tactics.
var victims = [...]struct {
	mind.Mind
	share int
}{
	{mind.Mind{Attention: 12, Whim: 2}, 3},
	{mind.Mind{Attention: 3, Fade: 100, Whim: 2}, 1},
}

const (
	// certain is the sum of a victim's chances, for each share that it has.
	certain = 1 << 12
	// A reply is half as likely for each halving by which it looks worse than
	// the best, and is ruled out after maxHalvings.
	halving     = 4
	maxHalvings = 4
)

// The solver's time can't be a limit, since it depends on the machine and on
// the table. So the questions to it are counted, each at its likely cost.
const (
	trapBudget = 640
	// Positions of up to bookPlies are looked up. From there the cost of a
	// search about halves with each ply, until it is slight at cheapPlies.
	bookPlies  = 10
	cheapPlies = 18
)

func costOfAsking(ply int) int {
	if ply <= bookPlies {
		return 0
	}
	return 1 << max(cheapPlies-ply, 0)
}

// bestTrap returns the index of the idea that the opponent is most likely to
// answer wrongly, among those that keep the outcome of p, a draw or a loss.
func (t *turn) bestTrap(p connect4.Position, ideas []mind.Idea) int {
	drawn, due := t.atLeast(p, 0), 1
	if drawn {
		due = 0
	}
	best, most, budget := 0, -1, trapBudget
	for i, idea := range ideas {
		if budget <= 0 && most >= 0 {
			break
		}
		if drawn {
			if budget -= costOfAsking(p.Plies() + 1); !t.isWorth(p, idea.Column, 0) {
				continue
			}
		}
		if chance := t.chanceOfError(p.Play(idea.Column), due, most, &budget); chance > most {
			best, most = i, chance
		}
	}
	return best
}

// chanceOfError returns how likely the victims are to answer p with a move that
// isn't worth the score due to them. It stops short, with what it is sure of,
// once that can't come to more than toBeat, or the budget is spent.
func (t *turn) chanceOfError(p connect4.Position, due, toBeat int, budget *int) (wrong int) {
	chances := t.likelyReplies(p)
	for unknown := chances.total(); unknown > 0 && wrong+unknown > toBeat && *budget > 0; {
		reply := chances.likeliest()
		if *budget -= costOfAsking(p.Plies() + 1); !t.isWorth(p, reply, due) {
			wrong += chances[reply]
		}
		unknown, chances[reply] = unknown-chances[reply], 0
	}
	return wrong
}

func (t *turn) likelyReplies(p connect4.Position) (chances odds) {
	for _, victim := range victims {
		replies := t.consider(victim.Mind, p)
		var weights odds
		for _, reply := range replies {
			weights[reply.Column] = 1 << maxHalvings >> ((replies[0].Score - reply.Score) / halving)
		}
		for _, reply := range replies {
			chances[reply.Column] += victim.share * certain * weights[reply.Column] / weights.total()
		}
	}
	return chances
}
