package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
)

var allLines = connect4.Lines()

// plainScore is the scoring, line by line, for the side that the bot plays.
func plainScore(p connect4.Position, bot game.Side, grain int) (score int) {
	for _, line := range allLines {
		var discs [3]int
		for _, cell := range line {
			side, _ := p.At(cell)
			discs[side]++
		}
		if own, other := discs[bot], discs[bot.Other()]; own == 0 || other == 0 {
			score += ownLine[own] - theirLine[other]
		}
	}
	return grain * int(math.Round(float64(score)/float64(grain)))
}

// minimax has no short cut but a memory of the positions that it has scored.
type minimax struct {
	bot    game.Side
	grain  int
	scores map[connect4.Position]int
}

// score is for the side to move.
func (m minimax) score(p connect4.Position, depth int) int {
	switch result := p.Result(); {
	case result == game.Drawn:
		return 0
	case result != game.Ongoing:
		return -(winScore - p.Plies())
	}
	score, known := m.scores[p]
	switch {
	case known:
	case depth > 0:
		_, score = m.bestMoves(p, depth)
	case p.Turn() == m.bot:
		score = plainScore(p, m.bot, m.grain)
	default:
		score = -plainScore(p, m.bot, m.grain)
	}
	m.scores[p] = score
	return score
}

func (m minimax) bestMoves(p connect4.Position, depth int) (best odds, score int) {
	score = -winScore
	for c := range connect4.Column(connect4.Columns) {
		if !p.CanPlay(c) {
			continue
		}
		value := -m.score(p.Play(c), depth-1)
		if value > score {
			best, score = odds{}, value
		}
		if value == score {
			best[c] = 1
		}
	}
	return best, score
}

func plainBestMoves(p connect4.Position, depth int) (odds, int) {
	return minimax{p.Turn(), int(grainAt(p.Plies())), map[connect4.Position]int{}}.bestMoves(p, depth)
}

// randomPosition plays at random for the given plies, but never makes four. With
// quiet set, it also never leaves a win on the move.
func randomPosition(dice *rand.Rand, plies int, quiet bool) connect4.Position {
	var p connect4.Position
	for stuck := 0; p.Plies() < plies; stuck++ {
		c := connect4.Column(dice.IntN(connect4.Columns))
		switch {
		case stuck > 30:
			p, stuck = connect4.Position{}, 0
		case p.CanPlay(c) && !p.Wins(c) && (!quiet || winningMoves(p.Play(c)) == odds{}):
			p, stuck = p.Play(c), 0
		}
	}
	return p
}

func winningMoves(p connect4.Position) (wins odds) {
	for c := range connect4.Column(connect4.Columns) {
		if p.Wins(c) {
			wins[c] = 1
		}
	}
	return wins
}

func TestHardFindsTheBestMovesOfPlainMinimaxAtSixPlies(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for i := range 84 {
		p := randomPosition(dice, i%board.Cells, i >= board.Cells)
		want, _ := plainBestMoves(p, 6)
		if got, _ := searchSix(t.Context(), p, game.Limits{Depth: 2}); got.odds != want {
			t.Fatalf("%s: got %v, want %v", p, got.odds, want)
		}
	}
}

func TestExpertFindsTheBestMovesOfPlainMinimaxAtEveryDepth(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	for i := range 252 {
		plies := i % board.Cells
		depth := 1 + dice.IntN(6+plies*plies/100)
		p := randomPosition(dice, plies, i%4 != 0)
		want, wantScore := plainBestMoves(p, depth)
		if got := deepen(context.Background(), p, game.Limits{Depth: depth}); got.odds != want {
			t.Fatalf("%s to depth %d: got %v, want %v", p, depth, got.odds, want)
		}
		var s searcher
		s.begin(p)
		if _, score := s.bestMoves(min(depth, board.Cells-plies), 0, dice.IntN(200)-100); score != wantScore {
			t.Fatalf("%s to depth %d: score %d, want %d", p, depth, score, wantScore)
		}
	}
}
