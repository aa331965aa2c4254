package connect4

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/bot"
	"github.com/inarow/inarow/connect4/sized/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
)

var usualSize = sized.Size{Columns: connect4.Columns, Rows: connect4.Rows, InARow: 4}

// The family refers back to Descriptor, and so can't be part of its literal.
func init() {
	Descriptor.Sizes = &games.Family{
		Least:  notation.Size{Columns: sized.MinColumns, Rows: sized.MinRows, Line: sized.MinInARow},
		Most:   notation.Size{Columns: sized.MaxColumns, Rows: sized.MaxRows, Line: sized.MaxInARow},
		Named:  []string{"connect4-5x4", "connect4-6x5", "connect4-8x7", "connect4-9x7", "connect5-9x6"},
		Member: member,
	}
}

// quickRows is, by the length of a line and then from the fewest columns up, the
// most rows with which the solver can be waited for in any position. docs/sizes.md
// has the measure.
var quickRows = map[int][]int{
	3: {10, 10, 10, 10, 10, 10},
	4: {10, 8, 6, 5, 4, 0},
	5: {10, 10, 6, 5, 4, 4},
}

func isQuick(size sized.Size) bool {
	return size.Rows <= quickRows[size.InARow][size.Columns-sized.MinColumns]
}

var described sync.Map

// looksLikeSize also takes a bare 8x7, so that its refusal says how a size is written.
func looksLikeSize(id string) bool {
	return strings.HasPrefix(id, "connect") || strings.ContainsAny(id, "x×") && '0' <= id[0] && id[0] <= '9'
}

func member(id string) (*games.Descriptor, error) {
	if !looksLikeSize(strings.ToLower(id)) {
		return nil, nil
	}
	size, err := sized.ParseSize(id)
	switch {
	case err != nil:
		return nil, err
	case size == usualSize:
		return Descriptor, nil
	}
	d, known := described.Load(size)
	if !known {
		d, _ = described.LoadOrStore(size, describeSize(size))
	}
	return d.(*games.Descriptor), nil
}

var lineWords = [...]string{3: "Three", 4: "Four", 5: "Five"}

func describeSize(size sized.Size) *games.Descriptor {
	start, _ := sized.New(size) // the size has been checked
	d := &games.Descriptor{
		ID:        size.String(),
		Name:      fmt.Sprintf("%s in a Row, %d×%d", lineWords[size.InARow], size.Columns, size.Rows),
		Start:     start,
		Parse:     func(text string) (game.Game, error) { return sized.Parse(size, text) },
		Size:      notation.Size{Columns: size.Columns, Rows: size.Rows, Line: size.InARow},
		SideNames: connect4.SideNames(),
		Describe:  describe,
		Board:     boardOf(size),
		Players: []games.Level{
			{ID: "easy", New: games.Unaided(bot.Easy)},
			{ID: "hard", New: games.Unaided(bot.Hard)},
			{ID: "expert", New: games.Unaided(bot.Expert), Searches: true, Deepens: true},
		},
		NewSolver: func(options games.Options) (games.Solver, error) {
			s, err := solver.New(size, solver.Options{TableMB: options.TableMB, Threads: options.Threads})
			outcomes := weak{
				outcome:  func(ctx context.Context, g game.Game) (game.Outcome, error) { return s.Outcome(ctx, anyPosition(g)) },
				outcomes: func(ctx context.Context, g game.Game) ([]int, error) { return s.Outcomes(ctx, anyPosition(g)) },
			}
			return games.Solver{Analyzer: s, Search: search{s, outcomes}}, err
		},
		Score:    score,
		Label:    label,
		Sampling: sizedSampling(size),
		Paths: func(ctx context.Context, g game.Game, depth int) uint64 {
			return sizedPaths(ctx, anyPosition(g), depth)
		},
	}
	if isQuick(size) {
		d.Players = append(d.Players, games.Level{ID: "perfect", New: sizedPerfect, Searches: true})
	} else {
		d.Estimator = bot.Estimator()
	}
	return d
}

// sizedPerfect holds a solver only while it thinks.
func sizedPerfect(exact game.Analyzer, seed uint64) game.Player {
	return game.PlayerFunc(func(ctx context.Context, g game.Game, limits game.Limits) (game.Choice, error) {
		defer func() { seed++ }()
		return games.Borrow(exact, func(s game.Analyzer) (game.Choice, error) {
			return bot.Perfect(s.(*solver.Solver), seed).Choose(ctx, g, limits)
		})
	})
}

func sizedPaths(ctx context.Context, p sized.Position, depth int) (paths uint64) {
	if depth == 0 {
		return 1
	}
	if p.Result() != game.Ongoing || depth > quickDepth && ctx.Err() != nil {
		return 0
	}
	for column := range p.Size().Columns {
		switch {
		case !p.CanPlay(column):
		case depth == 1:
			paths++
		default:
			paths += sizedPaths(ctx, p.Play(column), depth-1)
		}
	}
	return paths
}
