package simpei_test

import (
	"fmt"
	"log"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

func Example() {
	g, err := simpei.Parse("L I O Q M G(L>E)")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Position(), g.Position().FacesHardReach())

	_, err = g.Play("I")
	fmt.Println(err, game.CodeOf(err))
	// Output:
	// EMO/GIQ/1 true
	// move 7: point I is taken point_taken
}

func ExampleParse() {
	g, err := simpei.Parse("hg/f/2、Ｉ（Ｇ→Ｊ、Ｈ→Ｂ）")
	fmt.Println(g, err)
	// Output: GH/F/2 I(G>B,H>J) <nil>
}

func ExamplePosition_Moves() {
	p, err := simpei.NewPosition(simpei.PointsOf(simpei.K, simpei.O, simpei.P), simpei.PointsOf(simpei.F, simpei.G), game.Second)
	if err != nil {
		log.Fatal(err)
	}
	for m := range p.Moves() {
		if next := p.Play(m); next.Result() != game.Ongoing {
			fmt.Println(m, "wins with", next.Winning())
		}
	}
	// Output: H wins with FGH
}

func ExamplePosition_Options() {
	g, err := simpei.Parse("ENOZ/FGPS/1")
	if err != nil {
		log.Fatal(err)
	}
	for _, option := range g.Position().Options() {
		if option.Caught != 0 {
			fmt.Println(option, "flings", option.Caught, "to one of", option.Landings)
		}
	}
	// Output: Z-Q flings P to one of BCDHIJKLMRTUVWXYZ
}
