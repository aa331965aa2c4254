package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
)

// Solve a position: its value, its best moves, and its score in Pons's terms.
func Example() {
	s, err := solver.New(solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	g, err := connect4.Parse("4757727223235")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := s.Analyze(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(analysis.Value, analysis.Best())
	fmt.Println(connect4.Score(g.Position(), analysis.Value))
	// Output:
	// loss 22 [5]
	// -4
}
