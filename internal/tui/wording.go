package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/catalog"
)

var bothSides = [...]game.Side{game.First, game.Second}

const (
	nothingToUndo   = "There is nothing to undo."
	nothingToReview = "There is no move to review yet."
)

// status says whose turn it is, or how the game ended.
func (s *session) status() string {
	winner, won := s.game.Result().Winner()
	switch {
	case s.over() && !won:
		return s.Kind.Status(s.game) + "."
	case s.Level == "" && won:
		return s.Kind.SideName(winner) + " wins!"
	case s.Level == "":
		return s.Kind.SideName(s.game.Turn()) + " to move."
	case won && winner == s.Human:
		return "You win!"
	case won:
		return "The computer wins."
	case s.humanToMove():
		return "Your move."
	default:
		return "The computer is thinking…"
	}
}

// noteTexts take the side's name, and the cells.
var noteTexts = map[string]string{
	"four":           "%s has four in a line (%s), but only exactly three wins.",
	"bad_three":      "%s's three (%s) was made by a fling, so it doesn't win. A piece must slide out and back in.",
	"leftover_three": "%s's three (%s) is left over from a four, so it doesn't win.",
	"pass":           "%s's pieces (%s) can't slide, so the turn passes.",
}

// lastMove names the last move, and explains whatever in it looks like a bug.
func (s *session) lastMove(view catalog.View) string {
	if view.Last == nil {
		return ""
	}
	text := fmt.Sprintf("%s played %s.", s.Kind.SideName(view.Last.Side), view.Last.Move)
	for _, note := range view.Notes {
		if format, known := noteTexts[note.Code]; known {
			text += " " + fmt.Sprintf(format, s.Kind.SideName(note.Side), strings.Join(note.Cells, " "))
		}
	}
	return text
}

// hintAnswer is the second step of a hint.
func (s *session) hintAnswer(hint coach.Hint) string {
	return sentences("Play "+hint.Answer.Move+".", hint.Answer.Sentence(), s.outlook(s.game, hint.Value))
}

// outlook words the value of g, or of a move in g.
func (s *session) outlook(g game.Game, v game.Value) string {
	return strings.TrimSuffix(s.Kind.Sentence(g, v), ".") + "."
}

func (s *session) verdictHeading(j coach.Judgement) string {
	return fmt.Sprintf("Move %d, %s %s: %s", j.Number, s.Kind.SideName(j.Side), j.Move, j.Verdict)
}

// verdictDetail says where the move leads, why, and what was better.
func (s *session) verdictDetail(j coach.Judgement) string {
	better := ""
	named := slices.ContainsFunc(j.Reasons, func(r coach.Reason) bool { return r.By == coach.ByBetter })
	if j.Verdict != coach.Best && !named {
		better = "Best: " + strings.Join(j.Best[:min(len(j.Best), 3)], " or ") + "."
	}
	return sentences(s.outlook(s.game.Prefix(j.Number-1), j.Value), j.Sentence(), better)
}

func accuracyText(tally coach.Tally) string {
	if tally.Accuracy == nil {
		return "no choices"
	}
	return fmt.Sprintf("%.0f%% best (%d/%d)", 100**tally.Accuracy, tally.Best, tally.Choices)
}

// turningPoint returns the move that a review should show, if any, and why.
func turningPoint(summary coach.Summary) (number int, text string) {
	switch {
	case summary.Deciding > 0:
		return summary.Deciding, fmt.Sprintf("Move %d decided the game.", summary.Deciding)
	case summary.HoldOut > 0:
		return summary.HoldOut, fmt.Sprintf("The result was never in doubt. Move %d could have held out longer.", summary.HoldOut)
	default:
		return 0, "The result was never in doubt."
	}
}

// refusal words an error as a sentence, without the move's number.
func refusal(err error) string {
	text := err.Error()
	if cause, ok := errors.AsType[*game.Error](err); ok {
		text = cause.Detail
	}
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text + "."
}

// sentences joins the parts that aren't empty.
func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
