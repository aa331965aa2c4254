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
