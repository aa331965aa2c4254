// Package bot holds the computer players of Four in a Row: [Easy], [Hard],
// [Expert] and [Perfect], and a ladder of even steps, each a [Rung].
//
// Each picks at random among equal moves. Players made with the same seed make
// the same choices when asked the same questions; Expert needs a depth or a
// node limit for that, because a clock never repeats. A player is cheap to
// make, and is for one goroutine at a time.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// odds gives each column's share of the chance of being played.
type odds [connect4.Columns]int

func (o odds) total() (sum int) {
	for _, share := range o {
		sum += share
	}
	return sum
}

func (o odds) likeliest() connect4.Column {
	return connect4.Column(slices.Index(o[:], slices.Max(o[:])))
}

// finding is what a level makes of a position, and what that cost.
type finding struct {
	odds  odds
	depth int
	nodes uint64
}

type thinker func(context.Context, connect4.Position, game.Limits) (finding, error)

// level is a player that draws its move from the odds that think gives.
type level struct {
	think thinker
	state rand.PCG
}

func newLevel(seed uint64, think thinker) game.Player {
	return &level{think: think, state: *rand.NewPCG(seed, 0)}
}

func (l *level) Choose(ctx context.Context, g game.Game, limits game.Limits) (game.Choice, error) {
	current, err := game.InPlay[connect4.Game](g)
	if err := cmp.Or(err, current.Position().Validate(), ctx.Err()); err != nil {
		return game.Choice{}, err
	}
	began := time.Now()
	found, err := l.think(ctx, current.Position(), limits)
	if err != nil {
		return game.Choice{}, err
	}
	move := l.draw(current.Position(), found.odds)
	return game.Choice{Move: move.String(), Depth: found.depth, Nodes: found.nodes, Time: time.Since(began)}, nil
}

// stir mixes p into state, for callers who make a new player, with the same
// seed, for each move: they would get the same draw all game.
func stir(state *rand.PCG, p connect4.Position) {
	mover, occupied := p.Bitboards()
	state.Seed(state.Uint64()^mover, state.Uint64()^occupied)
}

func (l *level) draw(p connect4.Position, shares odds) connect4.Column {
	stir(&l.state, p)
	ticket := int(l.state.Uint64() % uint64(shares.total()))
	var c connect4.Column
	for ; ticket >= shares[c]; c++ {
		ticket -= shares[c]
	}
	return c
}
