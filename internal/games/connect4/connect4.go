// Package connect4 describes Four in a Row to the rest of the program.
package connect4

import (
	"context"
	_ "embed"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/shipped"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/internal/trainer"
)

const puzzlesPath = "internal/games/connect4/puzzles.txt"

//go:embed puzzles.txt
var embeddedPuzzles []byte

func puzzles() []byte {
	if shipped.Apart {
		return shipped.Fetch(puzzlesPath)
	}
	return embeddedPuzzles
}

//go:embed ratings.json
var ratings string

//go:embed trainer.txt
var modelLines string

// Descriptor is the game.
var Descriptor = &games.Descriptor{
	ID:        connect4.ID,
	Name:      "Four in a Row",
	Start:     connect4.New(),
	Parse:     func(text string) (game.Game, error) { return connect4.Parse(text) },
	SideNames: connect4.SideNames(),
	Describe:  describe,
	Board:     boardOf(usualSize),
	Players: []games.Level{
		{ID: "easy", New: games.Unaided(bot.Easy)},
		{ID: "hard", New: games.Unaided(bot.Hard)},
		{ID: "expert", New: games.Unaided(bot.Expert), Searches: true, Deepens: true},
		{ID: "perfect", New: perfect, Searches: true},
	},
	Ladder:      games.Ladder(bot.Rungs, bot.UnaidedRungs, true, bot.Rung),
	RatingsFile: ratings,
	NewSolver:   newSolver,
	Score:       score,
	Label:       label,
	Paths:       paths,
	Size:        notation.Size{Columns: connect4.Columns, Rows: connect4.Rows, Line: 4},
	Data:        []string{"connect4/book/book.bin", puzzlesPath},
	Phases:      []games.Phase{{Name: "opening", From: 1}, {Name: "middle game", From: 15}, {Name: "endgame", From: 29}},
	Fair:        &games.Fair{FewestPlies: 6, MostPlies: 10, Board: leastImage}, // as far as the book goes
	Lessons:     study.Course(lessons),
	Training:    &trainer.Source{Stem: "4", Lines: modelLines},
	Sampling:    sampling,
	Puzzles: &study.Source{
		File:     puzzles,
		Levels:   []string{"easy", "hard", "hard", "expert"},
		FirstPly: 14, // from here on the solver is quick even without its book
		Board:    leastImage,
	},
}

func position(g game.Game) connect4.Position { return g.(connect4.Game).Position() }

func perfect(exact game.Analyzer, seed uint64) game.Player {
	return bot.Perfect(exact.(*solver.Solver), seed)
}

// quickDepth is a count of paths that takes some microseconds.
const quickDepth = 5

func paths(ctx context.Context, g game.Game, depth int) uint64 {
	if depth == 0 {
		return 1
	}
	if g.Result() != game.Ongoing {
		return 0
	}
	return pathsFrom(ctx, position(g), depth)
}

func pathsFrom(ctx context.Context, p connect4.Position, depth int) (paths uint64) {
	if depth > quickDepth && ctx.Err() != nil {
		return 0
	}
	for column := range connect4.Column(connect4.Columns) {
		switch {
		case !p.CanPlay(column):
		case depth == 1:
			paths++
		case !p.Wins(column):
			paths += pathsFrom(ctx, p.Play(column), depth-1)
		}
	}
	return paths
}
