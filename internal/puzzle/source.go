package puzzle

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// source is what finding puzzles needs to know about one game.
type source struct {
	// levels play the games that puzzles are taken from.
	levels []string
	// firstPly is the number of moves before the earliest puzzle.
	firstPly int
	// board returns the same text for positions that are alike by symmetry.
	// Ids are made of it, so it must never change.
	board func(g game.Game) string
	// threatens reports whether the side that has just moved could win at once.
	threatens func(g game.Game) bool
}

var sources = map[string]source{
	connect4.ID: {
		levels: []string{"easy", "hard", "hard", "expert"},
		// From here on the solver is quick even without its book.
		firstPly: 14,
		board: func(g game.Game) string {
			p := g.(connect4.Game).Position()
			return min(p.String(), p.Mirror().String())
		},
		threatens: func(g game.Game) bool {
			threats := g.(connect4.Game).Position().Threats(g.Turn().Other())
			return slices.ContainsFunc(threats, func(t connect4.Threat) bool { return t.Playable })
		},
	},
	simpei.ID: {
		levels:   []string{"1", "2", "3", "4", "4"},
		firstPly: 3,
		// The side to move comes first, so an exchange of colours is a symmetry too.
		board: func(g game.Game) string {
			p := g.(simpei.Game).Position()
			var images []string
			for s := range simpei.Symmetries {
				images = append(images, s.Points(p.Pieces(p.Turn())).String()+"/"+s.Points(p.Pieces(p.Turn().Other())).String())
			}
			return slices.Min(images)
		},
		threatens: func(g game.Game) bool { return g.(simpei.Game).Position().Wins(g.Turn().Other()) != 0 },
	},
}

// idOf returns the id of the puzzle at g: 40 bits of a hash of its board.
func idOf(g game.Game) string {
	sum := sha256.Sum256([]byte(sources[g.ID()].board(g)))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5]))
}
