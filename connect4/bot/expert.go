package bot

import (
	"context"
	"slices"
	"sync"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/budget"
	"github.com/inarow/inarow/game"
)

const expertFirstDepth = 4

// Expert returns a player that deepens [Hard]'s search from 4 plies, one at a
// time, for a third of a second, and plays the result of the last depth that it
// finished. It answers sooner once it has seen how the game ends.
//
// Any limit replaces the third of a second, and the search stops at the first
// one that it meets. The first depth, a few microseconds' work, is always
// finished.
//
// On the empty board it plays the centre, the one move that wins, whatever the
// search finds: the sum of lines prefers a neighbour at some depths. It still
// searches, so that its pace and its Choice are those of any other move.
func Expert(seed uint64) game.Player {
	return newLevel(seed, func(ctx context.Context, p connect4.Position, limits game.Limits) (finding, error) {
		found := deepen(ctx, p, limits)
		if p.Plies() == 0 {
			found.odds = odds{centre: 1}
		}
		return found, nil
	})
}

var tables = sync.Pool{New: func() any { return new(table) }}

func deepen(ctx context.Context, p connect4.Position, limits game.Limits) finding {
	allowed := budget.New(ctx, limits)
	s := searcher{table: tables.Get().(*table)}
	defer tables.Put(s.table)
	s.table.forget()
	s.begin(p)

	last := board.Cells - p.Plies()
	if limits.Depth > 0 {
		last = min(last, limits.Depth)
	}
	var found finding
	// The side that moves last looks better off, so a score is the best guess
	// for the search two plies deeper.
	var guesses [2]int
	favourite := centre
	for depth := min(expertFirstDepth, last); depth <= last; depth++ {
		best, score := s.bestMoves(depth, favourite, guesses[depth%2])
		if s.stopped {
			break
		}
		found.odds, found.depth = best, depth
		if decided(score) {
			break
		}
		favourite, guesses[depth%2] = connect4.Column(slices.Index(best[:], 1)), score
		s.budget = allowed
	}
	found.nodes = s.nodes
	return found
}
