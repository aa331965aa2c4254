package games

import "github.com/inarow/inarow/game"

// Sampling is what package sample must know to make a game's data sets.
type Sampling struct {
	// Key is the same text for positions that are images of each other, and for no
	// others. Its hash decides between train and test, so it must never change.
	Key func(game.Game) string
	// Levels play the games. They must be quick, and their moves must depend on
	// nothing but the seed.
	Levels []string
	// Plies is the range to take if the user names none. It is left out where the
	// solver may not finish.
	Plies Plies
	// LastPly is the most moves that a sampled game can have.
	LastPly int
	// Most returns upper bounds on the keys of the unfinished games in a range: on
	// all, and on those of the rarest outcome.
	Most func(Plies) (all, rarest float64)
	// HistoryMatters, if set, reports whether g's values may differ from those of
	// its position alone.
	HistoryMatters func(g game.Game) bool
}

// Plies is a range of numbers of moves played, with both its ends.
type Plies struct{ First, Last int }

// Len counts the plies.
func (p Plies) Len() int { return p.Last - p.First + 1 }
