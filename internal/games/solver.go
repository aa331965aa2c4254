package games

import (
	"context"

	"github.com/inarow/inarow/game"
)

// Options set up the exact search. The zero value is a 64 MB table, every core
// and the book.
type Options struct {
	TableMB, Threads int
	NoBook           bool
}

// Solver is a game's exact values. Only Analyzer is required.
type Solver struct {
	Analyzer game.Analyzer
	// Search is set if an answer may hold a core for more than a moment.
	Search Search
}

// Search is what a solver that searches has beyond its values.
type Search interface {
	// Weak returns an analyzer that is quicker because it leaves out the plies.
	Weak() game.Analyzer
	// Nodes counts the positions that have been searched.
	Nodes() uint64
	// Clear drops what earlier searches have learnt.
	Clear()
	Close()
}

// Query says how much to solve.
type Query struct {
	// EveryMove asks for each move's value as well as the position's.
	EveryMove bool
	// OutcomeOnly asks who wins but not how soon, which can be much quicker.
	OutcomeOnly bool
}

// Solve returns as much about g as q asks.
func (s Solver) Solve(ctx context.Context, g game.Game, q Query) (found game.Analysis, err error) {
	analyzer := s.Analyzer
	if q.OutcomeOnly && s.Search != nil {
		analyzer = s.Search.Weak()
	}
	if q.EveryMove {
		found, err = analyzer.Analyze(ctx, g)
	} else {
		found.Value, err = analyzer.Value(ctx, g)
	}
	if q.OutcomeOnly {
		for i := range found.Moves {
			found.Moves[i].Value.Plies = 0
		}
		// Sorted again, moves with one outcome are in alphabetical order.
		found = game.Analysis{Value: game.Value{Outcome: found.Value.Outcome}, Moves: game.NewAnalysis(found.Moves).Moves}
	}
	return found, err
}
