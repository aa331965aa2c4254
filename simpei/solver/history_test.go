package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

// wander plays up to length moves from p, and doesn't end the game. It often
// slides a piece straight back, and otherwise keeps the win about as far off as
// it was, so that the repeated positions lie in the winner's way.
func wander(random *rand.Rand, p simpei.Position, length int) simpei.Game {
	g := simpei.From(p)
	var own, other simpei.Move
	for g.Len() < length {
		var open, keeping, back []simpei.Move
		value, _ := New().Lookup(g.Position())
		for m := range g.Position().Moves() {
			if m.Caught != 0 && random.IntN(20) > 0 || after(g, m).Result() != game.Ongoing {
				continue
			}
			open = append(open, m)
			if worth, _ := New().LookupMove(g.Position(), m); worth.Outcome == value.Outcome && worth.Plies >= value.Plies-2 {
				keeping = append(keeping, m)
			}
			if m.From == own.To && m.To == own.From {
				back = append(back, m)
			}
		}
		switch {
		case len(back) > 0 && random.IntN(3) > 0:
			open = back
		case len(keeping) > 0:
			open = keeping
		case len(open) == 0:
			return g
		}
		own, other = other, open[random.IntN(len(open))]
		g = after(g, other)
	}
	return g
}

func after(g simpei.Game, m simpei.Move) simpei.Game {
	next, _ := g.PlayMove(m)
	return next
}

// repetitiveGames returns each stage of n games, from the first repetition on.
// They start from wins of many lengths.
func repetitiveGames(seed uint64, n int) (games []simpei.Game) {
	random := rand.New(rand.NewPCG(seed, 0))
	for _, p := range simpeitest.Positions(seed, 200*n) {
		if v, _ := New().Lookup(p); n == 0 || v.Plies < 2+n%24 || p.InHand(game.Second) > 0 {
			continue
		}
		n--
		for g := wander(random, p, 24); len(g.Repeated()) > 0; g = g.Prefix(g.Len() - 1).(simpei.Game) {
			games = append(games, g)
		}
	}
	return games
}

// longestGame returns a game that is one move short of the move limit.
func longestGame(tb testing.TB) simpei.Game {
	random, start := rand.New(rand.NewPCG(1, 0)), simpeitest.Parse(tb, "LMNS/IJKU/1").Position()
	for {
		if g := wander(random, start, game.MaxMoves-1); g.Len() == game.MaxMoves-1 {
			return g
		}
	}
}

// forces reports whether side wins g within plies, by playing every game out
// under the rules. It passes over those that hopeless rules out.
func forces(g simpei.Game, side game.Side, plies int, hopeless func(simpei.Position, game.Side, int) bool) bool {
	if g.Result() != game.Ongoing || plies <= 0 || hopeless(g.Position(), side, plies) {
		return g.Result() == game.WonBy(side)
	}
	winning := g.Turn() == side
	for m := range g.Position().Moves() {
		if forces(after(g, m), side, plies-1, hopeless) == winning {
			return winning
		}
	}
	return !winning
}

func neverHopeless(simpei.Position, game.Side, int) bool { return false }

func hopelessByTable(p simpei.Position, side game.Side, plies int) bool {
	v, _ := New().Lookup(p)
	return v.Outcome == game.Draw || v.Outcome == game.Win != (p.Turn() == side) || v.Plies > plies
}

// plainValue is g's value, or a draw if nobody wins within depth plies.
func plainValue(g simpei.Game, depth int, hopeless func(simpei.Position, game.Side, int) bool) game.Value {
	for n, side := 1, g.Turn(); n <= depth; n, side = n+1, side.Other() {
		if forces(g, side, n, hopeless) {
			return valueOf(plies(n))
		}
	}
	return game.Value{}
}

func valueIn(t *testing.T, g game.Game) game.Value {
	t.Helper()
	v, err := New().Value(t.Context(), g)
	if err != nil {
		t.Fatalf("%s: %v", g, err)
	}
	return v
}

func TestValuesAreThoseOfAPlainSearchOfTheGame(t *testing.T) {
	games, long := repetitiveGames(1, 48), longestGame(t)
	for n := game.MaxMoves - 8; n < game.MaxMoves; n++ {
		games = append(games, long.Prefix(n).(simpei.Game))
	}
	for depth, hopeless := range map[int]func(simpei.Position, game.Side, int) bool{3: neverHopeless, 11: hopelessByTable} {
		corrected := 0
		for _, g := range games {
			got := valueIn(t, g)
			if tabled, _ := New().Lookup(g.Position()); tabled != got && tabled.Plies <= depth {
				corrected++
			}
			if got.Plies > depth {
				got = game.Value{}
			}
			if want := plainValue(g, depth, hopeless); got != want {
				t.Fatalf("%s: got %s within %d plies, want %s", g, got, depth, want)
			}
		}
		if corrected < depth {
			t.Errorf("history changed only %d values of up to %d plies", corrected, depth)
		}
	}
}

// This reaches the depths that a plain search can't.
func TestAMoveIsWorthTheGameThatItLeadsTo(t *testing.T) {
	for _, g := range repetitiveGames(2, 24) {
		analysis, err := New().Analyze(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range slices.Concat(analysis.Moves[:1], analysis.Moves[len(analysis.Moves)/4:][:1]) {
			var want game.Value
			switch next, _ := g.Play(m.Move); next.Result() {
			case game.Ongoing:
				want = valueIn(t, next).Before()
			case game.WonBy(g.Turn()):
				want = valueOf(winsNow)
			}
			if m.Value != want {
				t.Fatalf("%s: %s is worth %s, but leads to %s", g, m.Move, m.Value, want)
			}
		}
	}
}

func TestOnlyWinsThatNeverComeAreTakenForCircles(t *testing.T) {
	const far = 150
	table, _ := New().table()
	circles := 0
	for _, g := range repetitiveGames(3, 96) {
		n := nodeOf(g.Position())
		h := newHistory(t.Context(), table, g)
		if h.tabled(n) == 0 || h.length(n, h.tabled(n), longestWin) <= longestWin {
			continue
		}
		length := h.length(n, h.tabled(n), far)
		if far < length && length < never {
			circles++
		}
		if got := newHistory(t.Context(), table, g).value(g.Position(), game.MaxMoves); got.Plies != length && (got.Plies != 0 || length <= far) {
			t.Errorf("%s: got %s, but the win takes %d plies", g, got, length)
		}
	}
	if circles == 0 {
		t.Error("no game went round in circles")
	}
}

const replyRepeats = "L F J N(J>Z) M P V H(L>X) V-G F-R G-V R-F V-G F-R Z-L R-F(G>W) L-V H-T"

func TestAWinThatTheReplyDrawsIsADraw(t *testing.T) {
	analysis, err := New().Analyze(t.Context(), simpeitest.Parse(t, replyRepeats))
	for move, want := range map[string]string{"W-L": "draw", "M-Z": "win 11", "W-H": "win 13", "W-I": "win 15"} {
		if got := analysis.Of(move); err != nil || got.String() != want {
			t.Errorf("%s: got %s, %v, want %s", move, got, err, want)
		}
	}
}

func TestTheSearchOfAHistoryStopsWithItsContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	table, _ := New().table()
	g := simpeitest.Parse(t, replyRepeats)
	h := newHistory(ended, table, g)
	if h.value(g.Position(), game.MaxMoves); !errors.Is(h.err, context.Canceled) || len(h.bounds) > len(g.Repeated())+longestWin {
		t.Errorf("got %v, after %d positions", h.err, len(h.bounds))
	}
}

// BenchmarkHistory analyses every stage of a game of the greatest length, in
// which about one move in three repeats a position.
func BenchmarkHistory(b *testing.B) {
	long := longestGame(b)
	if _, err := New().wholeTable(b.Context()); err != nil {
		b.Fatal(err)
	}
	var times []time.Duration
	for b.Loop() {
		for n := range long.Len() {
			g, began := long.Prefix(n), time.Now()
			if _, err := New().Analyze(b.Context(), g); err != nil {
				b.Fatal(err)
			}
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(long.Repeated())), "repeated")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}
