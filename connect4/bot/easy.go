package bot

import (
	"context"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
)

// nearCentre puts four drops in five in the three middle columns.
var nearCentre = odds{1, 4, 12, 16, 12, 4, 1}

// Easy returns a player that doesn't search. It wins now if it can, otherwise
// blocks the opponent's win on the next move, and otherwise drops near the
// centre. It ignores limits.
func Easy(seed uint64) game.Player { return newLevel(seed, glance) }

func glance(_ context.Context, p connect4.Position, _ game.Limits) (finding, error) {
	mover, occupied := p.Bitboards()
	open := board.Playable(occupied)
	for _, urgent := range [...]uint64{open & board.Completions(mover), open & board.Completions(mover^occupied)} {
		if urgent != 0 {
			return finding{odds: among(urgent, evenOdds)}, nil
		}
	}
	return finding{odds: among(open, nearCentre)}, nil
}

var evenOdds = odds{1, 1, 1, 1, 1, 1, 1}

// among keeps the shares of the columns that hold one of cells.
func among(cells uint64, shares odds) odds {
	for c := range connect4.Column(connect4.Columns) {
		if cells&columnCells(c) == 0 {
			shares[c] = 0
		}
	}
	return shares
}
