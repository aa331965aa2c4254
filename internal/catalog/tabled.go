package catalog

import (
	"context"
	"strings"

	"github.com/inarow/inarow/game"
)

// tabled is the solution of a game whose every value is looked up. Programs get
// its values as words.
type tabled struct{ game.Analyzer }

func (tabled) searches() bool                   { return false }
func (tabled) forget()                          {}
func (tabled) score(game.Game, game.Value) *int { return nil }

func (t tabled) outcome(ctx context.Context, g game.Game) (game.Outcome, error) {
	value, err := t.Value(ctx, g)
	return value.Outcome, err
}

func (t tabled) outcomes(ctx context.Context, g game.Game) (game.Analysis, error) {
	analysis, err := t.Analyze(ctx, g)
	for i := range analysis.Moves {
		analysis.Moves[i].Value.Plies = 0 // so that moves with one outcome are in alphabetical order
	}
	return game.NewAnalysis(analysis.Moves), err
}

func (t tabled) label(ctx context.Context, g game.Game, q Query) (string, error) {
	word, analyze := game.Value.String, t.Analyze
	if q.OutcomeOnly {
		word, analyze = func(v game.Value) string { return v.Outcome.String() }, t.outcomes
	}
	if !q.EveryMove {
		value, err := t.Value(ctx, g)
		return "\t" + word(value), err
	}
	analysis, err := analyze(ctx, g)
	labels := make([]string, len(analysis.Moves))
	for i, m := range analysis.Moves {
		labels[i] = m.Move + "=" + word(m.Value)
	}
	return "\t" + strings.Join(labels, "; "), err
}
