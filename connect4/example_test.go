package connect4_test

import (
	"fmt"
	"log"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Play a game, a move at a time.
func Example() {
	var g game.Game = connect4.New()
	for _, move := range []string{"4", "4", "5", "5", "3", "2", "6"} {
		next, err := g.Play(move)
		if err != nil {
			log.Fatal(err)
		}
		g = next
	}
	winner, _ := g.Result().Winner()
	fmt.Printf("%s: the %s player wins\n", g, winner)
	// Output: 4455326: the first player wins
}

func ExampleParse() {
	g, _ := connect4.Parse("d, d, e, c")
	fmt.Println(g)
	fmt.Println(g.Position())

	_, err := connect4.Parse("1111111")
	fmt.Println(game.CodeOf(err), "-", err)
	// Output:
	// 4453
	// ......./......./......./......./...o.../..oxx..
	// column_full - move 7: column 1 is full
}

func ExamplePosition_Threats() {
	g, _ := connect4.Parse("44553")
	for _, threat := range g.Position().Threats(game.First) {
		fmt.Printf("%v completes %v\n", threat.Cell, threat.Discs)
	}
	// Output:
	// b1 completes [c1 d1 e1]
	// f1 completes [c1 d1 e1]
}
