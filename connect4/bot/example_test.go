package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/game"
)

func ExampleExpert() {
	g, err := connect4.Parse("4453")
	if err != nil {
		log.Fatal(err)
	}
	// With game.Limits{}, it thinks for a third of a second.
	choice, err := bot.Expert(1).Choose(context.Background(), g, game.Limits{Depth: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("column", choice.Move, "at depth", choice.Depth)
	// Output: column 4 at depth 10
}

func ExampleRung() {
	g, err := connect4.Parse("12121")
	if err != nil {
		log.Fatal(err)
	}
	// Only the rungs above bot.UnaidedRungs need a solver.
	choice, err := bot.Rung(4, nil, 1).Choose(context.Background(), g, game.Limits{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("blocks in column", choice.Move)
	// Output: blocks in column 1
}
