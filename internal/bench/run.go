package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/inarow/inarow/internal/games"
)

// Answer is a solver's score for one case, and what finding it cost.
type Answer struct {
	Score int
	Nodes uint64
	Time  time.Duration
}

// Contender is a solver under test.
type Contender struct {
	Name  string
	Solve func(context.Context, Case) (Answer, error)
}

// Ours returns a game's solver as a contender. With fresh, it clears its table, untimed,
// before each case.
func Ours(kind *games.Kind, fresh bool) Contender {
	return Contender{Name: "inarow", Solve: func(ctx context.Context, c Case) (Answer, error) {
		if fresh {
			kind.Search.Clear()
		}
		nodes, began := kind.Search.Nodes(), time.Now()
		value, err := kind.Analyzer.Value(ctx, c.Game)
		took := time.Since(began)
		return Answer{Score: kind.Score(c.Game, value), Time: took, Nodes: kind.Search.Nodes() - nodes}, err
	}}
}

// Total is one contender's work on a set.
type Total struct {
	Name             string
	Positions, Wrong int
	Nodes            uint64
	Time             time.Duration
}

// turn is how many cases a contender solves before the next takes them. Short
// turns give all the same noise, but after each change the caches are cold.
const turn = 25

// Run has the contenders take turns at a set, and calls answered after each
// answer. With an error, the totals are of the cases that all had finished.
func Run(ctx context.Context, set Set, contenders []Contender, answered func(name string, c Case, a Answer)) ([]Total, error) {
	answers := make([][]Answer, len(contenders))
	for cases := range slices.Chunk(set.Cases, turn) {
		for i, contender := range contenders {
			for _, c := range cases {
				answer, err := contender.Solve(ctx, c)
				if err != nil {
					return sum(set, contenders, answers), fmt.Errorf("%s: line %d: %s: %w", set.Name, c.Line, contender.Name, err)
				}
				answers[i] = append(answers[i], answer)
				answered(contender.Name, c, answer)
			}
		}
	}
	return sum(set, contenders, answers), nil
}

func sum(set Set, contenders []Contender, answers [][]Answer) []Total {
	finished := len(answers[len(answers)-1])
	totals := make([]Total, len(contenders))
	for i, contender := range contenders {
		total := Total{Name: contender.Name, Positions: finished}
		for at, answer := range answers[i][:finished] {
			total.Nodes += answer.Nodes
			total.Time += answer.Time
			if answer.Score != set.Cases[at].Score {
				total.Wrong++
			}
		}
		totals[i] = total
	}
	return totals
}
