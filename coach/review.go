package coach

import (
	"context"
	"iter"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// Review judges g's moves numbered from to to, inclusive, and yields each as
// soon as it is ready. Moves count from 1; a from of 0 is the first, and a to
// of 0 the last. It stops after an error.
//
// To be quick, it leaves out a long Line, and the reasons that lie on it, for
// a move that kept the outcome. [Coach.Explain] has them.
func (c *Coach) Review(ctx context.Context, g game.Game, from, to int) iter.Seq2[Judgement, error] {
	return func(yield func(Judgement, error) bool) {
		s := c.study(ctx, g)
		if s.err != nil {
			yield(Judgement{}, s.err)
			return
		}
		moves := g.Moves()
		if to > 0 && to < len(moves) {
			moves = moves[:to]
		}
		skipped := min(max(from, 1)-1, len(moves))
		before := g.Prefix(skipped)
		for _, move := range moves[skipped:] {
			j, err := s.judge(before, move, brief)
			if !yield(j, err) || err != nil {
				return
			}
			before = s.play(before, move)
		}
	}
}

// Tally counts one side's verdicts.
type Tally struct {
	Side game.Side `json:"side"`
	// Choices counts the moves made where the legal moves differed in value,
	// and Best those of them that were best.
	Choices      int `json:"choices"`
	Best         int `json:"best"`
	Inaccuracies int `json:"inaccuracies"`
	Mistakes     int `json:"mistakes"`
	Blunders     int `json:"blunders"`
	// Accuracy is Best divided by Choices, and nil if there were no choices.
	Accuracy *float64 `json:"accuracy,omitempty"`
}

// Summary is the story of a reviewed game.
type Summary struct {
	// Sides holds the first player's tally, and then the second's.
	Sides [2]Tally `json:"sides"`
	// Deciding is the number of the last mistake or blunder, or 0.
	Deciding int `json:"deciding,omitempty"`
	// NeverInDoubt is true when there was no mistake or blunder.
	NeverInDoubt bool `json:"never_in_doubt"`
	// HoldOut is then the number of the move at which the loser could have
	// put off the end by the most, or 0 if it resisted as long as it could.
	HoldOut int `json:"hold_out,omitempty"`
}

// Summarize sums up the judgements of a game's moves, given in order.
func Summarize(moves []Judgement) Summary {
	summary := Summary{Sides: [2]Tally{{Side: game.First}, {Side: game.Second}}}
	holdOut, mostPlies := 0, 0
	for _, j := range moves {
		tally := &summary.Sides[0]
		if j.Side == game.Second {
			tally = &summary.Sides[1]
		}
		tally.add(j)
		if j.Verdict.changesOutcome() {
			summary.Deciding = j.Number
		}
		if plies := j.BestValue.Plies - j.Value.Plies; j.Value.Outcome == game.Loss && plies > mostPlies {
			holdOut, mostPlies = j.Number, plies
		}
	}
	if summary.Deciding == 0 {
		summary.NeverInDoubt, summary.HoldOut = true, holdOut
	}
	return summary
}

// leadingErrors is how many errors a review leads with, for each side.
const leadingErrors = 3

// Lead returns the numbers of the moves that side has most to learn from: up to
// three of its errors that have a short reason, the plainest first.
func Lead(moves []Judgement, side game.Side) []int {
	errors := slices.DeleteFunc(slices.Clone(moves), func(j Judgement) bool {
		return j.Side != side || j.Difficulty == 0 || j.Difficulty >= unexplained
	})
	slices.SortStableFunc(errors, func(a, b Judgement) int { return a.Difficulty - b.Difficulty })
	numbers := []int{}
	for _, j := range errors[:min(len(errors), leadingErrors)] {
		numbers = append(numbers, j.Number)
	}
	return numbers
}

func (t *Tally) add(j Judgement) {
	if !j.HadChoice {
		return
	}
	t.Choices++
	switch j.Verdict {
	case Best:
		t.Best++
	case Inaccuracy:
		t.Inaccuracies++
	case Mistake:
		t.Mistakes++
	case Blunder:
		t.Blunders++
	}
	share, _ := match.Accuracy{Best: t.Best, Choices: t.Choices}.Share()
	t.Accuracy = &share
}
