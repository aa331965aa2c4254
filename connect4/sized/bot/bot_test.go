package bot

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/internal/plain"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// minimax scores a move for bot, with no pruning and no running counts.
func minimax(p sized.Position, lines [][]sized.Cell, bot game.Side, column, depth int) int {
	sign := map[bool]int{true: 1, false: -1}
	if p.Wins(column) {
		return sign[p.Turn() == bot] * (winScore - p.Plies() - 1)
	}
	size := p.Size()
	if p = p.Play(column); depth > 1 {
		best, mover := -winScore, sign[p.Turn() == bot]
		for reply := range size.Columns {
			if p.CanPlay(reply) {
				best = max(best, mover*minimax(p, lines, bot, reply, depth-1))
			}
		}
		return mover * best
	}
	sum := 0
	for _, line := range lines {
		var discs [3]int
		for _, cell := range line {
			owner, _ := p.At(cell.Column, cell.Row)
			discs[owner]++
		}
		if own, theirs := discs[bot], discs[bot.Other()]; own == 0 || theirs == 0 {
			sum += lineWorth[size.InARow][own] - lineWorth[size.InARow][theirs] - wariness*(theirs/(size.InARow-1))
		}
	}
	return sum
}

func TestTheSearchIsPlainMinimax(t *testing.T) {
	random, tested := rand.New(rand.NewPCG(1, 0)), 0
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		var lines [][]sized.Cell
		for i := range size.Cells() {
			cell := sized.Cell{Column: i / size.Rows, Row: i % size.Rows}
			lines = append(lines, slices.DeleteFunc(size.LinesThrough(cell), func(line []sized.Cell) bool { return line[0] != cell })...)
		}
		p, _ := plain.RandomPosition(random, size, 1+random.IntN(size.Cells()))
		depth := min([...]int{4: 6, 5: 5, 6: 4, 7: 4, 8: 4, 9: 3}[size.Columns], size.Cells()-p.Plies())
		want := map[int]int{}
		for _, slack := range []int{anySlack, 2} {
			s := newSearcher(p, borrowTable())
			var moves []scored
			for _, ranked := range s.deepen(t.Context(), game.Limits{Depth: depth}, slack) {
				moves = ranked
			}
			tables.Put(s.table)
			for _, m := range moves {
				if slack == anySlack {
					want[m.column] = minimax(p, lines, p.Turn(), m.column, depth)
				}
				exact := m.score >= moves[0].score-slack
				if tested++; exact && m.score != want[m.column] || m.score < want[m.column] {
					t.Fatalf("%s %s: column %d scores %d at depth %d, want %d", size, p, m.column, m.score, depth, want[m.column])
				}
			}
		}
	}
	if tested < 1000 {
		t.Errorf("only %d moves were tested", tested)
	}
}

func TestWhatAnEstimateProvesIsTrue(t *testing.T) {
	random, proved, open := rand.New(rand.NewPCG(2, 0)), 0, 0
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		p, ok := plain.RandomPosition(random, size, 5+random.IntN(7))
		if !ok {
			continue
		}
		e, err := Estimator().Estimate(t.Context(), sized.From(p), 6)
		if err != nil {
			t.Fatal(err)
		}
		exact := plain.Minimax{}
		for _, m := range e.Moves {
			want := sized.Value(p, exact.MoveScore(p, int(m.Move[0]-'1')))
			if m.Proved != nil && *m.Proved != want || m.Proved == nil && want.Outcome != game.Draw && want.Plies <= e.Depth {
				t.Fatalf("%s %s: move %s is worth %s, got %v at depth %d", size, p, m.Move, want, m.Proved, e.Depth)
			}
			if m.Proved == nil {
				open++
			} else {
				proved++
			}
		}
	}
	if proved < 50 || open < 50 {
		t.Errorf("%d moves were proved, and %d not", proved, open)
	}
}

func TestEveryLevelWinsAndBlocksOnEverySize(t *testing.T) {
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		if size.Rows < size.InARow {
			continue
		}
		g, _ := sized.New(size)
		for move := range 2*size.InARow - 3 {
			g, _ = g.Drop((size.Columns - 1) * (1 - move%2))
		}
		unblocked, _ := g.Drop(0)
		for i, level := range []func(uint64) game.Player{Easy, Hard, Expert} {
			for _, g := range []sized.Game{g, unblocked} {
				if choice, err := level(1).Choose(t.Context(), g, game.Limits{Depth: 4}); err != nil || choice.Move != sized.Move(size.Columns-1) {
					t.Errorf("%s %s: level %d played %s, %v", size, g, i, choice.Move, err)
				}
			}
		}
	}
}

func TestTheLevelsRankInOrder(t *testing.T) {
	brief := func(seed uint64) game.Player {
		expert := Expert(seed)
		return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
			return expert.Choose(ctx, g, game.Limits{Nodes: 100_000})
		})
	}
	start, _ := sized.New(sized.Size{Columns: 6, Rows: 7, InARow: 4})
	for _, pair := range [][2]match.Entrant{{Easy, match.Random}, {Hard, Easy}, {brief, Hard}} {
		report, err := match.Run(t.Context(), start, pair[0], pair[1], match.Options{Games: 10, Seed: 1})
		if err != nil || report.Wins <= report.Losses {
			t.Errorf("the stronger won %d and lost %d, %v", report.Wins, report.Losses, err)
		}
	}
}

func BenchmarkExpertOnTheLargestBoard(b *testing.B) {
	start, _ := sized.New(sized.Size{Columns: 9, Rows: 10, InARow: 4})
	var nodes uint64
	for b.Loop() {
		choice, _ := Expert(1).Choose(b.Context(), start, game.Limits{Depth: 10})
		nodes += choice.Nodes
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(nodes), "ns/node")
}

// BenchmarkEstimate holds estimates against the usual board's solver, in those
// positions of Hard's games in which the choice of a move changes the outcome.
func BenchmarkEstimate(b *testing.B) {
	exact, err := solver.New(solver.Options{Threads: 1})
	if err != nil {
		b.Fatal(err)
	}
	defer exact.Close()
	var positions, kept, byChance float64
	for b.Loop() {
		for seed := range uint64(28) {
			g, _ := sized.New(sized.Size{Columns: connect4.Columns, Rows: connect4.Rows, InARow: 4})
			for g.Result() == game.Ongoing && g.Len() < 20 {
				usual, _ := connect4.Parse(g.String())
				a, _ := exact.Analyze(b.Context(), usual)
				keeps := slices.DeleteFunc(slices.Clone(a.Moves), func(m game.MoveValue) bool { return m.Value.Outcome != a.Value.Outcome })
				if len(keeps) < len(a.Moves) && g.Len() >= 2 {
					e, _ := Estimator().Estimate(b.Context(), g, 0)
					if positions, byChance = positions+1, byChance+float64(len(keeps))/float64(len(a.Moves)); a.Of(e.Moves[0].Move).Outcome == a.Value.Outcome {
						kept++
					}
				}
				player := Hard(seed)
				if g.Len() < 2 {
					player = match.Random(seed + 100*uint64(g.Len()))
				}
				choice, _ := player.Choose(b.Context(), g, game.Limits{})
				g, _ = g.Drop(int(choice.Move[0] - '1'))
			}
		}
	}
	b.ReportMetric(positions/float64(b.N), "positions")
	b.ReportMetric(100*kept/positions, "%kept")
	b.ReportMetric(100*byChance/positions, "%by-chance")
}
