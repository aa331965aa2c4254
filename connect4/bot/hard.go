package bot

import (
	"context"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
)

const hardDepth = 6

// Hard returns a player that searches exactly 6 plies with alpha-beta, and
// scores what it finds there over all 69 lines. It ignores limits.
func Hard(seed uint64) game.Player { return newLevel(seed, searchSix) }

func searchSix(_ context.Context, p connect4.Position, _ game.Limits) (finding, error) {
	var s searcher
	s.begin(p)
	depth := min(hardDepth, board.Cells-p.Plies())
	best, _ := s.bestMoves(depth, centre, 0)
	return finding{odds: best, depth: depth, nodes: s.nodes}, nil
}
