package match_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// greedy wins if it can, and otherwise takes the middle one of its moves.
func greedy(_ context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
	legal := g.Legal()
	for _, move := range legal {
		if next, _ := g.Play(move); next.Result() == game.WonBy(g.Turn()) {
			return game.Choice{Move: move}, nil
		}
	}
	return game.Choice{Move: legal[len(legal)/2]}, nil
}

// Write a player, and match it against one of ours.
func Example() {
	mine := func(uint64) game.Player { return game.PlayerFunc(greedy) }

	report, err := match.Run(context.Background(), connect4.New(), mine, bot.Easy, match.Options{Games: 100, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	elo := report.Elo()
	fmt.Printf("%d wins, %d draws, %d losses: %+.0f ± %.0f Elo\n", report.Wins, report.Draws, report.Losses, elo.Difference, elo.Margin())
	// Output: 18 wins, 0 draws, 82 losses: -263 ± 88 Elo
}
