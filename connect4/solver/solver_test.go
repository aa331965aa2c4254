package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/plain"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
)

func newSolver(tb testing.TB, options solver.Options) *solver.Solver {
	tb.Helper()
	s, err := solver.New(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(s.Close)
	return s
}

func positionOf(tb testing.TB, moves string) connect4.Position {
	tb.Helper()
	g, err := connect4.Parse(moves)
	if err != nil {
		tb.Fatal(err)
	}
	return g.Position()
}

func scoreOf(tb testing.TB, s *solver.Solver, p connect4.Position) int {
	tb.Helper()
	score, err := s.Score(tb.Context(), p)
	if err != nil {
		tb.Errorf("%s: %v", p, err)
	}
	return score
}

func sign(score int) int { return min(max(score, -1), 1) }

// The table is small and never cleared, so every answer also meets what other
// questions left there.
func TestEveryMethodAgreesWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	s := newSolver(t, solver.Options{TableMB: 1, Threads: 1})
	for range plain.Scaled(300) {
		var minimax plain.Minimax
		p := plain.RandomPosition(random, 26+random.IntN(14))
		for p.Result() == game.Ongoing {
			checkAgainstMinimax(t, s, &minimax, p)
			if column := connect4.Column(random.IntN(connect4.Columns)); p.CanPlay(column) {
				p = p.Play(column)
			}
		}
	}
}

func checkAgainstMinimax(t *testing.T, s *solver.Solver, minimax *plain.Minimax, p connect4.Position) {
	t.Helper()
	ctx, score := t.Context(), minimax.Score(p)
	var scores, outcomes [connect4.Columns]int
	var best []connect4.Column
	for column := range connect4.Column(connect4.Columns) {
		scores[column], outcomes[column] = solver.FullColumn, solver.FullColumn
		if p.CanPlay(column) {
			scores[column] = minimax.MoveScore(p, column)
			outcomes[column] = sign(scores[column])
		}
		if scores[column] == score {
			best = append(best, column)
		}
	}

	for _, bar := range []int{math.MinInt, score + 1, score, score - 3, score + 4, math.MaxInt} {
		if got, err := s.AtLeast(ctx, p, bar); err != nil || got != (score >= bar) {
			t.Fatalf("%s scores %d, but AtLeast %d is %v, %v", p, score, bar, got, err)
		}
	}
	if got, err := s.Outcome(ctx, p); err != nil || int(got) != sign(score) {
		t.Fatalf("%s scores %d, but its Outcome is %v, %v", p, score, got, err)
	}
	if got, err := s.BestMoves(ctx, p); err != nil || !slices.Equal(got, best) {
		t.Fatalf("%s has the best moves %v, got %v, %v", p, best, got, err)
	}
	if column, got, err := s.Best(ctx, p); err != nil || got != score || !slices.Contains(best, column) {
		t.Fatalf("%s scores %d by %v, got %d by %v, %v", p, score, best, got, column, err)
	}
	if got, err := s.Outcomes(ctx, p); err != nil || got != outcomes {
		t.Fatalf("%s has the outcomes %v, got %v, %v", p, outcomes, got, err)
	}
	if got, err := s.Scores(ctx, p); err != nil || got != scores {
		t.Fatalf("%s has the scores %v, got %v, %v", p, scores, got, err)
	}
	line, err := s.Line(ctx, p)
	for _, column := range line {
		if !p.CanPlay(column) || minimax.MoveScore(p, column) != minimax.Score(p) {
			t.Fatalf("the line %v plays %v in %s", line, column, p)
		}
		p = p.Play(column)
	}
	if err != nil || p.Result() == game.Ongoing {
		t.Fatalf("the line %v stops at %s, %v", line, p, err)
	}
}

// Minimax can't reach these plies, but it can check one step of itself.
func TestEarlierScoresFollowFromTheirSuccessors(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	options := solver.Options{TableMB: 4, Threads: 1}
	parents, children := newSolver(t, options), newSolver(t, options)
	for range plain.Scaled(60) {
		p := plain.RandomPosition(random, 14+random.IntN(12))
		scores, err := children.Scores(t.Context(), p.Mirror())
		if got := scoreOf(t, parents, p); err != nil || got != slices.Max(scores[:]) {
			t.Fatalf("%s scores %d, but the moves of its mirror image score %v, %v", p, got, scores, err)
		}
	}
}

func TestThreadsAndCallersAgreeWithOneThread(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	alone := newSolver(t, solver.Options{TableMB: 4, Threads: 1, NoBook: true})
	together := newSolver(t, solver.Options{TableMB: 1, Threads: 4, NoBook: true})
	positions, want := make([]connect4.Position, plain.Scaled(40)), map[connect4.Position]int{}
	for i := range positions {
		positions[i] = plain.RandomPosition(random, 12+random.IntN(6))
		want[positions[i]] = scoreOf(t, alone, positions[i])
	}
	// One caller has three helpers, and six callers have to queue.
	for _, callers := range []int{1, 2, 6} {
		together.Clear()
		var group sync.WaitGroup
		for caller := range callers {
			group.Go(func() {
				for i := caller; i < len(positions); i += callers {
					if got := scoreOf(t, together, positions[i]); got != want[positions[i]] {
						t.Errorf("with %d callers %s scores %d, want %d", callers, positions[i], got, want[positions[i]])
					}
				}
			})
		}
		group.Wait()
	}
}

func TestKnownScores(t *testing.T) {
	s := newSolver(t, solver.Options{})
	for moves, want := range map[string][connect4.Columns]int{
		"start":  {-2, -1, 0, 1, 0, -1, -2},
		"445566": {17, 17, 18, 17, 17, 17, 18},
	} {
		if got, err := s.Scores(t.Context(), positionOf(t, moves)); err != nil || got != want {
			t.Errorf("%s: got %v, %v, want %v", moves, got, err, want)
		}
	}
}

func TestTheBookNeedsNoSearchAndAgreesWithOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	booked, searching := newSolver(t, solver.Options{}), newSolver(t, solver.Options{NoBook: true})
	for range plain.Scaled(30) {
		p := plain.RandomPosition(random, 9+random.IntN(2))
		if got, want := scoreOf(t, booked, p), scoreOf(t, searching, p); got != want {
			t.Errorf("%s scores %d in the book, and %d by search", p, got, want)
		}
	}
	if booked.Nodes() != 0 || searching.Nodes() == 0 {
		t.Errorf("searched %d nodes with the book, and %d without", booked.Nodes(), searching.Nodes())
	}
}

func TestACancelledSearchLeavesNothingWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 0))
	fresh := newSolver(t, solver.Options{TableMB: 4, Threads: 1, NoBook: true})
	s := newSolver(t, solver.Options{TableMB: 4, Threads: 3, NoBook: true})
	cancelledAfter := func(wait time.Duration, p connect4.Position) error {
		ctx, cancel := context.WithTimeout(t.Context(), wait)
		defer cancel()
		_, err := s.Scores(ctx, p)
		return err
	}
	if err := cancelledAfter(time.Millisecond, connect4.Position{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("the empty board gave %v", err)
	}
	for range plain.Scaled(15) {
		p := plain.RandomPosition(random, 13)
		for range 3 {
			if err := cancelledAfter(300*time.Microsecond, p); err != nil && !errors.Is(err, context.DeadlineExceeded) {
				t.Fatal(err)
			}
		}
		if got, want := scoreOf(t, s, p), scoreOf(t, fresh, p); got != want {
			t.Errorf("%s scores %d after cancelled searches, want %d", p, got, want)
		}
	}
}

func TestClearMakesTheWorkRepeat(t *testing.T) {
	s, p := newSolver(t, solver.Options{TableMB: 1, Threads: 1}), positionOf(t, "4757727223235")
	cost := func() uint64 {
		before := s.Nodes()
		scoreOf(t, s, p)
		return s.Nodes() - before
	}
	cold, warm := cost(), cost()
	s.Clear()
	if again := cost(); again != cold || warm >= cold {
		t.Errorf("searched %d nodes, then %d, then %d after Clear", cold, warm, again)
	}
}

func TestCloseWaitsForSearchesAndRefusesLaterOnes(t *testing.T) {
	s, p := newSolver(t, solver.Options{TableMB: 1, Threads: 2}), positionOf(t, "4757727223235")
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if score, err := s.Score(t.Context(), p); err == nil && score != -4 {
				t.Errorf("got %d", score)
			}
			s.Close()
		})
	}
	group.Wait()
	s.Clear()
	if _, err := s.Score(t.Context(), p); err == nil || err.Error() != "the solver is closed" {
		t.Errorf("got %v", err)
	}
}

func TestAFinishedGameIsRefused(t *testing.T) {
	s := newSolver(t, solver.Options{})
	if _, err := s.Score(t.Context(), positionOf(t, "1212121")); game.CodeOf(err) != game.CodeGameOver {
		t.Errorf("got %v", err)
	}
}

func TestImpossibleOptionsAreNamed(t *testing.T) {
	for options, want := range map[solver.Options]string{
		{TableMB: -1}:      "a table of -1 MB can't be had",
		{TableMB: 1 << 30}: "a table of 1073741824 MB can't be had",
		{Threads: -1}:      "can't search on -1 threads",
	} {
		if _, err := solver.New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v", options, err)
		}
	}
}
