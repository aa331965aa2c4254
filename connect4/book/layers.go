package book

import (
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// layers lists, for each number of discs up to plies, the unfinished positions
// that games reach, one of each mirror pair. The order is depth first, so that
// neighbours in a list share most of their discs, and of their search.
func (x *index) layers(plies int) [][]connect4.Position {
	layers := make([][]connect4.Position, plies+1)
	seen := make([]bool, x.layerStart[plies+1])
	var visit func(connect4.Position)
	visit = func(p connect4.Position) {
		place := x.place(p)
		if seen[place] {
			return
		}
		seen[place] = true
		layers[p.Plies()] = append(layers[p.Plies()], p)
		for column := range connect4.Column(columns) {
			if p.Plies() < plies && p.CanPlay(column) && !p.Wins(column) {
				visit(p.Play(column))
			}
		}
	}
	visit(connect4.Position{})
	return layers
}

// minimax returns the score of p from the scores of its successors.
func minimax(p connect4.Position, scoreOf func(connect4.Position) (int, error)) (int, error) {
	best := -scoreOffset
	for column := range connect4.Column(columns) {
		if !p.CanPlay(column) {
			continue
		}
		if p.Wins(column) {
			return connect4.Score(p, game.Value{Outcome: game.Win, Plies: 1}), nil
		}
		score, err := scoreOf(p.Play(column))
		if err != nil {
			return 0, err
		}
		best = max(best, -score)
	}
	return best, nil
}
