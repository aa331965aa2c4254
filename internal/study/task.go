package study

import (
	"context"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// Goal is what the reader must achieve.
type Goal string

// The goals.
const (
	// Win is to win within the task's moves, against the best defence.
	Win Goal = "win"
	// Hold is to make one move that doesn't lose.
	Hold Goal = "hold"
	// Keep is to make one move that still wins, however slowly.
	Keep Goal = "keep"
)

// Task is a goal for one side, and the number of its own moves that it has.
type Task struct {
	Side  game.Side `json:"side"`
	Goal  Goal      `json:"goal"`
	Moves int       `json:"moves"`
}

// SetTask returns what there is to find in g: the quickest win, a move that keeps a
// long one, or a move that holds a draw.
func SetTask(ctx context.Context, exact game.Analyzer, g game.Game) (Task, error) {
	a, err := exact.Analyze(ctx, g)
	if err != nil {
		return Task{}, err
	}
	moves, hasWorseOutcome := (a.Value.Plies+1)/2, a.Moves[len(a.Moves)-1].Value.Outcome != a.Value.Outcome
	switch {
	case a.Value.Outcome == game.Loss:
		return Task{}, &game.Error{Code: CodePositionLost, Detail: "there is no puzzle here: the side to move loses whatever it plays"}
	case a.Value.Outcome == game.Win && (moves <= longestWin || !hasWorseOutcome):
		return Task{g.Turn(), Win, moves}, nil
	case a.Value.Outcome == game.Win:
		return Task{g.Turn(), Keep, 1}, nil
	case hasWorseOutcome:
		return Task{g.Turn(), Hold, 1}, nil
	}
	return Task{}, &game.Error{Code: CodeNothingToFind, Detail: "there is no puzzle here: every move draws"}
}

// MetBy reports whether the task's first move may be one that is worth v.
func (t Task) MetBy(v game.Value) bool {
	switch t.Goal {
	case Hold:
		return v.Outcome != game.Loss
	case Keep:
		return v.Outcome == game.Win
	default:
		return v.Outcome == game.Win && v.Plies < 2*t.Moves
	}
}

// Answers returns the moves in a that meet the task.
func (t Task) Answers(a game.Analysis) []string {
	var answers []string
	for _, m := range a.Moves {
		if t.MetBy(m.Value) {
			answers = append(answers, m.Move)
		}
	}
	return answers
}

// Status is the mark that a move gets.
type Status string

// The marks.
const (
	// Correct keeps to the goal, and there are more moves to find.
	Correct Status = "correct"
	Solved  Status = "solved"
	// Slower still wins, but not within the task's moves.
	Slower Status = "slower"
	Wrong  Status = "wrong"
)

// Attempt is the answer to one of the reader's moves.
type Attempt struct {
	Status Status `json:"status"`
	// Reply is the best defence to a correct move.
	Reply string `json:"reply,omitempty"`
	// Pos is the game after the move, and after Reply if there is one.
	Pos       string `json:"pos"`
	MovesLeft int    `json:"moves_left,omitempty"`
	// Refutation is best play after a move that fails.
	Refutation []string        `json:"refutation"`
	Move       coach.Judgement `json:"move"`
}

const (
	// A loss up to wholeRefutation plies long is played out to the end. Of any
	// other line, the first shortRefutation plies are.
	wholeRefutation = 15
	shortRefutation = 7
)

// Try marks move, played in g, where the task was set in start.
func (t Task) Try(ctx context.Context, c *coach.Coach, start, g game.Game, move string) (Attempt, error) {
	given := start.Len()
	played := g.Len() - given
	if g.Prefix(given).String() != start.String() || played%2 != 0 || played >= 2*t.Moves {
		return Attempt{}, &game.Error{
			Code: CodeNotThisPuzzle, Detail: "pos must be the task's position, or continue it with the reader to move",
		}
	}
	t.Moves -= played / 2
	j, err := c.Explain(ctx, g, move)
	if err != nil {
		return Attempt{}, err
	}
	attempt, shown := Attempt{Refutation: []string{}, Move: j}, j.Line[:1]
	switch rest := j.Line[1:]; {
	case !t.MetBy(j.Value):
		attempt.Status = Wrong
		if j.Value.Outcome == game.Win {
			attempt.Status = Slower
		}
		if j.Value.Outcome != game.Loss || len(rest) > wholeRefutation {
			rest = rest[:min(len(rest), shortRefutation)]
		}
		attempt.Refutation = rest
	case t.Goal != Win || len(rest) == 0:
		attempt.Status = Solved
	default:
		attempt.Status, attempt.Reply, attempt.MovesLeft, shown = Correct, rest[0], t.Moves-1, j.Line[:2]
	}
	for _, m := range shown {
		if g, err = g.Play(m); err != nil {
			return Attempt{}, err
		}
	}
	attempt.Pos = g.String()
	return attempt, nil
}
