package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

func ExampleSolver_Lookup() {
	var start simpei.Position
	fmt.Println(solver.New().Lookup(start))
	// Output: loss 22 <nil>
}

func ExampleSolver_Analyze() {
	g, err := simpei.Parse("L I")
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := solver.New().Analyze(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range analysis.Moves[:3] {
		fmt.Println(m.Move, m.Value)
	}
	// Output:
	// G win 11
	// D loss 20
	// J loss 20
}
