package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// The advantages from which a side looks a little better off, and clearly so.
const slightLead, clearLead = 0.2, 0.5

// Leader returns the side that wins, or looks better off, after the move with a
// number, and otherwise 0.
func Leader(r games.Review, number int) game.Side {
	if i := number - 1 - len(r.Estimated); i >= 0 {
		return leaderBy(float64(r.Exact[i].Value.Outcome), r.Exact[i].Side)
	}
	return leaderBy(r.Estimated[number-1].Advantage, r.Estimated[number-1].Side)
}

func leaderBy(advantage float64, mover game.Side) game.Side {
	switch {
	case advantage >= slightLead:
		return mover
	case advantage <= -slightLead:
		return mover.Other()
	default:
		return 0
	}
}

// Outlook words where a move leads: its value if that is proved, and otherwise a guess.
func Outlook(kind *games.Kind, o coach.Opinion) string {
	switch leader := leaderBy(o.Advantage, o.Side); {
	case o.Proved != nil:
		return Value(kind, o.Side, *o.Proved)
	case leader == 0:
		return "It looks about even"
	case max(o.Advantage, -o.Advantage) < clearLead:
		return kind.SideName(leader) + " looks a little ahead"
	default:
		return kind.SideName(leader) + " looks well ahead"
	}
}

// ExactFrom says which of a whole game's verdicts are estimates, if any are.
func ExactFrom(r games.Review) string {
	switch n := len(r.Estimated); {
	case n == 0:
		return ""
	case len(r.Exact) == 0:
		return "All the verdicts are estimates."
	default:
		return fmt.Sprintf("The verdicts are estimates up to move %d, and exact from move %d on.", n, n+1)
	}
}

// About marks a tally that counts estimates.
func About(r games.Review, tally string) string {
	if len(r.Estimated) == 0 {
		return tally
	}
	return tally + ", estimated"
}

// tellEstimated names the deciding move as a fact only where it is an exact one:
// no later move changed the outcome, whatever happened before it.
func tellEstimated(kind *games.Kind, r games.Review) Story {
	n, story := r.Summary().Deciding, "No move stands out as the deciding one."
	paragraph := story
	switch {
	case n > len(r.Estimated):
		j := games.Respell(kind, r.Exact[n-1-len(r.Estimated)])
		story, paragraph = fmt.Sprintf("Move %d decided the game.", n), decidingMove(kind, j)
	case n > 0:
		story = fmt.Sprintf("Move %d may have decided the game.", n)
		paragraph = story
	}
	return Story{n, sentences(story, ExactFrom(r)), []string{paragraph, ExactFrom(r)}}
}

// OpinionReasons says why a move looks as it does, and what looks better.
func OpinionReasons(o coach.Opinion) string {
	if o.Likely == coach.Best || len(o.BetterLine) > 0 {
		return o.Sentence()
	}
	return sentences(o.Sentence(), "More promising: "+strings.Join(o.Best[:min(len(o.Best), 3)], " or ")+".")
}

// Remark is what a review says about one move, whether or not it is exact.
type Remark struct {
	Verdict coach.Verdict
	// Heading names the move and its verdict, and Reasons says why.
	Heading, Reasons string
	// Panel is Reasons for the room beside a board, where its end may be cut off.
	Panel string
	// Better is a move that is, or looks, best.
	Better string
}

// RemarkOn words the move with a number, in a review that begins with the first.
func RemarkOn(kind *games.Kind, r games.Review, number int) Remark {
	if i := number - 1 - len(r.Estimated); i >= 0 {
		j := r.Exact[i]
		return Remark{j.Verdict, Verdict(kind, j), Reasons(kind, j), panelReasons(kind, j), slices.Concat(j.BetterLine, j.Best)[0]}
	}
	o := r.Estimated[number-1]
	better := slices.Concat(o.BetterLine, o.Best)[0]
	o = games.Respell(kind, o)
	heading := fmt.Sprintf("Move %d, %s %s: %s (estimate)", o.Number, kind.SideName(o.Side), o.Move, o.Likely)
	reasons := sentences(Outlook(kind, o)+".", OpinionReasons(o))
	return Remark{o.Likely, heading, reasons, reasons, better}
}
