package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// expert is what the coach knows about one game beyond its values.
type expert interface {
	// choose returns the most instructive best move in g, which is worth v.
	choose(s *study, g game.Game, v game.Value) string
	// drawnPlies is how far a drawn line is followed.
	drawnPlies() int
	// direct returns the reasons that lie in the move itself.
	direct(t *trial) []finding
	// wins returns the patterns by which the winner of l wins, at any distance.
	wins(s *study, l line) []pattern
	// nearestPlan returns the first plan on l that gives side an outcome, and the
	// line that leads to it.
	nearestPlan(s *study, l line, side game.Side, outcome game.Outcome) (pattern, line, bool)
	// planner returns a best move in g that sets up a plan at once.
	planner(g game.Game, a game.Analysis) (string, bool)
	// finish names g, in which every move loses at once.
	finish(g game.Game) []pattern
	// owns reports whether side has a piece on a cell.
	owns(g game.Game, side game.Side, cell string) bool
	// look returns a first hint at the move of j that doesn't give it away.
	look(g game.Game, j Judgement) Look
	// names returns the colours that the sides play.
	names() [2]string
}

func expertOf(g game.Game) expert {
	switch _, isSized := g.(sized.Game); {
	case isSized:
		return connect4Expert{}
	case g.ID() == connect4.ID:
		return plannerExpert{}
	case g.ID() == simpei.ID:
		return simpeiExpert{}
	default:
		return layman{}
	}
}

// layman coaches a game that has no expert. It knows the values, and no patterns.
type layman struct{ planless }

func (layman) drawnPlies() int                        { return shownDrawnPlies }
func (layman) direct(*trial) []finding                { return nil }
func (layman) wins(*study, line) []pattern            { return nil }
func (layman) finish(game.Game) []pattern             { return nil }
func (layman) owns(game.Game, game.Side, string) bool { return false }
func (layman) names() [2]string                       { return [2]string{} }

func (layman) choose(s *study, g game.Game, _ game.Value) string {
	if best := s.analysis(g).Best(); len(best) > 0 {
		return best[0]
	}
	return ""
}

// look names the legal moves by threes, and gives the three with j's.
func (layman) look(g game.Game, j Judgement) Look {
	legal := g.Legal()
	end := min(slices.Index(legal, j.Move)/3*3+3, len(legal))
	return Look{Code: LookArea, Cells: legal[max(end-3, 0):end]}
}

// planless is for the experts of games that have no plans.
type planless struct{}

func (planless) nearestPlan(*study, line, game.Side, game.Outcome) (pattern, line, bool) {
	return pattern{}, line{}, false
}

func (planless) planner(game.Game, game.Analysis) (string, bool) { return "", false }

// threatens is the rules' Threatens, for a game whose rules have it.
func threatens(g game.Game) bool {
	rules, ok := g.(interface{ Threatens() bool })
	return ok && rules.Threatens()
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
	if c.analyzer == nil || g == nil {
		return &study{err: errors.New("the coach needs a solver and a game")}
	}
	return &study{ctx: ctx, analyzer: c.analyzer, expert: expertOf(g), analyses: map[string]game.Analysis{}}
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

// analysis returns the worth of each move in g.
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
	if len(s.analyses) == rememberedAnalyses {
		clear(s.analyses)
	}
	s.analyses[key] = exact.In(g)
	return s.analyses[key]
}

// worth returns the value of one move, which may be far cheaper than all.
func (s *study) worth(g game.Game, move string) game.Value {
	if known, ok := s.analyses[g.String()]; ok {
		return known.Of(move)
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
