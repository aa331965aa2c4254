package api

import (
	"context"
	"time"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// maxPatience, in milliseconds, lets a review end inside the server's limit on a search.
const maxPatience = 5000

// estimated is given in place of an exact answer. It has none of that one's
// fields, so that nobody can take it for one.
type estimated[Estimate any] struct {
	Pos      string   `json:"pos"`
	Estimate Estimate `json:"estimate"`
}

// readPatient reads a position, and how long the solver has for it.
func readPatient(p *params) Position {
	position := readPosition(p) // whose Kind is this question's own copy
	position.Kind.Patience = time.Duration(p.number("patience", 0, 1, maxPatience)) * time.Millisecond
	return position
}

// outlook is an estimate of a position's moves, the most promising first.
type outlook struct {
	Depth     int           `json:"depth"`
	Advantage float64       `json:"advantage"`
	Proved    *Value        `json:"proved,omitempty"`
	Moves     []moveOutlook `json:"moves"`
}

type moveOutlook struct {
	Move      string  `json:"move"`
	Advantage float64 `json:"advantage"`
	Proved    *Value  `json:"proved,omitempty"`
}

func estimate(ctx context.Context, p Position) (estimated[outlook], error) {
	found, err := p.Kind.Estimator.Estimate(ctx, p.Game, 0)
	if err != nil {
		return estimated[outlook]{}, err
	}
	o := outlook{Depth: found.Depth, Advantage: found.Moves[0].Advantage, Proved: p.proved(found.Moves[0].Proved)}
	for _, m := range found.Moves {
		o.Moves = append(o.Moves, moveOutlook{m.Move, m.Advantage, p.proved(m.Proved)})
	}
	return estimated[outlook]{p.Game.String(), o}, nil
}

func (p Position) proved(v *game.Value) *Value {
	if v == nil {
		return nil
	}
	return new(p.Value(*v))
}

// Opinion is a coach.Opinion whose values carry their scores.
type Opinion struct {
	coach.Opinion
	Proved     *Value `json:"proved,omitempty"`
	BestProved *Value `json:"best_proved,omitempty"`
}

func (p Position) opinion(o coach.Opinion) Opinion {
	return Opinion{o, p.proved(o.Proved), p.proved(o.BestProved)}
}

type suggestion struct {
	Look coach.Look `json:"look"`
	Move Opinion    `json:"move"`
}

// EstimatedReview is the moves of a review that come before its exact ones.
type EstimatedReview struct {
	Moves []Opinion `json:"moves"`
	// Summary is set when the review is of the whole game, and counts all its moves.
	Summary *LikelySummary `json:"summary,omitempty"`
}

// LikelySummary is as much of a coach.Summary as estimates can stand in for.
type LikelySummary struct {
	Sides    [2]coach.Tally `json:"sides"`
	Deciding int            `json:"deciding,omitempty"`
}
