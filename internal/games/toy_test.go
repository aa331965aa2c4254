package games_test

import (
	"context"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// noughts is noughts and crosses on the points A to I, as the moves played.
type noughts string

// toy is all that the program is told about it.
var toy = &games.Descriptor{
	ID: "noughts", Name: "Noughts and Crosses", Start: noughts(""),
	Parse: func(text string) (g game.Game, err error) {
		g = noughts("")
		for _, move := range strings.TrimPrefix(text, "start") {
			if g, err = g.Play(string(move)); err != nil {
				return nil, err
			}
		}
		return g, nil
	},
	SideNames: [2]string{"Red", "Blue"},
	Board:     games.Board{Rows: [][]string{{"A", "B", "C"}, {"D", "E", "F"}, {"G", "H", "I"}}, ExampleMoves: "E"},
	Describe: func(g game.Game, view *games.View) {
		for i, move := range g.Moves() {
			view.Pieces[move], view.Last.To = games.Sides[i%2], move
		}
		for _, move := range g.Legal() {
			view.Options = append(view.Options, games.Option{Move: move, To: move})
		}
	},
	Players: []games.Level{
		{ID: "careless", New: games.Unaided(match.Random)},
		{ID: "perfect", New: func(exact game.Analyzer, _ uint64) game.Player {
			return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
				a, err := exact.Analyze(ctx, g)
				if err != nil {
					return game.Choice{}, err
				}
				return game.Choice{Move: a.Best()[0]}, nil
			})
		}},
	},
	NewSolver: func(games.Options) (games.Solver, error) { return games.Solver{Analyzer: minimax{}}, nil },
}

func (n noughts) ID() string             { return "noughts" }
func (n noughts) Turn() game.Side        { return games.Sides[len(n)%2] }
func (n noughts) Len() int               { return len(n) }
func (n noughts) Moves() []string        { return strings.Split(string(n), "") }
func (n noughts) Prefix(k int) game.Game { return n[:min(k, len(n))] }

func (n noughts) String() string {
	if n == "" {
		return "start"
	}
	return string(n)
}

func (n noughts) Result() game.Result {
	notTheMovers := func(point rune) bool {
		i := strings.IndexRune(string(n), point)
		return i < 0 || i%2 == len(n)%2
	}
	for _, line := range [...]string{"ABC", "DEF", "GHI", "ADG", "BEH", "CFI", "AEI", "CEG"} {
		if !strings.ContainsFunc(line, notTheMovers) {
			return game.WonBy(n.Turn().Other())
		}
	}
	if len(n) == 9 {
		return game.Drawn
	}
	return game.Ongoing
}

func (n noughts) Legal() []string {
	if n.Result() != game.Ongoing {
		return nil
	}
	return slices.DeleteFunc(strings.Split("ABCDEFGHI", ""), func(point string) bool { return strings.Contains(string(n), point) })
}

func (n noughts) Play(move string) (game.Game, error) {
	if !slices.Contains(n.Legal(), move) {
		return nil, &game.Error{Code: game.CodeBadNotation, Move: len(n) + 1, Detail: "that is not a free point"}
	}
	return n + noughts(move), nil
}

type minimax struct{}

func (m minimax) Value(ctx context.Context, g game.Game) (game.Value, error) {
	a, err := m.Analyze(ctx, g)
	return a.Value, err
}

func (m minimax) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	n, err := game.InPlay[noughts](g)
	var moves []game.MoveValue
	for _, move := range n.Legal() {
		var left game.Value
		if next := n + noughts(move); next.Result() == game.Ongoing {
			left, _ = m.Value(ctx, next)
		} else if next.Result() != game.Drawn {
			left.Outcome = game.Loss
		}
		moves = append(moves, game.MoveValue{Move: move, Value: left.Before()})
	}
	return game.NewAnalysis(moves), err
}
