package catalog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/bot"
	"github.com/inarow/inarow/simpei/solver"
)

func newSimpei() *Game {
	table := solver.New()
	return &Game{
		ID:       simpei.ID,
		Name:     "Simpei",
		start:    simpei.New(),
		sides:    [2]color{red, blue},
		rules:    simpeiRules{},
		solution: tabled{table},
		levels: []level{
			{id: "1", new: bot.Level1},
			{id: "2", new: bot.Level2},
			{id: "3", new: bot.Level3},
			{id: "4", new: bot.Level4},
			{id: "perfect", new: func(seed uint64) game.Player { return bot.Perfect(table, seed) }},
			{id: "random", new: match.Random, unlisted: true},
		},
	}
}

type simpeiRules struct{}

func (simpeiRules) parse(text string) (game.Game, error) { return simpei.Parse(text) }

func (simpeiRules) recordReader() func(string) Record {
	return func(line string) Record { return Record{Position: line} }
}

func (simpeiRules) perft(ctx context.Context, g game.Game, depth int) uint64 {
	paths, _ := g.(simpei.Game).Position().Perft(ctx, depth) // the caller checks ctx
	return paths
}

func (simpeiRules) describe(g game.Game, view *View) {
	played := g.(simpei.Game)
	position := played.Position()
	view.Setup = played.Setup()
	view.Ending = Ending(played.Ending())
	view.Winning = position.Winning().Names()
	for _, side := range bothSides {
		view.Hand = append(view.Hand, position.InHand(side))
		for point := range position.Pieces(side).All() {
			view.Pieces[point.String()] = side
		}
	}
	if last, ok := played.Last(); ok {
		view.Last.From, view.Last.To, view.Last.Flings = last.From.String(), last.To.String(), []Fling{}
		for _, fling := range last.Flings() {
			view.Last.Flings = append(view.Last.Flings, Fling{From: fling.From.String(), To: fling.To.String()})
		}
	}
	for _, note := range played.Notes() {
		view.Notes = append(view.Notes, Note{Code: string(note.Code), Side: note.Side, Cells: note.Points.Names()})
	}
	if view.Result != game.Ongoing {
		return
	}
	options := position.Options()
	view.Options = slices.Grow(view.Options, len(options))
	for _, option := range options {
		view.Options = append(view.Options, Option{
			Move: option.String(), From: option.From.String(), To: option.To.String(),
			Caught: option.Caught.Names(), Landings: option.Landings.Names(),
		})
	}
	for _, side := range bothSides {
		for _, reach := range position.Reaches(side) {
			for point := range reach.Wins.All() {
				view.Threats = append(view.Threats, Threat{Side: side, Cell: point.String(), Cells: reach.Pieces.Names()})
			}
		}
	}
}

// simpeiRows are the points from the top, the two worlds in turn.
var simpeiRows = [...]string{"BCDE", "RST", "FGHI", "UVW", "JKLM", "XYZ", "NOPQ"}

// draw puts the points' letters beside the board, since on it they could be
// taken for pieces.
func (simpeiRules) draw(view View, p painter) string {
	var board strings.Builder
	for i, row := range simpeiRows {
		edge, empty, between, indent := "", "+", "---", ""
		if lowerWorld := i%2 == 1; lowerWorld {
			edge, empty, between, indent = " | ", ".", " | ", "  "
		}
		points := strings.Split(row, "")
		cells := make([]string, len(points))
		for j, point := range points {
			cells[j] = p.cell(view, point, empty)
		}
		edge = p.paint(sgrFaint, edge)
		fmt.Fprint(&board, edge, strings.Join(cells, p.paint(sgrFaint, between)), edge,
			"    ", indent, p.paint(sgrFaint, strings.Join(points, "   ")), "\n")
	}
	if view.Hand[0]+view.Hand[1] > 0 {
		fmt.Fprintf(&board, "In hand: %s %d, %s %d\n", p.sides[0].name, view.Hand[0], p.sides[1].name, view.Hand[1])
	}
	return board.String()
}
