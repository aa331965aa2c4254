package study

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/game"
)

// DefaultSeed and DefaultCount give the embedded puzzles.
const (
	DefaultSeed  = 1
	DefaultCount = 600
)

const (
	// expertDepth replaces the clock, so that a seed repeats its games.
	expertDepth = 8
	longestGame = 42
	// spacing is the fewest plies between two puzzles from one game.
	spacing = 8
	// patience is how many games in a row may give nothing before a build fails.
	patience = 5000
)

// shelf is a kind of puzzle.
type shelf struct {
	goal  Goal
	grade int
}

// shares gives each shelf's share of a set, in sixtieths.
var shares = []struct {
	shelf
	sixtieths int
}{
	{shelf{Win, 1}, 5}, {shelf{Hold, 1}, 2},
	{shelf{Win, 2}, 11}, {shelf{Hold, 2}, 3},
	{shelf{Win, 3}, 11}, {shelf{Hold, 3}, 3},
	{shelf{Win, 4}, 10}, {shelf{Hold, 4}, 3},
	{shelf{Win, 5}, 9}, {shelf{Hold, 5}, 3},
}

// builder fills the shelves from games between the levels.
type builder struct {
	Workshop
	random   *rand.Rand
	room     map[shelf]int
	seen     map[string]bool
	puzzles  []Puzzle
	progress func()
}

// Build finds count puzzles, the same ones for a seed on every run. It calls
// progress after each.
func (w Workshop) Build(ctx context.Context, seed uint64, count int, progress func()) (Set, error) {
	b := &builder{
		Workshop: w, random: rand.New(rand.NewPCG(seed, 0)),
		room: map[shelf]int{}, seen: map[string]bool{}, progress: progress,
	}
	sum := 0
	for _, share := range shares {
		b.room[share.shelf] = (sum+share.sixtieths)*count/60 - sum*count/60
		sum += share.sixtieths
	}
	for barren := 0; len(b.puzzles) < count; barren++ {
		if barren == patience {
			return Set{}, fmt.Errorf("found only %d of %d puzzles: %d more games gave no new one", len(b.puzzles), count, patience)
		}
		before := len(b.puzzles)
		if err := b.mineGame(ctx); err != nil {
			return Set{}, err
		}
		if len(b.puzzles) > before {
			barren = 0
		}
	}
	slices.SortFunc(b.puzzles, func(p, q Puzzle) int { return cmp.Or(cmp.Compare(p.Grade, q.Grade), cmp.Compare(p.ID, q.ID)) })
	return Set{Game: w.Start.ID(), Seed: seed, Puzzles: b.puzzles}, nil
}

// mineGame plays one game, and tries its positions in a random order.
func (b *builder) mineGame(ctx context.Context) error {
	positions, err := b.play(ctx)
	if err != nil {
		return err
	}
	var taken []int
	for _, i := range b.random.Perm(len(positions)) {
		if slices.ContainsFunc(taken, func(k int) bool { return max(i-k, k-i) < spacing }) {
			continue
		}
		kept, err := b.consider(ctx, positions[i])
		if err != nil {
			return err
		}
		if kept {
			taken = append(taken, i)
		}
	}
	return nil
}

// play returns the open positions of a game between two levels.
func (b *builder) play(ctx context.Context) ([]game.Game, error) {
	var players [2]game.Player
	for i := range players {
		var err error
		if players[i], err = b.Player(b.Levels[b.random.IntN(len(b.Levels))], b.random.Uint64()); err != nil {
			return nil, err
		}
	}
	var positions []game.Game
	for g, ply := b.Start, 0; g.Result() == game.Ongoing && ply < longestGame; ply++ {
		if ply >= b.FirstPly {
			positions = append(positions, g)
		}
		choice, err := players[ply%2].Choose(ctx, g, game.Limits{Depth: expertDepth})
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if g, err = g.Play(choice.Move); err != nil {
			return nil, err
		}
	}
	return positions, nil
}

// consider keeps the puzzle at g if there is one, it is new, and its shelf has
// room. The position's value alone, which is cheap, rules most out.
func (b *builder) consider(ctx context.Context, g game.Game) (bool, error) {
	id := b.IDOf(g)
	if b.seen[id] {
		return false, nil
	}
	b.seen[id] = true
	value, err := b.Analyzer.Value(ctx, g)
	if err != nil || value.Outcome == game.Loss || !b.wants(taskFor(g, value)) {
		return false, err
	}
	p, fair, err := b.prove(ctx, g)
	if err != nil || !fair || b.room[shelf{p.Goal, p.Grade}] == 0 || b.hasRepeated(g) {
		return false, err
	}
	if p.Themes, err = b.themesOf(ctx, g, p); err != nil || len(p.Themes) == 0 {
		return false, err
	}
	b.room[shelf{p.Goal, p.Grade}]--
	b.puzzles = append(b.puzzles, p)
	b.progress()
	return true, nil
}

func (b *builder) wants(t Task) bool {
	for s, room := range b.room {
		if room > 0 && s.goal == t.Goal && (t.Goal == Hold || s.grade == min(t.Moves, Grades)) {
			return true
		}
	}
	return false
}
