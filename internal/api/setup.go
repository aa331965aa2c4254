package api

import (
	"context"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// setupRequest is pieces that someone has put on a board, in any order.
type setupRequest struct {
	kind   *games.Kind
	pieces map[string]game.Side
	turn   game.Side
}

func readSetup(p *params) setupRequest {
	r := setupRequest{readKind(p), map[string]game.Side{}, game.Side(p.number("turn", 1, 1, 2))}
	cells := slices.Concat(r.kind.Board.Rows...)
	for side, name := range map[game.Side]string{game.First: "x", game.Second: "o"} {
		for cell := range strings.FieldsFuncSeq(p.text(name), func(r rune) bool { return r == ' ' || r == ',' }) {
			at := slices.IndexFunc(cells, func(known string) bool { return strings.EqualFold(known, cell) })
			p.need(at >= 0 && r.pieces[cells[at]] == 0, name, "names of cells, each of which is given once")
			r.pieces[cells[max(at, 0)]] = side
		}
	}
	return r
}

// diagnosis is a position that has been set up, or what is still wrong with it.
type diagnosis struct {
	games.Setup
	Order       string `json:"order,omitempty"`
	Unreachable bool   `json:"unreachable,omitempty"`
}

func diagnose(_ context.Context, r setupRequest) (diagnosis, error) {
	setup, g := r.kind.SetUp(r.pieces, r.turn)
	d := diagnosis{Setup: setup}
	if g != nil {
		d.Order, d.Unreachable = orderOf(r.kind, g)
	}
	return d, nil
}
