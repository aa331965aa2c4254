package bot

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot/internal/mind"
	"github.com/inarow/inarow/game"
)

// victim is the opponent that traps are set for: sound in tactics, and blind to
// parity.
var victim = mind.Mind{Attention: 12, Whim: 2}

const (
	certain = 1 << 16
	// A reply is half as likely for each halving by which it looks worse than
	// the best, and is ruled out after maxHalvings.
	halving     = 4
	maxHalvings = 4
)

// bestTrap returns the ideas from the one that the opponent is most likely to
// answer wrongly, among those that keep the outcome of p, a draw or a loss.
func (t *turn) bestTrap(p connect4.Position, outcome game.Outcome, ideas []mind.Idea) []mind.Idea {
	best, most := 0, -1
	for i, idea := range ideas {
		next := p.Play(idea.Column)
		if outcome == game.Draw && t.outcome(next) != game.Draw {
			continue
		}
		if chance := t.chanceOfError(next, -outcome, most); chance > most {
			best, most = i, chance
		}
	}
	return ideas[best:]
}

// chanceOfError returns how likely the victim is to spoil p, whose outcome is
// given. It gives up once the answer can't be more than toBeat.
func (t *turn) chanceOfError(p connect4.Position, outcome game.Outcome, toBeat int) int {
	replies := t.consider(victim, p)
	var weights [connect4.Columns]int
	total := 0
	for i, reply := range replies {
		weights[i] = 1 << maxHalvings >> ((replies[0].Score - reply.Score) / halving)
		total += weights[i]
	}
	wrong := total
	for i, reply := range replies {
		if weights[i] == 0 || certain*wrong/total <= toBeat {
			break
		}
		if -t.outcome(p.Play(reply.Column)) == outcome {
			wrong -= weights[i]
		}
	}
	return certain * wrong / max(total, 1)
}
