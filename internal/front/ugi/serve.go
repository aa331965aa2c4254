package ugi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/pipeline"
)

// patience is how long a command waits behind a search that will end by itself.
// A script that is piped in whole then gets its answers in order.
const patience = time.Second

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

	search *search // nil when idle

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
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer s.stop()
	for line, err := range pipeline.Until(ctx, datafile.Read(in)) {
		words := strings.Fields(line.Text)
		switch {
		case errors.Is(err, lines.ErrTooLong):
			s.complain(fmt.Errorf("line %d: %w", line.Number, err))
		case err != nil:
			return err
		case len(words) == 0:
		case words[0] == "quit":
			s.settle()
			return nil
		default:
			s.complain(s.obey(ctx, words[0], words[1:]))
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
		s.settle()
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
