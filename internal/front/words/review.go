package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Tally words a side's accuracy, and its slips by kind.
func Tally(t coach.Tally) string {
	if t.Accuracy == nil {
		return "no move made a difference"
	}
	text := fmt.Sprintf("accuracy %.0f%% (%d of %d)", 100**t.Accuracy, t.Best, t.Choices)
	add := func(n int, one, many string) {
		if n > 0 {
			text += ", " + Count(n, one, many)
		}
	}
	add(t.Inaccuracies, "inaccuracy", "inaccuracies")
	add(t.Mistakes, "mistake", "mistakes")
	add(t.Blunders, "blunder", "blunders")
	return text
}

// ShortTally is Tally for the room beside a board.
func ShortTally(t coach.Tally) string {
	if t.Accuracy == nil {
		return "no choices"
	}
	return fmt.Sprintf("%.0f%% best (%d/%d)", 100**t.Accuracy, t.Best, t.Choices)
}

// Story is the move on which a game turned, and why.
type Story struct {
	// Move is the move's number, or 0 if there was none.
	Move int
	// Short is for the room beside a board. Paragraphs give the better line too.
	Short      string
	Paragraphs []string
}

// Tell returns the story of a game's moves, from the first.
func Tell(kind *games.Kind, r games.Review) Story {
	if len(r.Estimated) > 0 {
		return tellEstimated(kind, r)
	}
	const settled = "The result was never in doubt."
	moves, summary := r.Exact, r.Summary()
	n := max(summary.Deciding, summary.HoldOut)
	if n == 0 {
		return Story{0, settled, []string{settled}}
	}
	j := games.Respell(kind, moves[n-1])
	side := kind.SideName(j.Side)
	if summary.NeverInDoubt {
		return Story{n, fmt.Sprintf("%s Move %d could have held out longer.", settled, n),
			[]string{settled, fmt.Sprintf("%s could have held out longest at move %d: %s", side, n, opening(j.BetterLine))}}
	}
	return Story{n, fmt.Sprintf("Move %d decided the game.", n), append([]string{decidingMove(kind, j)}, plainestErrors(kind, moves, n)...)}
}

func decidingMove(kind *games.Kind, j coach.Judgement) string {
	better := "The better line: "
	if len(j.BetterLine) > readablePlies {
		better = "The better move: "
	}
	return fmt.Sprintf("The deciding move was move %d, %s's %s. %s", j.Number, kind.SideName(j.Side), j.Move, better+opening(j.BetterLine))
}

// readablePlies is the longest line that can be followed without a board.
const readablePlies = 8

// opening returns a short line whole, and the first move of a long one.
func opening(line []string) string {
	if len(line) > readablePlies {
		return line[0]
	}
	return strings.Join(line, " ")
}

// plainestErrors names what each side has most to learn from, unless that is
// only the deciding move.
func plainestErrors(kind *games.Kind, moves []coach.Judgement, deciding int) (paragraphs []string) {
	for _, side := range []game.Side{game.First, game.Second} {
		lead := coach.Lead(moves, side)
		if len(lead) == 0 || slices.Equal(lead, []int{deciding}) {
			continue
		}
		var named []string
		for _, n := range lead {
			named = append(named, fmt.Sprintf("move %d", n))
		}
		paragraphs = append(paragraphs, fmt.Sprintf("%s has most to learn from %s.", kind.SideName(side), strings.Join(named, ", then ")))
	}
	return paragraphs
}

// PlanHeading introduces the board of a plan that is a reason for j.
func PlanHeading(j coach.Judgement, r coach.Reason) string {
	start := fmt.Sprintf("After move %d", j.Number)
	if r.By == coach.ByBetter {
		start = fmt.Sprintf("After %s instead of move %d", r.Path[0], j.Number)
	}
	if len(r.Path) > 1 {
		start += ", and " + Count(len(r.Path)-1, "more move", "more moves") + " of best play"
	}
	return start + ":"
}

// Verdict names a move and its verdict.
func Verdict(kind *games.Kind, j coach.Judgement) string {
	return fmt.Sprintf("Move %d, %s %s: %s", j.Number, kind.SideName(j.Side), kind.Spell(j.Move), j.Verdict)
}

// Reasons says where a move leads, why, and what was better.
func Reasons(kind *games.Kind, j coach.Judgement) string {
	j, better := games.Respell(kind, j), ""
	named := slices.ContainsFunc(j.Reasons, func(r coach.Reason) bool { return r.By == coach.ByBetter })
	if j.Verdict != coach.Best && !named {
		better = "Best: " + strings.Join(j.Best[:min(len(j.Best), 3)], " or ") + "."
	}
	return sentences(Value(kind, j.Side, j.Value)+".", j.Sentence(), better)
}

// panelReasons names each plan first, and leaves the rules of one for last.
func panelReasons(kind *games.Kind, j coach.Judgement) string {
	j.Reasons = slices.Clone(j.Reasons)
	var rules []coach.Reason
	for i, r := range j.Reasons {
		if r.Plan == nil {
			continue
		}
		if _, rest, ok := strings.Cut(r.Plan.Text, ". "); ok && strings.HasSuffix(r.Text, rest) {
			j.Reasons[i].Text = strings.TrimSuffix(r.Text, rest)
			rules = append(rules, coach.Reason{Text: rest})
		}
	}
	j.Reasons = append(j.Reasons, rules[:min(len(rules), 1)]...)
	return Reasons(kind, j)
}

const onlyAnEstimate = "This is an estimate."

// HintLook is the first step of a hint.
func HintLook(h games.Hint) string {
	if h.Estimated != nil {
		return sentences(onlyAnEstimate, h.Estimated.Look.Text)
	}
	hint := h.Exact
	if hint.Value.Outcome == game.Loss && hint.Look.Code != coach.LookLost {
		return sentences("Against best play, every move loses.", hint.Look.Text)
	}
	return hint.Look.Text
}

// HintAnswer is the second step of a hint.
func HintAnswer(kind *games.Kind, h games.Hint) string {
	if h = games.Respell(kind, h); h.Estimated != nil {
		o := h.Estimated.Answer
		return sentences(onlyAnEstimate, "Try "+o.Move+".", o.Sentence(), Outlook(kind, o)+".")
	}
	hint := h.Exact
	threat := ""
	if hint.Threat != nil && hint.Look.Code != coach.LookLost { // or else the first step gave it
		threat = hint.Threat.Text
	}
	return sentences("Play "+hint.Answer.Move+".", hint.Answer.Sentence(), Value(kind, hint.Answer.Side, hint.Value)+".", threat)
}

// sentences joins the parts that aren't empty.
func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
