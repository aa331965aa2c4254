package ugi

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/child"
)

// Timing is what an outside engine is allowed.
type Timing struct {
	// Move is the time that it is told it has, and Grace how much longer it may take.
	// With no Move it is told of no clock, and has only Grace.
	Move, Grace time.Duration
	// Depth and Nodes, unless 0, are further limits that it is told.
	Depth int
	Nodes uint64
	// Ready is its time to start, and to get ready for each game.
	Ready time.Duration
}

// order returns the go command.
func (t Timing) order() string {
	order := "go"
	if t.Move > 0 {
		order += fmt.Sprintf(" movetime %d", t.Move.Milliseconds())
	}
	if t.Depth > 0 {
		order += fmt.Sprintf(" depth %d", t.Depth)
	}
	if t.Nodes > 0 {
		order += fmt.Sprintf(" nodes %d", t.Nodes)
	}
	return order
}

// Engine is an outside program. It runs a process for each game under way, and
// keeps the well-behaved ones for later games. It is safe for concurrent use.
type Engine struct {
	command child.Command
	timing  Timing

	mu   sync.Mutex
	idle []*process
}

// NewEngine checks a command, but doesn't run it. The command is split into
// words as a shell would split it, with nothing expanded.
func NewEngine(command string, timing Timing) (*Engine, error) {
	if strings.TrimSpace(command) == "" {
		return nil, errors.New("the engine command is empty: write ugi:COMMAND")
	}
	words, err := child.ParseCommand("engine", command)
	if err != nil {
		return nil, err
	}
	return &Engine{command: words, timing: timing}, nil
}

// Player returns a player for one game, which must be closed after it.
func (e *Engine) Player(seed uint64) game.Player { return &seat{engine: e, seed: seed} }

// Close ends the processes. Call it after closing every player.
func (e *Engine) Close() {
	var quitting sync.WaitGroup
	for p := e.takeIdle(); p != nil; p = e.takeIdle() {
		quitting.Go(func() { p.Quit("quit\n") })
	}
	quitting.Wait()
}

func (e *Engine) takeIdle() (p *process) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if last := len(e.idle) - 1; last >= 0 {
		p, e.idle = e.idle[last], e.idle[:last]
	}
	return p
}

// seat is an engine's place at one game.
type seat struct {
	engine  *Engine
	seed    uint64
	process *process // nil before the first move, and after a failure
}

func (s *seat) Choose(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
	if result := g.Result(); result != game.Ongoing {
		return game.Choice{}, game.OverError(result)
	}
	choice, err := s.ask(ctx, g)
	if err != nil && s.process != nil {
		s.process.Kill()
		s.process = nil
	}
	return choice, err
}

func (s *seat) ask(ctx context.Context, g game.Game) (game.Choice, error) {
	if s.process == nil {
		if err := s.sit(ctx, g.ID()); err != nil {
			return game.Choice{}, err
		}
	}
	timing, began := s.engine.timing, time.Now()
	commands := fmt.Sprintf("position %s\n%s\n", positionOf(g), timing.order())
	answer, err := s.process.exchange(ctx, timing.Move+timing.Grace, commands, "bestmove", nil)
	if err != nil {
		return game.Choice{}, err
	}
	if len(answer) == 0 {
		return game.Choice{}, errors.New(`illegal move: "bestmove" named none`)
	}
	return game.Choice{Move: answer[0], Time: time.Since(began)}, nil
}

// sit finds or starts a process, and gets it ready for a new game.
func (s *seat) sit(ctx context.Context, gameID string) (err error) {
	e, commands := s.engine, ""
	if s.process = e.takeIdle(); s.process == nil {
		started, err := child.Start(e.command)
		if err != nil {
			return err
		}
		s.process = &process{Process: started}
		noteOption := func(words []string) {
			if len(words) > 2 && words[0] == "option" && strings.EqualFold(words[2], "Seed") {
				s.process.takesSeed = true
			}
		}
		if _, err := s.process.exchange(ctx, e.timing.Ready, "ugi\n", "ugiok", noteOption); err != nil {
			return err
		}
		commands = "setoption name Game value " + gameID + "\n"
	}
	if s.process.takesSeed {
		commands += fmt.Sprintf("setoption name Seed value %d\n", s.seed%math.MaxInt32)
	}
	// The specification has isready come before any other work.
	if _, err := s.process.exchange(ctx, e.timing.Ready, commands+"isready\n", "readyok", nil); err != nil {
		return err
	}
	_, err = s.process.exchange(ctx, e.timing.Ready, "uginewgame\nisready\n", "readyok", nil)
	return err
}

// Close hands the process back for another game.
func (s *seat) Close() error {
	if s.process != nil {
		s.engine.mu.Lock()
		defer s.engine.mu.Unlock()
		s.engine.idle, s.process = append(s.engine.idle, s.process), nil
	}
	return nil
}

// process is a running engine.
type process struct {
	*child.Process
	takesSeed bool
}

// exchange sends commands, and returns the rest of the first line that begins
// with the word want. Lines before it go to other, unless that is nil.
func (p *process) exchange(ctx context.Context, limit time.Duration, commands, want string, other func(words []string)) ([]string, error) {
	words, err := p.Exchange(ctx, limit, commands, want, func(words []string) bool {
		wanted := len(words) > 0 && words[0] == want
		if !wanted && other != nil {
			other(words)
		}
		return wanted
	})
	if err != nil {
		return nil, err
	}
	return words[1:], nil
}
