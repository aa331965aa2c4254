package match_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/solver"
)

func run(t *testing.T, start game.Game, a, b match.Entrant, options match.Options) match.Report {
	t.Helper()
	report, err := match.Run(t.Context(), start, a, b, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func always(move string, err error) match.Entrant {
	return func(uint64) game.Player {
		return game.PlayerFunc(func(context.Context, game.Game, game.Limits) (game.Choice, error) {
			return game.Choice{Move: move}, err
		})
	}
}

func must[G game.Game](g G, err error) G {
	if err != nil {
		panic(err)
	}
	return g
}

func TestEachOpeningIsPlayedWithBothColours(t *testing.T) {
	openings := []game.Game{connect4.New(), must(connect4.Parse("4"))}
	report := run(t, connect4.New(), always("1", nil), always("2", nil), match.Options{Openings: openings})
	var got []string
	for _, r := range report.Records {
		got = append(got, fmt.Sprint(r.Number, " ", r.Game, " ", r.SideOfA, " ", r.Outcome()))
	}
	want := []string{"1 1212121 first win", "2 2121212 second loss", "3 42121212 first loss", "4 41212121 second win"}
	if !reflect.DeepEqual(got, want) || report.Score != (match.Score{Wins: 2, Losses: 2}) {
		t.Errorf("got %q and %+v, want %q", got, report.Score, want)
	}
}

func TestASeedRepeatsAMatchAtAnyConcurrency(t *testing.T) {
	for _, start := range []game.Game{connect4.New(), simpei.New()} {
		play := func(seed uint64, concurrency int) (games []string) {
			note := func(r match.Record) error { games = append(games, r.Game.String()); return nil }
			run(t, start, match.Random, match.Random, match.Options{Games: 30, Seed: seed, Concurrency: concurrency, Finished: note})
			return games
		}
		first := play(1, 1)
		if len(first) != 30 || first[0] == first[2] || !reflect.DeepEqual(first, play(1, 8)) || reflect.DeepEqual(first, play(2, 1)) {
			t.Errorf("%s: the games don't follow from the seed alone", start.ID())
		}
	}
}

func TestForfeitsSayWhy(t *testing.T) {
	for reason, culprit := range map[string]match.Entrant{
		`illegal move "9"`: always("9", nil),
		"out of ideas":     always("4", errors.New("out of ideas")),
	} {
		report := run(t, connect4.New(), bot.Easy, culprit, match.Options{Games: 2})
		for _, r := range report.Records {
			if r.Outcome() != game.Win || !strings.Contains(fmt.Sprint(r.Forfeit), reason) {
				t.Errorf("got a %s for %v, want a win for %q", r.Outcome(), r.Forfeit, reason)
			}
		}
	}
}

func TestWhatStopsAMatch(t *testing.T) {
	full := errors.New("the disk is full")
	for want, options := range map[string]match.Options{
		"negative":                    {Games: -1},
		"opening 1: the game is over": {Openings: []game.Game{must(connect4.Parse("1212121"))}},
		"need a connect4.Game":        {Openings: []game.Game{simpei.New()}},
		full.Error():                  {Concurrency: 4, Finished: func(match.Record) error { return full }},
	} {
		report, err := match.Run(t.Context(), connect4.New(), bot.Easy, bot.Easy, options)
		if !strings.Contains(fmt.Sprint(err), want) || report.Games() > 1 {
			t.Errorf("got %v after %d games, want %q", err, report.Games(), want)
		}
	}
}

type closingPlayer struct {
	game.Player
	open *atomic.Int32
}

func (p closingPlayer) Close() error { p.open.Add(-1); return nil }

func TestCancellingKeepsFinishedGamesAndClosesPlayers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var open, made atomic.Int32
	entrant := func(seed uint64) game.Player {
		if open.Add(1); made.Add(1) == 4 {
			cancel()
		}
		return closingPlayer{match.Random(seed), &open}
	}
	report, err := match.Run(ctx, connect4.New(), entrant, bot.Easy, match.Options{})
	if !errors.Is(err, context.Canceled) || report.Games() != 3 || open.Load() != 0 {
		t.Errorf("%v after %d games, with %d players open", err, report.Games(), open.Load())
	}
}

func TestElo(t *testing.T) {
	inf := math.Inf(1)
	// Without draws these are the textbook Wilson intervals: 65.7% to 82.5% for
	// 75 of 100, and from 72.2% for 10 of 10.
	for score, want := range map[match.Score]match.Elo{
		{Wins: 75, Losses: 25}: {Difference: 191, Low: 113, High: 269},
		{Wins: 25, Losses: 75}: {Difference: -191, Low: -269, High: -113},
		{Wins: 10}:             {Difference: inf, Low: 166, High: inf},
		{Losses: 10}:           {Difference: -inf, Low: -inf, High: -166},
		{Draws: 100}:           {Difference: 0, Low: -13, High: 13},
		{Wins: 50, Draws: 50}:  {Difference: 191, Low: 139, High: 232},
		{}:                     {Difference: 0, Low: -inf, High: inf},
	} {
		elo := score.Elo()
		if got := (match.Elo{Difference: math.Round(elo.Difference), Low: math.Round(elo.Low), High: math.Round(elo.High)}); got != want {
			t.Errorf("%+v: got %v, want %v", score, got, want)
		}
	}
}

func TestJudgeCountsOnlyThePlayersOwnChoices(t *testing.T) {
	// All first moves are alike. After L only M and P win, and after L I only G.
	g := must(simpei.Parse("L I G"))
	for _, c := range []struct {
		record match.Record
		a, b   match.Accuracy
	}{
		{match.Record{Game: g, SideOfA: game.First}, match.Accuracy{Best: 1, Choices: 1}, match.Accuracy{Choices: 1}},
		{match.Record{Game: g, SideOfA: game.Second, OpeningMoves: 2}, match.Accuracy{}, match.Accuracy{Best: 1, Choices: 1}},
	} {
		if a, b, err := c.record.Judge(t.Context(), solver.New()); a != c.a || b != c.b || err != nil {
			t.Errorf("got %v, %v, %v; want %v, %v", a, b, err, c.a, c.b)
		}
	}
}

// allWin values every move alike, as a table that ignores repetition may.
type allWin struct{ game.Analyzer }

func (allWin) Analyze(_ context.Context, g game.Game) (game.Analysis, error) {
	var moves []game.MoveValue
	for _, move := range g.Legal() {
		moves = append(moves, game.MoveValue{Move: move, Value: game.Value{Outcome: game.Win, Plies: 9}})
	}
	return game.NewAnalysis(moves), nil
}

func TestAMoveThatDrawsByRepetitionIsWorthADraw(t *testing.T) {
	g := must(simpei.Parse("BCLN/EIOQ/1 B-R Q-Z R-B Z-Q B-R Q-Z R-B Z-Q"))
	a, b, err := match.Record{Game: g, SideOfA: game.First}.Judge(t.Context(), allWin{})
	if g.Result() != game.Drawn || a != (match.Accuracy{}) || b != (match.Accuracy{Choices: 1}) || err != nil {
		t.Errorf("%s: got %v, %v, %v", g.Result(), a, b, err)
	}
}

func TestRandomGivesEachMoveAChance(t *testing.T) {
	counts, g := map[string]int{}, must(connect4.Parse("444444"))
	for seed := range uint64(1200) {
		choice, _ := match.Random(seed).Choose(t.Context(), g, game.Limits{})
		counts[choice.Move]++
	}
	for _, move := range g.Legal() {
		if len(counts) != 6 || counts[move] < 150 {
			t.Fatalf("got %v", counts)
		}
	}
	if _, err := match.Random(1).Choose(t.Context(), must(connect4.Parse("1212121")), game.Limits{}); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("in a finished game: %v", err)
	}
}

func TestAMoveThatLetsTheReplyRepeatIsNotBest(t *testing.T) {
	const opening = "L F J N(J>Z) M P V H(L>X) V-G F-R G-V R-F V-G F-R Z-L R-F(G>W) L-V H-T"
	for move, want := range map[string]match.Accuracy{"W-L": {Choices: 1}, "M-Z": {Best: 1, Choices: 1}} {
		record := match.Record{Game: must(simpei.Parse(opening + " " + move)), SideOfA: game.First, OpeningMoves: 18}
		if a, _, err := record.Judge(t.Context(), solver.New()); a != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", move, a, err, want)
		}
	}
}
