package ugi

import (
	"context"
	"slices"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

const (
	// noMove answers go when there is nothing to play, so that no runner waits for ever.
	noMove   = "bestmove none"
	cutShort = "info string the search was cut short, so this move is a quick guess"
)

// search is a go command at work.
type search struct {
	cancel   context.CancelFunc
	done     chan struct{}
	infinite bool
	overdue  bool // it has outlasted patience
}

func (s *session) start(ctx context.Context, words []string) {
	o, err := parseOrder(words, s.game.Turn())
	s.complain(err)
	if err := s.whyNoMove(); err != nil {
		s.complain(err)
		s.say(noMove)
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	running := &search{cancel: cancel, done: make(chan struct{}), infinite: o.infinite}
	s.search = running
	kind, player, g := s.kind, s.player, s.game
	go func() {
		defer close(running.done)
		answer := s.think(ctx, kind, player, g, o)
		if o.infinite {
			<-ctx.Done()
		}
		s.say("%s", answer)
	}()
}

func (s *session) whyNoMove() error {
	if result := s.game.Result(); result != game.Ongoing {
		return game.OverError(result)
	}
	if s.fault != nil {
		return s.fault
	}
	return s.hire()
}

// think returns the bestmove line.
func (s *session) think(ctx context.Context, kind *games.Kind, player game.Player, g game.Game, o order) string {
	if o.cutoff > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.cutoff)
		defer cancel()
	}
	choice, err := player.Choose(ctx, g, o.limits)
	switch {
	case err != nil && ctx.Err() == nil:
		s.complain(err)
		return noMove
	case err != nil:
		s.say(cutShort)
		choice = guess(kind, g)
	}
	s.say("info depth %d nodes %d time %d pv %s", choice.Depth, choice.Nodes, choice.Time.Milliseconds(), choice.Move)
	return "bestmove " + choice.Move
}

// guess asks the levels, strongest first, for a move within a few milliseconds.
// It leaves out the strongest of all, which is exact or nothing.
func guess(kind *games.Kind, g game.Game) game.Choice {
	const moment = 3 * time.Millisecond
	levels := kind.Levels()
	for _, level := range slices.Backward(levels[:len(levels)-1]) {
		player, err := kind.Player(level, 0)
		if err != nil {
			continue
		}
		ctx, cancel := context.WithTimeout(context.Background(), moment)
		choice, err := player.Choose(ctx, g, game.Limits{Time: moment})
		cancel()
		if err == nil {
			return choice
		}
	}
	return game.Choice{Move: g.Legal()[0]}
}
