package games

import "github.com/inarow/inarow/game"

// Phase is a stretch of a game, for counting mistakes. It lasts until the next.
type Phase struct {
	Name string
	// From is the number of its first move. Both sides' moves count, from 1.
	From int
}

// Fair says where a game's balanced openings are: among the drawn positions of
// FewestPlies to MostPlies, which must be quick to solve.
type Fair struct {
	FewestPlies, MostPlies int
	// Board returns the same text for positions that are alike by symmetry.
	Board func(g game.Game) string
}
