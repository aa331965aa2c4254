package catalog

import (
	"context"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

func newConnect4(exact *solver.Solver) *Game {
	return &Game{
		ID:       connect4.ID,
		Name:     "Four in a Row",
		start:    connect4.New(),
		sides:    [2]color{blue, red},
		rules:    connect4Rules{},
		solution: connect4Solution{exact},
		levels: []level{
			{id: "easy", new: bot.Easy},
			{id: "hard", new: bot.Hard},
			{id: "expert", new: bot.Expert, searches: true},
			{id: "perfect", new: func(seed uint64) game.Player { return bot.Perfect(exact, seed) }, searches: true},
			{id: "random", new: match.Random, unlisted: true},
		},
	}
}

type connect4Rules struct{}

func (connect4Rules) parse(text string) (game.Game, error) { return connect4.Parse(text) }

func (connect4Rules) describe(g game.Game, view *View) {
	played := g.(connect4.Game)
	position := played.Position()
	view.Setup = played.Setup()
	view.Winning = names(position.Winning())
	if last, ok := played.Last(); ok {
		view.Last.To = last.String()
	}
	view.Options = slices.Grow(view.Options, len(view.Legal))
	for column := range connect4.Column(connect4.Columns) {
		height := position.Height(column)
		for row := range height {
			cell := connect4.CellAt(column, row)
			view.Pieces[cell.String()], _ = position.At(cell)
		}
		if view.Result == game.Ongoing && position.CanPlay(column) {
			view.Options = append(view.Options, Option{Move: column.String(), To: connect4.CellAt(column, height).String()})
		}
	}
	if view.Result == game.Drawn {
		view.Ending = EndingFullBoard
	}
	if view.Result != game.Ongoing {
		return
	}
	for _, side := range bothSides {
		for _, threat := range position.Threats(side) {
			view.Threats = append(view.Threats, Threat{
				Side: side, Cell: threat.Cell.String(), Cells: names(threat.Discs),
				Row: threat.Cell.Row() + 1, Playable: &threat.Playable,
			})
		}
	}
}

func (connect4Rules) draw(view View, p painter) string {
	var board strings.Builder
	edge := p.paint(sgrFaint, "|")
	for row := connect4.Rows - 1; row >= 0; row-- {
		board.WriteString(edge)
		for column := range connect4.Column(connect4.Columns) {
			board.WriteString(p.cell(view, connect4.CellAt(column, row).String(), "."))
		}
		board.WriteString(edge + "\n")
	}
	for column := range connect4.Column(connect4.Columns) {
		board.WriteString("  " + column.String())
	}
	return board.String() + "\n"
}

func (connect4Rules) perft(ctx context.Context, g game.Game, depth int) uint64 {
	if depth == 0 {
		return 1
	}
	if g.Result() != game.Ongoing {
		return 0
	}
	return connect4Paths(ctx, g.(connect4.Game).Position(), depth)
}

func connect4Paths(ctx context.Context, p connect4.Position, depth int) (paths uint64) {
	const quickDepth = 5 // some microseconds of work
	if depth > quickDepth && ctx.Err() != nil {
		return 0
	}
	for column := range connect4.Column(connect4.Columns) {
		switch {
		case !p.CanPlay(column):
		case depth == 1:
			paths++
		case !p.Wins(column):
			paths += connect4Paths(ctx, p.Play(column), depth-1)
		}
	}
	return paths
}
