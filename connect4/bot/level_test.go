package bot

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/connect4/internal/budget"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

var classicLevels = map[string]func(uint64) game.Player{"easy": Easy, "hard": Hard, "expert": Expert}

var shallow = game.Limits{Depth: 7}

func gameOf(tb testing.TB, moves string) connect4.Game {
	tb.Helper()
	g, err := connect4.Parse(moves)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func choiceOf(tb testing.TB, player game.Player, g game.Game, limits game.Limits) game.Choice {
	tb.Helper()
	choice, err := player.Choose(tb.Context(), g, limits)
	if err != nil {
		tb.Fatalf("%s: %v", g, err)
	}
	return choice
}

// movesOverSeeds counts a level's moves over many seeds.
func movesOverSeeds(t *testing.T, level func(uint64) game.Player, moves string, seeds uint64) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for seed := range seeds {
		counts[choiceOf(t, level(seed), gameOf(t, moves), shallow).Move]++
	}
	return counts
}

func TestKnownPositions(t *testing.T) {
	for _, c := range []struct{ levels, moves, want string }{
		{"easy hard expert", "445566", "37"}, // both wins, at random
		{"easy hard expert", "12121", "1"},
		{"easy hard expert", "121212", "1"}, // a win comes before a block
		{"hard", "", "4"},
		{"hard expert", "4455", "36"}, // the quickest wins
		{"easy", "44553", "26"},       // a double threat beats it
	} {
		for name := range strings.FieldsSeq(c.levels) {
			played := slices.Sorted(maps.Keys(movesOverSeeds(t, classicLevels[name], c.moves, 30)))
			if got := strings.Join(played, ""); got != c.want {
				t.Errorf("%s in %q plays %s, want %s", name, c.moves, got, c.want)
			}
		}
	}
}

func TestEveryLevelWinsAtOnceOrElseBlocks(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	wins, blocks := 0, 0
	for seed := range uint64(1000) {
		p := randomPosition(dice, 5+dice.IntN(36), false)
		var required odds
		if required = winningMoves(p); required != (odds{}) {
			wins++
		} else if block, ok := onlyBlock(p); ok {
			required[block] = 1
			blocks++
		} else {
			continue
		}
		for name, level := range classicLevels {
			if move := choiceOf(t, level(seed), connect4.From(p), shallow).Move; required[move[0]-'1'] == 0 {
				t.Fatalf("%s in %s plays %s, want one of %v", name, p, move, required)
			}
		}
	}
	if wins < 50 || blocks < 50 {
		t.Fatalf("only %d wins and %d blocks were tried", wins, blocks)
	}
}

// onlyBlock returns the move that meets the opponent's threat, if one does.
func onlyBlock(p connect4.Position) (connect4.Column, bool) {
	for _, threat := range p.Threats(p.Turn().Other()) {
		if c := threat.Cell.Column(); threat.Playable && winningMoves(p.Play(c)) == (odds{}) {
			return c, true
		}
	}
	return 0, false
}

func TestEasyDropsNearTheCentre(t *testing.T) {
	n := movesOverSeeds(t, Easy, "", 2000)
	for _, pair := range []string{"43", "32", "21", "45", "56", "67"} {
		if inner, outer := n[pair[:1]], n[pair[1:]]; inner <= outer || outer == 0 {
			t.Errorf("columns %s: %v", pair, n)
		}
	}
}

func TestOnlyEasyPlaysUnderAThreat(t *testing.T) {
	const threatOnD2 = "11327372"
	for name, level := range classicLevels {
		if under := movesOverSeeds(t, level, threatOnD2, 30)["4"] > 0; under != (name == "easy") {
			t.Errorf("%s plays under the threat: %v", name, under)
		}
	}
}

func TestASeedRepeatsAWholeGame(t *testing.T) {
	for name, level := range classicLevels {
		play := func(seed uint64) (choices []game.Choice) {
			player := level(seed)
			for g := game.Game(connect4.New()); g.Result() == game.Ongoing; {
				choice := choiceOf(t, player, g, game.Limits{Depth: 9})
				choice.Time = 0
				choices = append(choices, choice)
				g, _ = g.Play(choice.Move)
			}
			return choices
		}
		if first, again := play(7), play(7); !slices.Equal(first, again) {
			t.Errorf("%s: %v, and then %v", name, first, again)
		}
	}
}

// With too fine a score few moves are equal, and one line beats a level again
// and again.
func TestHardVariesItsGames(t *testing.T) {
	report, err := match.Run(t.Context(), connect4.New(), Hard, Hard, match.Options{Games: 100})
	different := map[string]bool{}
	for _, record := range report.Records {
		different[record.Game.Prefix(16).String()] = true
	}
	if err != nil || len(different) < 40 {
		t.Errorf("%d different openings in 100 games (%v)", len(different), err)
	}
}

type foreignGame struct{ game.Game }

func TestLevelsRefuseWhatTheyCannotPlay(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, level := range classicLevels {
		if _, err := level(1).Choose(t.Context(), gameOf(t, "7171717"), shallow); game.CodeOf(err) != game.CodeGameOver {
			t.Errorf("%s in a finished game: %v", name, err)
		}
		if _, err := level(1).Choose(t.Context(), foreignGame{}, shallow); game.CodeOf(err) != game.CodeWrongGame {
			t.Errorf("%s in another game: %v", name, err)
		}
		if _, err := level(1).Choose(ended, connect4.New(), shallow); !errors.Is(err, context.Canceled) {
			t.Errorf("%s after its context: %v", name, err)
		}
	}
}

func TestExpertOpensInTheCentreAtEveryDepth(t *testing.T) {
	for depth := 1; depth <= 16; depth++ {
		if got := choiceOf(t, Expert(uint64(depth)), connect4.New(), game.Limits{Depth: depth}); got.Move != "4" || got.Depth != depth {
			t.Errorf("depth %d: %+v", depth, got)
		}
	}
}

func TestExpertPlaysItsLastFinishedDepth(t *testing.T) {
	p := gameOf(t, "4453").Position()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, cut := range map[string]finding{
		"nodes":   deepen(t.Context(), p, game.Limits{Nodes: 50_000}),
		"time":    deepen(t.Context(), p, game.Limits{Time: time.Nanosecond}),
		"context": deepen(ended, p, game.Limits{Depth: board.Cells}),
	} {
		whole := deepen(t.Context(), p, game.Limits{Depth: cut.depth})
		if cut.depth < expertFirstDepth || cut.nodes > 50_000+2*nodesPerCheck || cut.odds != whole.odds {
			t.Errorf("stopped by %s: %+v, but that depth gives %+v", name, cut, whole)
		}
	}
}

// polled is a context that ends only when it has been asked often enough.
type polled struct {
	context.Context
	left int
}

func (p *polled) Err() error {
	if p.left--; p.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestExpertKeepsAskingItsContext(t *testing.T) {
	const polls = 20
	found := deepen(&polled{t.Context(), polls}, connect4.Position{}, game.Limits{Depth: 14})
	if found.nodes > 2*polls*nodesPerCheck {
		t.Errorf("searched %d nodes between %d looks at the context", found.nodes, polls)
	}
}

func TestExpertStopsWhenItSeesTheEnd(t *testing.T) {
	unhurried := game.Limits{Time: time.Hour}
	if depth := choiceOf(t, Expert(1), gameOf(t, "4455"), unhurried).Depth; depth != expertFirstDepth {
		t.Errorf("searched a win in 3 to depth %d", depth)
	}
	dice := rand.New(rand.NewPCG(6, 6))
	for range 50 {
		p := randomPosition(dice, 28, true)
		want, _ := plainBestMoves(p, board.Cells)
		if got := deepen(t.Context(), p, unhurried); got.odds != want || got.depth > board.Cells-28 {
			t.Fatalf("%s: got %+v, want %v", p, got, want)
		}
	}
}

func TestMovesComeFromTheCentreOutwards(t *testing.T) {
	for rank, c := range centreOutwards {
		for row := range connect4.Rows {
			if columns := inOrder(1 << connect4.CellAt(c, row)); columns != 1<<rank || firstOf(columns|1<<7) != c {
				t.Errorf("column %v, row %d is the set %b", c, row, columns)
			}
		}
	}
}

func TestTableForgetsWhenItsEraWraps(t *testing.T) {
	remembered := new(table)
	remembered.forget()
	remembered.keep(1, 5, 0, 0, centre)
	for range 1 << 16 {
		remembered.forget()
		if _, _, move := remembered.find(1, 5); move != noMove {
			t.Fatalf("an old entry came back in era %d", remembered.era)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	s := searcher{table: new(table)}
	allocations := testing.AllocsPerRun(2, func() {
		s.table.forget()
		s.begin(connect4.Position{})
		s.bestMoves(9, centre, 0)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkExpert reports the least depth finished on the empty board in expert's
// own time, and the longest that a move took.
func BenchmarkExpert(b *testing.B) {
	b.ReportAllocs()
	player, depth := Expert(1), board.Cells
	var nodes uint64
	var longest time.Duration
	for b.Loop() {
		choice := choiceOf(b, player, connect4.New(), game.Limits{})
		depth, longest, nodes = min(depth, choice.Depth), max(longest, choice.Time), nodes+choice.Nodes
	}
	b.ReportMetric(float64(depth), "plies")
	b.ReportMetric(100*(longest.Seconds()/budget.Usual.Seconds()-1), "%overrun")
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func BenchmarkHard(b *testing.B) {
	b.ReportAllocs()
	player, g := Hard(1), game.Game(connect4.New())
	for b.Loop() {
		choiceOf(b, player, g, game.Limits{})
	}
}
