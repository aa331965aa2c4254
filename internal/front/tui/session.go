// Package tui is the terminal game: [PlayScreen] for a terminal, with keys and
// mouse, and [PlayLines] for anything else.
package tui

import (
	"context"
	"fmt"
	"time"
	"unicode"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
)

// Config says what is played, and by whom.
type Config struct {
	Kind  *games.Kind
	Start game.Game
	// Level is the computer's, or "" when two people play.
	Level string
	// Human is the person's side against the computer.
	Human  game.Side
	Seed   uint64
	Limits game.Limits
	Color  bool
	// Pace is the least time that the computer's move takes on the screen, so
	// that it can be followed. Zero also turns animation off.
	Pace time.Duration
}

// session is the game in progress, whichever way it is shown.
type session struct {
	Config
	game game.Game
	// abandoned is the game that restart last replaced, until undo restores it.
	abandoned game.Game
}

func newSession(config Config) session {
	return session{Config: config, game: config.Start}
}

func (s *session) over() bool { return s.game.Result() != game.Ongoing }

func (s *session) isHuman(side game.Side) bool { return s.Level == "" || side == s.Human }

func (s *session) humanToMove() bool { return !s.over() && s.isHuman(s.game.Turn()) }

func (s *session) computerToMove() bool { return !s.over() && !s.isHuman(s.game.Turn()) }

func (s *session) play(move string) error {
	next, err := s.game.Play(move)
	if err == nil {
		s.game = next
	}
	return err
}

// undo goes back to just before a person's last move or, with none, to the game
// that a new one replaced.
func (s *session) undo() bool {
	for n := s.game.Len() - 1; n >= 0; n-- {
		if earlier := s.game.Prefix(n); s.isHuman(earlier.Turn()) {
			s.game = earlier
			return true
		}
	}
	if s.abandoned == nil {
		return false
	}
	s.game, s.abandoned = s.abandoned, nil
	return true
}

// restart begins a new game, from the grid or set-up if there was one.
func (s *session) restart() {
	if s.game.Len() > 1 {
		s.abandoned = s.game
	}
	s.game = s.Start.Prefix(0)
}

// reply returns the search for the computer's move. It shares nothing with the
// session, so it may run on while the game is undone or begun again.
func (s *session) reply() func(context.Context) (string, error) {
	request := api.MoveRequest{Position: api.Position{Kind: s.Kind, Game: s.game}, Level: s.Level, Seed: s.Seed, Limits: s.Limits}
	s.Seed++
	return func(ctx context.Context) (string, error) {
		reply, err := api.Move(ctx, request)
		return reply.Move, err
	}
}

// playerName says who plays a side.
func (s *session) playerName(side game.Side) string {
	switch {
	case s.Level == "":
		return fmt.Sprintf("Player %d", side)
	case side == s.Human:
		return "You"
	case unicode.IsDigit(rune(s.Level[0])):
		return fmt.Sprintf("Computer (level %s)", s.Level)
	default:
		return fmt.Sprintf("Computer (%s)", s.Level)
	}
}
