package ugi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
)

// session is an engine's state between commands.
type session struct {
	config Config
	opened games.Catalog
	kind   *games.Kind
	player game.Player // made on first use

	game game.Game
	// fault is why the last position command failed. A runner checks no move, so
	// the game then counts as over, and forfeit says who won it, if anyone.
	fault   error
	forfeit game.Result

	inbox  *inbox
	search *search // nil when idle
	// hurried is set from when a stop or quit cuts a search short until its own
	// turn comes. The searches in between get no time.
	hurried bool

	mu       sync.Mutex // for the rest, which a search writes to as well
	out      io.Writer
	writeErr error
}

// Serve answers commands from in until quit, the end of in, or the end of ctx.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	s := &session{out: out}
	if err := s.configure(config); err != nil {
		return err
	}
	if err := s.hire(); err != nil {
		return err
	}
	return s.serve(ctx, in)
}

func (s *session) serve(ctx context.Context, in io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer s.stop()
	s.inbox = openInbox(ctx, in)
	for c, ok := s.inbox.next(ctx); ok; c, ok = s.inbox.next(ctx) {
		switch {
		case errors.Is(c.err, lines.ErrTooLong):
			s.complain(fmt.Errorf("line %d: %w", c.line, c.err))
		case c.err != nil:
			return c.err
		case c.name == "":
		case c.name == "quit":
			s.settle(c.name)
			return nil
		default:
			s.complain(s.obey(ctx, c.name, c.words))
		}
		if err := s.outputError(); err != nil {
			return err
		}
	}
	s.finish()
	return ctx.Err()
}

func (s *session) obey(ctx context.Context, command string, words []string) error {
	if command != "isready" && command != "stop" {
		s.settle(command)
	}
	switch command {
	case "ugi":
		s.introduce()
	case "isready":
		s.complain(s.hire())
		s.say("readyok")
	case "setoption":
		return s.setOption(words)
	case "uginewgame":
		s.stop()
		s.newGame()
	case "position":
		s.fault = s.setPosition(words)
		return s.fault
	case "go":
		s.finish()
		s.start(ctx, words)
	case "stop":
		s.stop()
		s.hurried = false
	case "query":
		return s.answer(strings.Join(words, " "))
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

func (s *session) newGame() { s.game, s.fault, s.forfeit = s.kind.Start, nil, game.Ongoing }

func (s *session) setPosition(words []string) error {
	s.newGame()
	p, err := parsePosition(words)
	if err != nil {
		return err
	}
	if p.fen != "" {
		start, err := s.kind.Parse(p.fen)
		if err != nil {
			return err
		}
		s.game = start
	}
	for _, move := range p.moves {
		next, err := s.game.Play(move)
		if err != nil {
			s.forfeit = game.WonBy(s.game.Turn().Other())
			return err
		}
		s.game = next
	}
	return nil
}

var resultWords = map[game.Result]string{game.Ongoing: "none", game.FirstWon: "p1win", game.SecondWon: "p2win", game.Drawn: "draw"}

func (s *session) answer(question string) error {
	result := s.game.Result()
	if result == game.Ongoing {
		result = s.forfeit
	}
	switch question {
	case "p1turn":
		s.say("response %t", s.game.Turn() == game.First)
	case "gameover":
		s.say("response %t", result != game.Ongoing || s.fault != nil)
	case "result":
		s.say("response %s", resultWords[result])
	default:
		return usage("query p1turn|gameover|result")
	}
	return nil
}

func (s *session) say(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.writeErr == nil {
		_, s.writeErr = fmt.Fprintf(s.out, format+"\n", args...)
	}
}

// complain reports an error, if there is one, in a line that runners ignore.
func (s *session) complain(err error) {
	if err != nil {
		s.say("info string error: %s", strings.Join(strings.Fields(err.Error()), " "))
	}
}

func (s *session) outputError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.writeErr
}
