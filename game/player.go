package game

import (
	"context"
	"errors"
	"time"
)

// Limits bound a player's search. A zero field leaves that to the player, and
// a player that doesn't deepen its search ignores them all.
type Limits struct {
	Depth int
	Nodes uint64
	Time  time.Duration
}

// Choice is a player's move, and what finding it cost.
type Choice struct {
	Move  string
	Depth int
	Nodes uint64
	Time  time.Duration
}

// Player chooses moves.
type Player interface {
	// Choose returns a legal move in canonical notation, and refuses a
	// finished game with CodeGameOver. When ctx ends it returns at once: with
	// the best move so far if it has one, and otherwise with ctx's error.
	Choose(ctx context.Context, g Game, limits Limits) (Choice, error)
}

// PlayerFunc makes a Player of a function.
type PlayerFunc func(ctx context.Context, g Game, limits Limits) (Choice, error)

// Choose calls f.
func (f PlayerFunc) Choose(ctx context.Context, g Game, limits Limits) (Choice, error) {
	if f == nil {
		return Choice{}, errors.New("the player is a nil function")
	}
	return f(ctx, g, limits)
}
