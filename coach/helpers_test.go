package coach_test

import (
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
)

func must[T any](t testing.TB) func(T, error) T {
	return func(v T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func kindOf(t testing.TB, id string) *games.Kind {
	return must[*games.Kind](t)(gamestest.Catalog().Game(id))
}

func coachOf(t testing.TB, g game.Game) *coach.Coach { return coach.New(kindOf(t, g.ID()).Analyzer) }

func parse(t testing.TB, id, pos string) game.Game {
	t.Helper()
	return must[game.Game](t)(kindOf(t, id).Parse(pos))
}

func play(t testing.TB, g game.Game, moves ...string) game.Game {
	t.Helper()
	for _, move := range moves {
		g = must[game.Game](t)(g.Play(move))
	}
	return g
}

func explain(t testing.TB, g game.Game, move string) coach.Judgement {
	t.Helper()
	return must[coach.Judgement](t)(coachOf(t, g).Explain(t.Context(), g, move))
}

func review(t testing.TB, g game.Game, from, to int) []coach.Judgement {
	t.Helper()
	var moves []coach.Judgement
	for j, err := range coachOf(t, g).Review(t.Context(), g, from, to) {
		moves = append(moves, must[coach.Judgement](t)(j, err))
	}
	return moves
}

// playGame returns a whole game between two levels.
func playGame(t testing.TB, id, first, second string, seed uint64) game.Game {
	t.Helper()
	kind := kindOf(t, id)
	players := map[game.Side]game.Player{
		game.First:  must[game.Player](t)(kind.Player(first, 2*seed)),
		game.Second: must[game.Player](t)(kind.Player(second, 2*seed+1)),
	}
	g := kind.Start
	for g.Result() == game.Ongoing {
		g = play(t, g, must[game.Choice](t)(players[g.Turn()].Choose(t.Context(), g, game.Limits{})).Move)
	}
	return g
}
