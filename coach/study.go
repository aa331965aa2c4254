package coach

import (
	"context"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// expert is what the coach knows about one game beyond its values.
type expert interface {
	// choose returns the most instructive best move in g, which is worth v.
	choose(s *study, g game.Game, v game.Value) string
	// drawnPlies is how far a drawn line is followed.
	drawnPlies() int
	// threatens reports whether the side that has just moved could win at
	// once, were it to move again.
	threatens(g game.Game) bool
	// direct returns the reasons that lie in the move itself.
	direct(t *trial) []finding
	// plan returns the patterns by which the winner of l wins, at any distance.
	plan(s *study, l line) []pattern
	// look returns a first hint at the move of j that doesn't give it away.
	look(g game.Game, j Judgement) Look
	// name returns the colour that a side plays.
	name(side game.Side) string
}

var experts = map[string]expert{
	connect4.ID: connect4Expert{},
	simpei.ID:   simpeiExpert{},
}

// study is the work of one call to a Coach. After a search fails, the others
// return nothing and err holds the cause, so that the code that looks for
// reasons can read as plain questions about the board.
type study struct {
	ctx      context.Context
	analyzer game.Analyzer
	expert   expert
	// analyses are by the game's notation, as repetition depends on history.
	analyses map[string]game.Analysis
	err      error
}

// rememberedAnalyses bounds a study's memory in a long game.
const rememberedAnalyses = 256

func (c *Coach) study(ctx context.Context, g game.Game) *study {
	s := &study{ctx: ctx, analyzer: c.analyzer, expert: experts[g.ID()], analyses: map[string]game.Analysis{}}
	if s.expert == nil {
		s.err = &game.Error{Code: game.CodeWrongGame, Detail: "the coach doesn't know the game " + g.ID()}
	}
	return s
}

func (s *study) failed() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err != nil
}

func (s *study) play(g game.Game, move string) game.Game {
	if s.err != nil {
		return g
	}
	after, err := g.Play(move)
	if err != nil {
		s.err = err
		return g
	}
	return after
}

// analysis returns the worth of each move in g. Exact values ignore history,
// so a move that draws the game by it is corrected here.
func (s *study) analysis(g game.Game) game.Analysis {
	key := g.String()
	if known, ok := s.analyses[key]; ok || s.failed() {
		return known
	}
	exact, err := s.analyzer.Analyze(s.ctx, g)
	if err != nil {
		s.err = err
		return game.Analysis{}
	}
	moves := slices.Clone(exact.Moves)
	for i, m := range moves {
		if s.play(g, m.Move).Result() == game.Drawn {
			moves[i].Value = game.Value{}
		}
	}
	if len(s.analyses) == rememberedAnalyses {
		clear(s.analyses)
	}
	s.analyses[key] = game.NewAnalysis(moves)
	return s.analyses[key]
}

// worth returns the value of one move, which may be far cheaper than all.
func (s *study) worth(g game.Game, move string) game.Value {
	if known, ok := s.analyses[g.String()]; ok {
		return valueIn(known, move)
	}
	after := s.play(g, move)
	switch {
	case s.failed() || after.Result() == game.Drawn:
		return game.Value{}
	case after.Result() != game.Ongoing:
		return winNow
	}
	v, err := s.analyzer.Value(s.ctx, after)
	s.err = err
	return v.Before()
}

// needs reports whether every move that keeps g's outcome is of a kind.
func (s *study) needs(g game.Game, kind func(move string) bool) bool {
	a := s.analysis(g)
	return s.err == nil && !slices.ContainsFunc(a.Moves, func(m game.MoveValue) bool {
		return m.Value.Outcome == a.Value.Outcome && !kind(m.Move)
	})
}

var (
	winNow  = game.Value{Outcome: game.Win, Plies: 1}
	loseNow = game.Value{Outcome: game.Loss, Plies: 2}
)

func valueIn(a game.Analysis, move string) game.Value {
	for _, m := range a.Moves {
		if m.Move == move {
			return m.Value
		}
	}
	return game.Value{}
}
