// Package coaching gives the coach's answers in the form that the routes and
// the commands' --json share, in which a value may carry its score.
package coaching

import (
	"context"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
	"github.com/inarow/inarow/internal/puzzle"
)

// Judgement is a coach.Judgement whose values are as the API gives them.
type Judgement struct {
	coach.Judgement
	Value     catalog.Value `json:"value"`
	BestValue catalog.Value `json:"best_value"`
}

func judgement(kind *catalog.Game, before game.Game, j coach.Judgement) Judgement {
	return Judgement{j, kind.Value(before, j.Value), kind.Value(before, j.BestValue)}
}

// Explanation is the judgement of one move in a position.
type Explanation struct {
	Pos string `json:"pos"`
	Judgement
}

// Explain judges move, played in g.
func Explain(ctx context.Context, kind *catalog.Game, g game.Game, move string) (Explanation, error) {
	j, err := coach.New(kind.Analyzer()).Explain(ctx, g, move)
	return Explanation{g.String(), judgement(kind, g, j)}, err
}

// Hint is both steps of a hint.
type Hint struct {
	Pos   string        `json:"pos"`
	Value catalog.Value `json:"value"`
	Look  coach.Look    `json:"look"`
	Move  Judgement     `json:"move"`
}

// GiveHint returns a hint for the side to move in g.
func GiveHint(ctx context.Context, kind *catalog.Game, g game.Game) (Hint, error) {
	hint, err := coach.New(kind.Analyzer()).Hint(ctx, g)
	return Hint{g.String(), kind.Value(g, hint.Value), hint.Look, judgement(kind, g, hint.Answer)}, err
}

// Review is the judgements of some or all of a game's moves.
type Review struct {
	Pos string `json:"pos"`
	// Total is the number of moves in the game.
	Total  int         `json:"total"`
	Result game.Result `json:"result"`
	Moves  []Judgement `json:"moves"`
	// Summary is set when Moves is the whole game.
	Summary *coach.Summary `json:"summary,omitempty"`
}

// ReviewGame judges g's moves numbered from to to, as coach.Coach.Review does.
func ReviewGame(ctx context.Context, kind *catalog.Game, g game.Game, from, to int) (Review, error) {
	review := Review{Pos: g.String(), Total: g.Len(), Result: g.Result(), Moves: []Judgement{}}
	var judged []coach.Judgement
	for j, err := range coach.New(kind.Analyzer()).Review(ctx, g, from, to) {
		if err != nil {
			return Review{}, err
		}
		judged = append(judged, j)
		review.Moves = append(review.Moves, judgement(kind, g.Prefix(j.Number-1), j))
	}
	if len(judged) == review.Total {
		review.Summary = new(coach.Summarize(judged))
	}
	return review, nil
}

// Attempt is the answer to a move in a puzzle or a lesson.
type Attempt struct {
	puzzle.Attempt
	Move Judgement `json:"move"`
}

// Try marks move, played in g, for a task that was set in the position start.
func Try(ctx context.Context, kind *catalog.Game, task puzzle.Task, start, g game.Game, move string) (Attempt, error) {
	attempt, err := task.Try(ctx, coach.New(kind.Analyzer()), start, g, move)
	return Attempt{attempt, judgement(kind, g, attempt.Move)}, err
}
