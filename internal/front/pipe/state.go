package pipe

import (
	"context"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// state is what an agent needs in order to move. Its body is the board.
type state struct {
	table
	Game   string      `json:"game"`
	Pos    string      `json:"pos"`
	Turn   game.Side   `json:"turn"`
	Result game.Result `json:"result"`
	Legal  []string    `json:"legal"`
	Last   string      `json:"last,omitempty"`
	// Line is the length of a winning line, in a game of falling discs.
	Line int `json:"line"`
}

// state describes a position, after the parameter "move" if there is one.
func (s Server) state(_ context.Context, r request) reply {
	kind, g, err := s.onePosition(r)
	if move, given := r.Params["move"]; given && err == nil {
		if move, err = kind.Parser().Move(g, move); err == nil {
			g, err = g.Play(move)
		}
	}
	if err != nil {
		return refusal(err)
	}
	names, shape := layout(kind)
	view, board := kind.View(g), make([]byte, len(names))
	fill(board, names, view)
	answer := state{shape, kind.ID, view.Pos, view.Turn, view.Result, view.Legal, "", kind.Size.Line}
	if view.Last != nil {
		answer.Last = view.Last.Move
	}
	return reply{Answer: answer, body: board}
}

// boards answers with each position's board.
func (s Server) boards(ctx context.Context, r request) reply {
	b, err := s.readBatch(r)
	if err != nil {
		return refusal(err)
	}
	names, shape := layout(b.kind)
	body := make([]byte, len(names)*b.count)
	if failure := s.each(ctx, b, func(i int, g game.Game) error {
		fill(body[len(names)*i:], names, b.kind.View(g))
		return nil
	}); failure.Problem != nil {
		return failure
	}
	return reply{Answer: shape, body: body}
}

// layout returns the names of the cells from the top left, and the shape of their
// array, which is flat unless the board is a grid.
func layout(kind *games.Kind) (names []string, shape table) {
	if names = slices.Concat(kind.Board.Rows...); kind.Size.Cells() == 0 {
		return names, table{[]int{len(names)}}
	}
	return names, table{[]int{kind.Size.Rows, kind.Size.Columns}}
}

// fill writes 1 for each piece of the side to move, and -1 for each of the other's.
func fill(board []byte, names []string, view games.View) {
	for i, name := range names {
		switch view.Pieces[name] {
		case view.Turn:
			board[i] = 1
		case view.Turn.Other():
			board[i] = 0xff
		}
	}
}

// level answers with a level's id. An environment would hide the refusal of its first move.
func (s Server) level(_ context.Context, r request) reply {
	kind, err := s.Games.Game(r.Params["game"])
	if err != nil {
		return refusal(err)
	}
	level, err := kind.Level(r.Params["level"])
	if err != nil {
		return refusal(err)
	}
	return reply{Answer: level.ID}
}
