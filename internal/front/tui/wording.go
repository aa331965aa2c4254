package tui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
)

const (
	nothingToUndo   = "There is nothing to undo."
	nothingToReview = "There is no move to review yet."
)

// status says whose turn it is, or how the game ended.
func (s *session) status() string {
	winner, won := s.game.Result().Winner()
	switch {
	case s.over() && !won:
		return words.Status(s.Kind, s.game) + "."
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

// lastMove names the last move, and explains whatever in it looks like a bug.
func (s *session) lastMove(view games.View) string {
	if view.Last == nil {
		return ""
	}
	text := fmt.Sprintf("%s played %s.", s.Kind.SideName(view.Last.Side), s.Kind.Spell(view.Last.Move))
	for _, note := range view.Notes {
		if format, known := s.Kind.Board.Notes[note.Code]; known {
			text += " " + fmt.Sprintf(format, s.Kind.SideName(note.Side), strings.Join(note.Cells, " "))
		}
	}
	return text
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
