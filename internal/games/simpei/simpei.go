// Package simpei describes Simpei to the rest of the program.
package simpei

import (
	"context"
	_ "embed"
	"slices"
	"strconv"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/shipped"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/internal/trainer"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/bot"
	"github.com/inarow/inarow/simpei/solver"
)

const puzzlesPath = "internal/games/simpei/puzzles.txt"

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
	ID:        simpei.ID,
	Name:      "Simpei",
	Start:     simpei.New(),
	Parse:     func(text string) (game.Game, error) { return simpei.Parse(text) },
	SideNames: simpei.SideNames(),
	Describe:  describe,
	Board: games.Board{
		Rows:         study.Lists("B C D E", "R S T", "F G H I", "U V W", "J K L M", "X Y Z", "N O P Q"),
		HowToMove:    "Line up exactly three in one world. Enclose a piece to fling it. Click a point, type its letter, or use the arrows and Enter.",
		ExampleMoves: "L, L-V, or G(L>E) with a fling",
		Notes: map[string]string{
			"four":           "%s has four in a line (%s), but only exactly three wins.",
			"bad_three":      "%s's three (%s) was made by a fling, so it doesn't win. A piece must slide out and back in.",
			"leftover_three": "%s's three (%s) is left over from a four, so it doesn't win.",
			"pass":           "%s's pieces (%s) can't slide, so the turn passes.",
		},
	},
	Players: []games.Level{
		{ID: "1", New: games.Unaided(bot.Level1)},
		{ID: "2", New: games.Unaided(bot.Level2)},
		{ID: "3", New: games.Unaided(bot.Level3)},
		{ID: "4", New: games.Unaided(bot.Level4)},
		{ID: "perfect", New: perfect},
	},
	Ladder:      games.Ladder(bot.Rungs, bot.UnaidedRungs, false, bot.Rung),
	RatingsFile: ratings,
	NewSolver:   func(games.Options) (games.Solver, error) { return games.Solver{Analyzer: solver.New()}, nil },
	Arrange:     arrange,
	Paths:       paths,
	Data:        []string{"simpei/solver/table.bin", puzzlesPath},
	Phases:      []games.Phase{{Name: "early placing", From: 1}, {Name: "late placing", From: 5}, {Name: "sliding", From: 9}},
	Fair:        &games.Fair{FewestPlies: 5, MostPlies: 8, Board: leastImage},
	Lessons:     study.Course(lessons),
	Puzzles:     &study.Source{File: puzzles, Levels: []string{"1", "2", "3", "4", "4"}, FirstPly: 3, Board: leastImage},
	Training:    &trainer.Source{Stem: "L M", Lines: modelLines, Forcing: true},
	Sampling:    sampling,
}

func perfect(exact game.Analyzer, seed uint64) game.Player {
	return bot.Perfect(exact.(*solver.Solver), seed)
}

func arrange(pieces map[string]game.Side, turn game.Side) string {
	var points [3]string
	for point, side := range pieces {
		points[side] += point
	}
	return points[game.First] + "/" + points[game.Second] + "/" + strconv.Itoa(int(turn))
}

func paths(ctx context.Context, g game.Game, depth int) uint64 {
	count, _ := g.(simpei.Game).Position().Perft(ctx, depth) // the caller checks ctx
	return count
}

// leastImage puts the side to move first, so an exchange of colours is a symmetry too.
func leastImage(g game.Game) string {
	p := g.(simpei.Game).Position()
	var images []string
	for s := range simpei.Symmetries {
		images = append(images, s.Points(p.Pieces(p.Turn())).String()+"/"+s.Points(p.Pieces(p.Turn().Other())).String())
	}
	return slices.Min(images)
}

func describe(g game.Game, view *games.View) {
	played := g.(simpei.Game)
	position := played.Position()
	view.Setup = played.Setup()
	view.Ending = games.Ending(played.Ending())
	view.Opening = openingOf(played)
	view.Winning = position.Winning().Names()
	for _, side := range games.Sides {
		view.Hand = append(view.Hand, position.InHand(side))
		for point := range position.Pieces(side).All() {
			view.Pieces[point.String()] = side
		}
	}
	if last, ok := played.Last(); ok {
		view.Last.From, view.Last.To, view.Last.Flings = last.From.String(), last.To.String(), []games.Fling{}
		for _, fling := range last.Flings() {
			view.Last.Flings = append(view.Last.Flings, games.Fling{From: fling.From.String(), To: fling.To.String()})
		}
	}
	for _, note := range played.Notes() {
		view.Notes = append(view.Notes, games.Note{Code: string(note.Code), Side: note.Side, Cells: note.Points.Names()})
	}
	if view.Result != game.Ongoing {
		return
	}
	options := position.Options()
	view.Options = slices.Grow(view.Options, len(options))
	for _, option := range options {
		view.Options = append(view.Options, games.Option{
			Move: option.String(), From: option.From.String(), To: option.To.String(),
			Caught: option.Caught.Names(), Landings: option.Landings.Names(),
		})
	}
	for _, side := range games.Sides {
		for _, reach := range position.Reaches(side) {
			for point := range reach.Wins.All() {
				view.Threats = append(view.Threats, games.Threat{Side: side, Cell: point.String(), Cells: reach.Pieces.Names()})
			}
		}
	}
}
