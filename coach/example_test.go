package coach_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

func ExampleCoach_Hint() {
	g, err := simpei.Parse("L I O")
	if err != nil {
		log.Fatal(err)
	}
	hint, err := coach.New(solver.New()).Hint(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Look.Text)
	fmt.Println(hint.Answer.Move+":", hint.Answer.Sentence())
	// Output:
	// You can build something that can't be stopped. Look at I.
	// M: Blue has a hard reach on E and Q: no block or fling stops it.
}

func ExampleCoach_Review() {
	g, err := simpei.Parse("L B H D P")
	if err != nil {
		log.Fatal(err)
	}
	var moves []coach.Judgement
	for j, err := range coach.New(solver.New()).Review(context.Background(), g, 0, 0) {
		if err != nil {
			log.Fatal(err)
		}
		moves = append(moves, j)
	}
	deciding := moves[coach.Summarize(moves).Deciding-1]
	fmt.Println(deciding.Move, deciding.Verdict, deciding.Reasons[0].Code, deciding.Best)
	// Output: B blunder far_reply [M P]
}
