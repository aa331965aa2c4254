// Package tournament rates a game's levels. [Plan.Play] plays the games, [Fit]
// turns their results into ratings, and [Files] writes both down. [Place] puts
// one more player on a scale that is already fitted.
package tournament

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// ResultsVersion is the format of [Results].
const ResultsVersion = 1

// Results is all that came of one game's tournament.
type Results struct {
	Version int    `json:"version"`
	Seed    uint64 `json:"seed"`
	// Nodes is the limit of any level that would otherwise search by the clock.
	Nodes uint64 `json:"nodes"`
	// Signatures say how each rung played, so that a change is noticed.
	Signatures map[string]string `json:"signatures"`
	Pairings   Pairings          `json:"pairings"`
	// Checks are the rungs' games against outsiders, and are left out of the fit.
	Checks Pairings `json:"checks"`
	// Trials are games from the losing side, and are left out too.
	Trials Pairings `json:"trials"`
}

// Tally is one player's wins, draws and losses.
type Tally [3]int

func (t Tally) plus(u Tally) Tally { return Tally{t[0] + u[0], t[1] + u[1], t[2] + u[2]} }

func (t *Tally) count(outcome game.Outcome) { t[game.Win-outcome]++ }

func (t Tally) isSweep() bool { return t[1] == 0 && min(t[0], t[2]) == 0 }

// Score returns t in the form that knows shares and intervals.
func (t Tally) Score() match.Score { return match.Score{Wins: t[0], Draws: t[1], Losses: t[2]} }

// Pairing is the games between two players, as A sees them.
type Pairing struct {
	A      string `json:"a"`
	B      string `json:"b"`
	First  Tally  `json:"first"`
	Second Tally  `json:"second"`
}

func (p *Pairing) as(side game.Side) *Tally {
	if side == game.First {
		return &p.First
	}
	return &p.Second
}

// reversed returns the same games as B sees them.
func (p Pairing) reversed() Pairing {
	return Pairing{p.B, p.A, Tally{p.Second[2], p.Second[1], p.Second[0]}, Tally{p.First[2], p.First[1], p.First[0]}}
}

// Score returns A's, with both colours.
func (p Pairing) Score() match.Score { return p.First.plus(p.Second).Score() }

// Pairings has each pair of players at most once.
type Pairings []Pairing

// Of returns a's score against b, which has no games if they never met that way round.
func (ps Pairings) Of(a, b string) match.Score {
	for _, p := range ps {
		if p.A == a && p.B == b {
			return p.Score()
		}
	}
	return match.Score{}
}

func (ps *Pairings) add(more Pairing) {
	for i, p := range *ps {
		if p.A == more.A && p.B == more.B {
			(*ps)[i] = Pairing{p.A, p.B, p.First.plus(more.First), p.Second.plus(more.Second)}
			return
		}
	}
	*ps = append(*ps, more)
}
