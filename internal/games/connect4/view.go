package connect4

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// anyPosition returns the board of a game of any size, the usual one included.
func anyPosition(g game.Game) sized.Position {
	p, _ := sized.PositionOf(g)
	return p
}

// leastImage returns the picture of a game's board or of its mirror image, whichever
// sorts first.
func leastImage(g game.Game) string {
	picture := anyPosition(g).String()
	mirrored := []byte(picture)
	for row := range bytes.SplitSeq(mirrored, []byte("/")) {
		slices.Reverse(row)
	}
	return min(picture, string(mirrored))
}

func boardOf(size sized.Size) games.Board {
	rows := make([][]string, size.Rows)
	for y := range rows {
		for column := range size.Columns {
			rows[y] = append(rows[y], sized.Cell{Column: column, Row: size.Rows - 1 - y}.String())
		}
	}
	return games.Board{
		Rows:         rows,
		Gravity:      true,
		HowToMove:    fmt.Sprintf("Line up %s. Click a column, press 1 to %d, or use ← → and Enter.", strings.ToLower(lineWords[size.InARow]), size.Columns),
		ExampleMoves: "4",
	}
}

func describe(g game.Game, view *games.View) {
	p := anyPosition(g)
	view.Setup = g.(interface{ Setup() string }).Setup()
	view.Winning = names(p.Winning())
	view.Options = slices.Grow(view.Options, len(view.Legal))
	for column := range p.Size().Columns {
		move, landing := sized.Move(column), p.Landing(column)
		for row := range landing.Row {
			view.Pieces[sized.Cell{Column: column, Row: row}.String()], _ = p.At(column, row)
		}
		if view.Last != nil && view.Last.Move == move {
			view.Last.To = sized.Cell{Column: column, Row: landing.Row - 1}.String()
		}
		if view.Result == game.Ongoing && p.CanPlay(column) {
			view.Options = append(view.Options, games.Option{Move: move, To: landing.String()})
		}
	}
	if view.Result == game.Drawn {
		view.Ending = games.EndingFullBoard
	}
	if view.Result != game.Ongoing {
		return
	}
	for _, side := range games.Sides {
		for _, threat := range p.Threats(side) {
			view.Threats = append(view.Threats, games.Threat{
				Side: side, Cell: threat.Cell.String(), Cells: names(threat.Discs),
				Row: threat.Cell.Row + 1, Playable: &threat.Playable,
			})
		}
	}
}

// names returns the cells' names, and never nil.
func names(cells []sized.Cell) []string {
	list := make([]string, len(cells))
	for i, cell := range cells {
		list[i] = cell.String()
	}
	return list
}
