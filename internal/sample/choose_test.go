package sample

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/simpei"
)

func request(tb testing.TB, id string, count, first, last int) Request {
	tb.Helper()
	kind, err := gamestest.Catalog().Game(id)
	if err != nil {
		tb.Fatal(err)
	}
	return Request{Kind: kind, Count: count, Plies: games.Plies{First: first, Last: last}, Shard: Shard{1, 1}, Seed: 1, Threads: 2}
}

// inEachGame runs a test on plies that are quick to solve.
func inEachGame(t *testing.T, count int, test func(*testing.T, Request)) {
	for _, r := range []Request{
		request(t, "connect4", count, 20, 23), request(t, "simpei", count, 7, 9), request(t, "connect4-5x4", count, 6, 10),
	} {
		t.Run(r.Kind.ID, func(t *testing.T) { test(t, r) })
	}
}

func mustChoose(tb testing.TB, r Request) *Set {
	tb.Helper()
	set, err := Choose(tb.Context(), r, new(progress.Meter))
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func parse(t *testing.T, kind *games.Kind, pos string) game.Game {
	t.Helper()
	g, err := kind.Parse(pos)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// plainKey names a position and its images, without the game's Sampling.
func plainKey(kind *games.Kind, g game.Game) string {
	if played, ok := g.(simpei.Game); ok {
		return fmt.Sprint(played.Position().Canonical())
	}
	columns, rows := kind.Size.Columns, kind.Size.Rows
	picture := func(mirrored bool) string {
		cells := []byte(strings.Repeat(strings.Repeat(".", columns)+"/", rows))
		heights := make([]int, columns)
		for i, move := range g.Moves() {
			column := int(move[0] - '1')
			if mirrored {
				column = columns - 1 - column
			}
			heights[column]++
			cells[(rows-heights[column])*(columns+1)+column] = "xo"[i%2]
		}
		return string(cells[:len(cells)-1])
	}
	return min(picture(false), picture(true))
}

// gather adds a request's positions to found, and fails on any that is there in some image.
func gather(t *testing.T, r Request, found map[string]game.Game) map[string]game.Game {
	t.Helper()
	for _, pos := range mustChoose(t, r).positions {
		g := parse(t, r.Kind, pos)
		key := plainKey(r.Kind, g)
		if earlier, ok := found[key]; ok {
			t.Fatalf("%s is an image of %s", g, earlier)
		}
		if g.Len() < r.Plies.First || g.Len() > r.Plies.Last || g.Result() != game.Ongoing {
			t.Fatalf("%s is finished, or not at %s", g, describe(r.Plies))
		}
		found[key] = g
	}
	return found
}

func chosen(t *testing.T, r Request) map[string]game.Game {
	t.Helper()
	found := gather(t, r, map[string]game.Game{})
	if len(found) != r.Count {
		t.Fatalf("got %d positions, want %d", len(found), r.Count)
	}
	return found
}

func valueOf(t *testing.T, kind *games.Kind, g game.Game) game.Value {
	t.Helper()
	value, err := kind.Analyzer.Value(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// everyKey walks all the games, and returns the number of unfinished positions at each ply.
func everyKey(kind *games.Kind, lastPly int) (counts []int) {
	for level := map[string]game.Game{"": kind.Start}; ; {
		if counts = append(counts, len(level)); len(counts) > lastPly {
			return counts
		}
		next := map[string]game.Game{}
		for _, g := range level {
			for _, move := range g.Legal() {
				if child, _ := g.Play(move); child.Result() == game.Ongoing {
					next[plainKey(kind, child)] = child
				}
			}
		}
		level = next
	}
}

// Early plies are crowded, so repeats and mirror images are offered all the time.
func TestEveryPositionOfAnEarlyPlyCanBeHadAndNoMore(t *testing.T) {
	for id, ply := range map[string]int{"connect4": 3, "simpei": 2} {
		r := request(t, id, 0, ply, ply)
		r.Count = everyKey(r.Kind, ply)[ply]
		chosen(t, r)
		r.Count++
		refused(t, r, fmt.Sprintf("has no more than %d at ply %d", r.Count-1, ply))
	}
}

func TestTheBoundsRefuseNothingThatExists(t *testing.T) {
	for id, lastPly := range map[string]int{"connect4": 6, "simpei": 4, "connect3-4x4": 9, "connect4-5x4": 7} {
		kind := request(t, id, 0, 0, 0).Kind
		for ply, count := range everyKey(kind, lastPly) {
			most, _ := kind.Sampling.Most(games.Plies{First: ply, Last: ply})
			if isExact := !strings.Contains(id, "-"); most < float64(count) || isExact && most != float64(count) {
				t.Errorf("%s has %d positions at ply %d, and its bound is %v", id, count, ply, most)
			}
		}
	}
}

func refused(t *testing.T, r Request, want string) {
	t.Helper()
	_, err := Choose(t.Context(), r, new(progress.Meter))
	if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != CodeTooFew || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestCountsRefuseWithoutAGame(t *testing.T) {
	for want, change := range map[string]func(*Request){
		"no more than 91295 at ply 8":           func(r *Request) { r.Count = 1_000_000 },
		"at ply 8 in the test split":            func(r *Request) { r.Count, r.Split = 20_000, Test },
		"needs 10000 of each outcome at ply 8":  func(r *Request) { r.Count, r.Balance = 30_000, true },
		"can have at most 100000000 positions":  func(r *Request) { r.Count, r.Plies.Last = MaxCount+1, 30 },
		"at ply 41, but the rarest has no more": func(r *Request) { r.Balance, r.Plies = true, games.Plies{First: 39, Last: 41} },
	} {
		r := request(t, "connect4", 90, 8, 8)
		change(&r)
		descriptor, rules := *r.Kind.Descriptor, *r.Kind.Sampling
		descriptor.Sampling, rules.Levels = &rules, []string{"nobody"}
		r.Kind = &games.Kind{Descriptor: &descriptor}
		refused(t, r, want)
	}
}

func TestWhatTheCountsAllowButNoGameReachesIsRefused(t *testing.T) {
	r := request(t, "connect4-5x4", 0, 3, 3)
	r.Count = everyKey(r.Kind, 3)[3] + 1
	refused(t, r, fmt.Sprintf("found only %d of %d positions", r.Count-1, r.Count))
}

func TestOnlyASetThatNeedsWildGamesIsLoosened(t *testing.T) {
	if mustChoose(t, request(t, "connect4", 200, 8, 30)).Loosened {
		t.Error("a small set was loosened")
	}
	r := request(t, "connect3-4x4", 0, 6, 6)
	if r.Count = everyKey(r.Kind, 6)[6]; !mustChoose(t, r).Loosened {
		t.Error("plausible games gave every position")
	}
}

func checkBalance(t *testing.T, r Request, found map[string]game.Game) {
	t.Helper()
	byPly, byOutcome, byBoth := make([]int, r.Plies.Len()), make([]int, outcomes), make([]int, outcomes*r.Plies.Len())
	for _, g := range found {
		ply, outcome := g.Len()-r.Plies.First, int(valueOf(t, r.Kind, g).Outcome-game.Loss)
		byPly[ply]++
		byOutcome[outcome]++
		byBoth[ply*outcomes+outcome]++
	}
	for _, counts := range [][]int{byPly, byOutcome, byBoth} {
		if slices.Max(counts)-slices.Min(counts) > 1 {
			t.Errorf("uneven: %v by ply, %v by outcome, %v by both", byPly, byOutcome, byBoth)
		}
	}
}

func TestBalanceEvensOutOutcomesAndPlies(t *testing.T) {
	inEachGame(t, 50, func(t *testing.T, r Request) {
		r.Balance = true
		checkBalance(t, r, chosen(t, r))
	})
}

func TestQuotasAreEvenAndAddUpOverTheShards(t *testing.T) {
	for plies := 1; plies <= 9; plies++ {
		for count := 5; count < 70; count++ {
			r := Request{Count: count, Plies: games.Plies{Last: plies - 1}, Shard: Shard{1, 1}, Balance: true}
			whole, sum := newQuotas(r).cells, make([][outcomes]int, plies)
			for r.Shard.Of = 1 + count%5; r.Shard.Number <= r.Shard.Of; r.Shard.Number++ {
				for ply, cell := range newQuotas(r).cells {
					for outcome, n := range cell {
						sum[ply][outcome] += n
					}
				}
			}
			byPly, byOutcome, total := make([]int, plies), make([]int, outcomes), 0
			for ply, cell := range whole {
				for outcome, n := range cell {
					byPly[ply], byOutcome[outcome], total = byPly[ply]+n, byOutcome[outcome]+n, total+n
				}
			}
			if total != count || !slices.Equal(whole, sum) || slices.Max(byPly)-slices.Min(byPly) > 1 || slices.Max(byOutcome)-slices.Min(byOutcome) > 1 {
				t.Fatalf("%d over %d plies: %v, and the shards have %v", count, plies, whole, sum)
			}
		}
	}
}

func TestImmediateWinsCanBeLeftOut(t *testing.T) {
	inEachGame(t, 150, func(t *testing.T, r Request) {
		for _, r.NoImmediateWins = range []bool{false, true} {
			wins := 0
			for _, g := range chosen(t, r) {
				if valueOf(t, r.Kind, g) == (game.Value{Outcome: game.Win, Plies: 1}) {
					wins++
				}
			}
			if (wins == 0) != r.NoImmediateWins {
				t.Errorf("%d immediate wins, with NoImmediateWins %v", wins, r.NoImmediateWins)
			}
		}
	})
}

func TestNoSeedLeaksBetweenTrainAndTest(t *testing.T) {
	for id, ply := range map[string]int{"connect4": 4, "simpei": 4, "connect4-5x4": 5} {
		splits, again := map[string]Split{}, 0
		for seed := range uint64(3) {
			for split, count := range map[Split]int{Train: 100, Test: 15} {
				r := request(t, id, count, ply, ply)
				r.Seed, r.Split = seed, split
				for key, g := range chosen(t, r) {
					if splits[key] == split {
						again++
					} else if splits[key] != Whole {
						t.Errorf("%s: %s is in both splits", id, g)
					}
					splits[key] = split
				}
			}
		}
		if again == 0 {
			t.Errorf("%s: no position came twice, so none could leak", id)
		}
	}
}

// Users' files depend on this rule, which docs/data-sets.md states.
func TestTheSplitNeverChanges(t *testing.T) {
	for _, id := range []string{"connect4", "connect4-5x4"} {
		r := request(t, id, 30, 6, 12)
		for _, r.Split = range []Split{Train, Test} {
			for key, g := range chosen(t, r) {
				sum := sha256.Sum256([]byte(key))
				if isTest := strings.HasSuffix(new(big.Int).SetBytes(sum[:8]).String(), "0"); isTest != (r.Split == Test) {
					t.Errorf("%s: %s is in %s", id, g, r.Split)
				}
			}
		}
	}
	kind := request(t, "simpei", 0, 0, 0).Kind
	for pos, want := range map[string]string{"L I": "G/D", "K J N L(K>E) F(J>U) J K": "CKS/BDGQ"} {
		if got := kind.Sampling.Key(parse(t, kind, pos)); got != want {
			t.Errorf("the key of %s is %q, want %q", pos, got, want)
		}
	}
}

func TestShardsAreDisjointAndMakeUpTheSet(t *testing.T) {
	inEachGame(t, 47, func(t *testing.T, r Request) {
		r.Split = Train
		for _, r.Balance = range []bool{false, true} {
			all, part := map[string]game.Game{}, r
			for part.Shard = (Shard{1, 3}); part.Shard.Number <= 3; part.Shard.Number++ {
				before := len(all)
				if size := len(gather(t, part, all)) - before; size == 0 || r.Balance && size != 15 && size != 16 {
					t.Errorf("shard %v has %d positions", part.Shard, size)
				}
			}
			if len(all) != r.Count {
				t.Errorf("the shards have %d positions", len(all))
			}
			if r.Balance {
				checkBalance(t, r, all)
			} else if !slices.Equal(slices.Sorted(maps.Keys(all)), slices.Sorted(maps.Keys(chosen(t, r)))) {
				t.Error("the shards have other positions than the whole")
			}
		}
	})
}

func TestSimpeiValuesDoNotDependOnTheWayThere(t *testing.T) {
	r := request(t, "simpei", 100, 14, 40)
	for _, g := range chosen(t, r) {
		if repeated := g.(simpei.Game).Repeated(); len(repeated) > 0 {
			t.Errorf("%s has repeated %v", g, repeated)
		}
	}
}

func TestChoosingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Choose(ctx, request(t, "connect4", MaxCount, 8, 30), new(progress.Meter)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
