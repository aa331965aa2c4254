package api

import (
	"context"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Value is an exact value, with its score in a game that has them.
type Value struct {
	Outcome game.Outcome `json:"outcome"`
	Plies   int          `json:"plies,omitempty"`
	Score   *int         `json:"score,omitempty"`
}

// Value returns v, the value of the position or of a move in it.
func (p Position) Value(v game.Value) Value {
	value := Value{Outcome: v.Outcome, Plies: v.Plies}
	if p.Kind.Score != nil {
		value.Score = new(p.Kind.Score(p.Game, v))
	}
	return value
}

// MoveValue is a move and its worth to the side that makes it.
type MoveValue struct {
	Move  string `json:"move"`
	Value Value  `json:"value"`
}

// Analysis is the value of a position and of its moves, best first.
type Analysis struct {
	Pos   string      `json:"pos"`
	Value Value       `json:"value"`
	Moves []MoveValue `json:"moves"`
	// Unreachable is as in a [games.View].
	Unreachable bool `json:"unreachable,omitempty"`
}

// AnalysisRequest asks for exact values.
type AnalysisRequest struct {
	Position
	games.Query
}

func readAnalysis(p *params) AnalysisRequest {
	query := games.Query{EveryMove: true, OutcomeOnly: p.flag("weak")}
	return AnalysisRequest{readPatient(p), query}
}

func (r AnalysisRequest) searches() bool {
	return r.Kind.Search != nil && r.Game.Result() == game.Ongoing
}

// Analyze solves a position.
func Analyze(ctx context.Context, r AnalysisRequest) (Analysis, error) {
	found, err := r.Kind.Solve(ctx, r.Game, r.Query)
	if err != nil {
		return Analysis{}, err
	}
	value := r.Value
	if r.OutcomeOnly {
		value = func(v game.Value) Value { return Value{Outcome: v.Outcome} }
	}
	analysis := Analysis{Pos: r.Game.String(), Value: value(found.Value), Moves: make([]MoveValue, len(found.Moves))}
	analysis.Unreachable = r.Kind.Unreachable(r.Game)
	for i, m := range found.Moves {
		analysis.Moves[i] = MoveValue{m.Move, value(m.Value)}
	}
	return analysis, nil
}

// columnScores is an answer as connect4.gamesolver.org gives it.
type columnScores struct {
	Pos   string `json:"pos"`
	Score []int  `json:"score"`
}

func readColumns(p *params) AnalysisRequest {
	return AnalysisRequest{p.position(p.kind(connect4.ID), p.text("pos")), games.Query{EveryMove: true}}
}

func scoreColumns(ctx context.Context, r AnalysisRequest) (columnScores, error) {
	const unplayable = 100
	answer := columnScores{strings.TrimPrefix(r.Game.String(), "start"), slices.Repeat([]int{unplayable}, connect4.Columns)}
	if r.Game.Result() != game.Ongoing { // bots ask after every move, and read the scores unchecked
		return answer, nil
	}
	analysis, err := Analyze(ctx, r)
	for _, m := range analysis.Moves {
		answer.Score[m.Move[0]-'1'] = *m.Value.Score
	}
	return answer, err
}
