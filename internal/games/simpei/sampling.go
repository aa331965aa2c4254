package simpei

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/simpei"
)

var sampling = &games.Sampling{
	Key:            leastImage,
	Levels:         []string{"2", "3", "perfect", "perfect"},
	Plies:          games.Plies{First: 6, Last: 20},
	LastPly:        100, // so early that the move limit cuts no win short
	Most:           most,
	HistoryMatters: func(g game.Game) bool { return len(g.(simpei.Game).Repeated()) > 0 },
}

// census has the table's counts for each number of pieces. The draws include some
// that no game reaches.
var census = [...]struct{ reachable, drawn float64 }{
	{1, 0}, {1, 0}, {15, 0}, {274, 5}, {3384, 75}, {31903, 533}, {245434, 3634}, {1412727, 12922}, {9422042, 111377},
}

// most counts the positions with every piece placed once, however many plies share them.
func most(plies games.Plies) (all, rarest float64) {
	const pieces = len(census) - 1
	for _, c := range census[min(plies.First, pieces) : min(plies.Last, pieces)+1] {
		all, rarest = all+c.reachable, rarest+c.drawn
	}
	return all, rarest
}
