package bot_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/bot"
	"github.com/inarow/inarow/simpei/solver"
)

func ExampleLevel2() {
	g, err := simpei.Parse("CFG/KO/2")
	if err != nil {
		log.Fatal(err)
	}
	choice, err := bot.Level2(1).Choose(context.Background(), g, game.Limits{})
	fmt.Println(choice.Move, err)
	// Output: H <nil>
}

func ExamplePerfect() {
	player := bot.Perfect(solver.New(), 1)
	var g game.Game = simpei.New()
	for g.Result() == game.Ongoing {
		choice, err := player.Choose(context.Background(), g, game.Limits{})
		if err != nil {
			log.Fatal(err)
		}
		if g, err = g.Play(choice.Move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("the", g.Result(), "player wins with move", g.Len())
	// Output: the second player wins with move 22
}
