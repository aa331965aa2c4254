// Package coach explains Four in a Row and Simpei to a player: it judges
// moves, says why, gives hints and reviews games.
//
// Verdicts come from exact values. A [Reason] is a fact about the board, such
// as a double threat and its cells. It is given only when it has been checked
// on the position and bears on the result. Where no tactic decides a game of
// Four in a Row, the reason is a [Plan].
package coach

import (
	"context"
	"strings"

	"github.com/inarow/inarow/game"
)

// Coach judges moves by a solver's exact values. It is safe for concurrent use.
type Coach struct {
	analyzer game.Analyzer
}

// New returns a coach for the game that analyzer solves.
func New(analyzer game.Analyzer) *Coach { return &Coach{analyzer} }

// Verdict compares a move with the best one.
type Verdict string

// The verdicts, from best to worst.
const (
	// Best is a move that no other betters.
	Best Verdict = "best"
	// Inaccuracy keeps the outcome, but wins more slowly or loses more quickly.
	Inaccuracy Verdict = "inaccuracy"
	// Mistake turns a win into a draw.
	Mistake Verdict = "mistake"
	// Blunder turns a win or a draw into a loss.
	Blunder Verdict = "blunder"
)

func verdictOf(played, best game.Value) Verdict {
	switch {
	case played == best:
		return Best
	case played.Outcome == best.Outcome:
		return Inaccuracy
	case played.Outcome == game.Draw:
		return Mistake
	default:
		return Blunder
	}
}

func (v Verdict) changesOutcome() bool { return v == Mistake || v == Blunder }

// Judgement is all that the coach has to say about one move. Its values are
// for the side that moves, in the game with its history: a win that the loser
// can escape by repetition is a draw.
type Judgement struct {
	// Number counts both sides' moves, from 1.
	Number  int        `json:"number"`
	Side    game.Side  `json:"side"`
	Move    string     `json:"move"`
	Verdict Verdict    `json:"verdict"`
	Value   game.Value `json:"value"`
	// Best lists the moves worth BestValue, in alphabetical order.
	Best      []string   `json:"best"`
	BestValue game.Value `json:"best_value"`
	// HadChoice is false when every legal move had the same value.
	HadChoice bool `json:"choice"`
	// Reasons has at most three, the plainest first. Unless the move is best, one
	// of them is for the better move.
	Reasons []Reason `json:"reasons"`
	// Difficulty is how hard a mistake or a blunder was to see, from 1 for a win
	// or a block on the move to 100 for one with no short reason. An inaccuracy
	// has it only if it overlooks a pattern within three moves.
	Difficulty int `json:"difficulty,omitempty"`
	// Line is best play that begins with Move. It runs to the winning move,
	// or for ten plies if it is drawn.
	Line []string `json:"line"`
	// BetterLine is best play that begins with one of Best. It is empty when
	// the verdict is Best.
	BetterLine []string `json:"better_line"`
}

// Sentence explains the move in English: by its reasons, or else by the best
// line. It is empty when there is neither.
func (j Judgement) Sentence() string {
	var parts []string
	for _, reason := range j.Reasons {
		parts = append(parts, reason.Text)
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, " ")
	case len(j.BetterLine) > 0:
		return "Better was " + quote(j.BetterLine) + "."
	case len(j.Line) > 1:
		return "Best play goes " + quote(j.Line) + "."
	default:
		return ""
	}
}

// Explain judges move, played in g. It refuses an illegal move as g does.
func (c *Coach) Explain(ctx context.Context, g game.Game, move string) (Judgement, error) {
	s := c.study(ctx, g)
	after := s.play(g, move)
	if s.err != nil {
		return Judgement{}, s.err
	}
	moves := after.Moves()
	return s.judge(g, moves[len(moves)-1], thorough)
}
