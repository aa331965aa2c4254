package words

import (
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func TestSentencesCountTheWinnersMoves(t *testing.T) {
	for value, want := range map[game.Value]string{
		{Outcome: game.Win, Plies: 1}:  "Red wins in 1 move",
		{Outcome: game.Win, Plies: 9}:  "Red wins in 5 moves",
		{Outcome: game.Loss, Plies: 4}: "Blue wins in 2 moves",
		{Outcome: game.Loss}:           "Blue wins",
		{}:                             "A draw with best play",
	} {
		if got := Value(gamestest.Catalog()[0], game.Second, value); got != want {
			t.Errorf("%v: got %q", value, got)
		}
	}
}
