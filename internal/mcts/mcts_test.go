package mcts

import (
	"context"
	"errors"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
)

func TestItFindsAWinABlockAndADoubleThreat(t *testing.T) {
	for moves, want := range map[string]string{"121212": "1", "12121": "1", "3344": "5 2"} {
		g, err := connect4.Parse(moves)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(10) {
			choice, err := Connect4(1000)(seed).Choose(t.Context(), g, game.Limits{})
			if err != nil || choice.Move != want[:1] && choice.Move != want[len(want)-1:] {
				t.Errorf("in %s it plays %s, want %s (%v)", moves, choice.Move, want, err)
			}
		}
	}
}

func TestMorePlayoutsWinAndASeedRepeats(t *testing.T) {
	for _, c := range []struct {
		start   game.Game
		players func(int) match.Entrant
	}{{connect4.New(), Connect4}, {simpei.New(), Simpei}} {
		var last [2]string
		for i := range last {
			report, err := match.Run(t.Context(), c.start, c.players(200), c.players(10), match.Options{Games: 20, Seed: 1})
			if err != nil || report.Share() < 0.8 {
				t.Fatalf("%s: %+v, %v", c.start.ID(), report.Score, err)
			}
			for _, record := range report.Records {
				if last[i] = record.Game.String(); record.Forfeit != nil {
					t.Fatal(record.Forfeit)
				}
			}
		}
		if last[0] != last[1] {
			t.Errorf("%s, and then %s", last[0], last[1])
		}
	}
}

func TestItStopsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Simpei(1<<30)(1).Choose(ended, simpei.New(), game.Limits{}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
