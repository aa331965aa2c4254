// Package bot has Simpei's computer players.
//
// Levels 1 to 4 follow a classic opponent, and never consult the solved table.
// Each starts from all the legal moves and narrows them down, rule by rule. It
// picks at random among those that are left, so a seed makes its play repeat.
// [Perfect] plays from the table, and each [Rung] is an even step on a ladder.
//
// All ignore [game.Limits]. A player is for one goroutine at a time.
package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// player is what the levels have in common: the opening rules, taking a win,
// and the random choice at the end.
type player struct {
	level int
	// narrow applies the level's own rules, and returns the plies that it read.
	narrow func(*choices) (depth int)
	// choices is kept between moves for its buffer.
	choices choices
}

func newPlayer(level int, seed uint64, narrow func(*choices) int) *player {
	return &player{level: level, narrow: narrow, choices: choices{random: newRandom(seed)}}
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Choose implements [game.Player].
func (pl *player) Choose(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
	began := time.Now()
	typed, err := game.InPlay[simpei.Game](g)
	if err := cmp.Or(err, typed.Position().Validate()); err != nil {
		return game.Choice{}, err
	}
	depth := pl.think(ctx, typed.Position())
	// Rules that were cut short guarantee nothing, so there is no move to give.
	if err := ctx.Err(); err != nil {
		return game.Choice{}, err
	}
	c := &pl.choices
	move := c.left[c.random.IntN(len(c.left))].move
	return game.Choice{Move: move.String(), Depth: depth, Nodes: c.nodes, Time: time.Since(began)}, nil
}

// think leaves in pl.choices the moves that the level finds equally good.
func (pl *player) think(ctx context.Context, p simpei.Position) (depth int) {
	c := &pl.choices
	c.reset(ctx, p)
	if wins := p.Wins(p.Turn()); wins != 0 {
		c.prefer(func(m candidate) bool { return wins.Has(m.move.To) })
		return 1
	}
	if allowed := openingPoints(pl.level, p); allowed != simpei.AllPoints {
		c.prefer(func(m candidate) bool { return allowed.Has(m.move.To) })
	}
	return pl.narrow(c)
}
