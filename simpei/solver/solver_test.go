package solver

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func analyze(t *testing.T, text string) game.Analysis {
	t.Helper()
	g := simpeitest.Parse(t, text)
	analysis, err := New().Analyze(t.Context(), g)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	if value, err := New().Value(t.Context(), g); err != nil || value != analysis.Value {
		t.Fatalf("%q is worth %s (%v), but its best move %s", text, value, err, analysis.Value)
	}
	return analysis
}

func TestReferenceValues(t *testing.T) {
	for _, row := range simpeitest.Rows(t, "../testdata/values.tsv") {
		a := analyze(t, row[0])
		if got, want := fmt.Sprint(a.Value, len(a.Moves), len(a.Best())), strings.Join(row[1:], " "); got != want {
			t.Errorf("%q: value, moves and best moves are %s, want %s", row[0], got, want)
		}
	}
	for _, row := range simpeitest.Rows(t, "../testdata/openings.tsv") {
		if got := analyze(t, row[0]).Value.String(); got != row[1] {
			t.Errorf("%q is worth %s, want %s", row[0], got, row[1])
		}
	}
}

func TestKnownMoves(t *testing.T) {
	for _, c := range []struct{ game, value, moves string }{
		{"start", "loss 22", "G H K L"},
		{"L", "win 21", "M P"},
		{"L", "loss 4", "B C D E F J N R S T U V W X Y Z"},
		{"L I", "win 11", "G"},
		{"L I", "loss 20", "D J"},
		{"L I G O(L>P)", "win 9", "N(O>J) N(O>K)"},
		{"L M", "loss 20", "G"},
		{"L Q", "win 17", "G"},
		{"L Q", "win 15", "D J"},
		{"LMNS/IJKU/1", "win 49", "L-W"},
		{"FJNU/GIRX/1", "loss 2", "U-K"},
	} {
		var moves []string
		for _, m := range analyze(t, c.game).Moves {
			if m.Value.String() == c.value {
				moves = append(moves, m.Move)
			}
		}
		if got := strings.Join(moves, " "); got != c.moves {
			t.Errorf("after %s the moves worth %s are %s, want %s", c.game, c.value, got, c.moves)
		}
	}
}

func TestKnownBounds(t *testing.T) {
	for _, c := range []struct {
		game string
		rank int
		most game.Value
	}{
		{"L", 2, game.Value{Outcome: game.Loss, Plies: 99}},
		{"L I", 3, game.Value{Outcome: game.Loss, Plies: 10}},
	} {
		if m := analyze(t, c.game).Moves[c.rank]; m.Value.Compare(c.most) > 0 {
			t.Errorf("after %s, %s is worth %s", c.game, m.Move, m.Value)
		}
	}
	for lower := range simpei.LowerWorld.All() {
		if got := analyze(t, "L M "+lower.String()).Value.Before().String(); got != "loss 4" {
			t.Errorf("after L M, %s is worth %s", lower, got)
		}
	}
}

func TestAFreeFirstMoveWouldWin(t *testing.T) {
	for point := range simpei.AllPoints.All() {
		if analyze(t, point.String()+"//2").Value.Outcome == game.Loss {
			return
		}
	}
	t.Error("no first piece wins")
}

func TestCensus(t *testing.T) {
	if testing.Short() {
		t.Skip("visits every position")
	}
	done := 0
	census, err := New().Census(t.Context(), Options{Progress: func(n int) { done = n }})
	rows := simpeitest.Rows(t, "../testdata/census.tsv")
	if err != nil || len(census) != len(rows) {
		t.Fatalf("%d tallies, %v", len(census), err)
	}
	positions := 0
	for i, row := range rows {
		if got, want := fmt.Sprint(census[i]), "{"+strings.Join(row, " ")+"}"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		n, _ := strconv.Atoi(row[1])
		positions += n
	}
	if positions != Positions || done != Positions {
		t.Errorf("the census has %d positions and reports %d, want %d", positions, done, Positions)
	}
}

func TestEmbeddedTableVerifies(t *testing.T) {
	if testing.Short() {
		t.Skip("visits every position")
	}
	done := 0
	if err := New().Verify(t.Context(), Options{Progress: func(n int) { done = n }}); err != nil || done != Positions {
		t.Errorf("checked %d positions: %v", done, err)
	}
}

func load(t *testing.T, data []byte) *Solver {
	t.Helper()
	s, err := Load(data)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestConcurrentLookupsAgreeInEverySymmetry(t *testing.T) {
	fresh := load(t, embedded)
	var wait sync.WaitGroup
	for symmetry := range simpei.Symmetries {
		wait.Go(func() {
			for _, p := range simpeitest.Positions(2, 300) {
				want, _ := New().Lookup(p)
				if got, err := fresh.Lookup(symmetry.Position(p)); err != nil || got != want {
					t.Errorf("%s is worth %s, but its image %s (%v)", p, want, got, err)
				}
			}
		})
	}
	wait.Wait()
}

func TestALookupUnpacksOneRow(t *testing.T) {
	s := load(t, embedded)
	if _, err := s.Lookup(simpeitest.Parse(t, "LMNS/IJKU/1").Position()); err != nil {
		t.Fatal(err)
	}
	table, _ := s.table()
	unpacked := 0
	for i := range table.unpacked {
		if table.unpacked[i].Load() {
			unpacked++
		}
	}
	if unpacked != 1 {
		t.Errorf("%d rows are unpacked", unpacked)
	}
}

func TestLookupsAllocateNothing(t *testing.T) {
	s, positions := load(t, embedded), simpeitest.Positions(3, 202)
	// Nearly every one of these unpacks a row as well.
	allocs := testing.AllocsPerRun(1, func() {
		for _, p := range positions[:101] {
			if _, err := s.Lookup(p); err != nil {
				t.Fatal(err)
			}
		}
		positions = positions[101:]
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestRefusals(t *testing.T) {
	won := simpeitest.Parse(t, "KOP/FG/2 H")
	if _, err := New().Lookup(won.Position()); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("looking up a won position: %v", err)
	}
	if _, err := New().Analyze(t.Context(), won); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("analysing a won game: %v", err)
	}
	if _, err := New().Value(t.Context(), connect4.New()); game.CodeOf(err) != game.CodeWrongGame {
		t.Errorf("valuing another game: %v", err)
	}
}

func TestLongWorkStopsWithItsContext(t *testing.T) {
	for name, job := range map[string]func(context.Context, Options) error{
		"Build":  func(ctx context.Context, w Options) error { _, err := Build(ctx, w); return err },
		"Census": func(ctx context.Context, w Options) error { _, err := New().Census(ctx, w); return err },
		"Verify": New().Verify,
	} {
		ctx, cancel := context.WithCancel(t.Context())
		done := 0
		err := job(ctx, Options{Threads: 1, Progress: func(n int) { done = n; cancel() }})
		if !errors.Is(err, context.Canceled) || done > widestRow {
			t.Errorf("%s did %d positions and returned %v", name, done, err)
		}
		cancel()
	}
}
