package connect4

import (
	"math"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/internal/games"
)

var sampling = &games.Sampling{
	Key:     leastImage,
	Levels:  []string{"rung-3", "rung-4", "rung-5", "rung-6"},
	Plies:   games.Plies{First: 8, Last: 30},
	LastPly: connect4.Columns*connect4.Rows - 1,
	Most:    mostOnUsualBoard,
}

func sizedSampling(size sized.Size) *games.Sampling {
	s := &games.Sampling{
		Key:     leastImage,
		Levels:  []string{"easy", "hard"},
		LastPly: size.Cells() - 1,
		Most:    func(plies games.Plies) (float64, float64) { return mostOnBoard(size.Columns, size.Rows, plies) },
	}
	switch {
	case size.InARow == 3: // such games are short
		s.Plies = games.Plies{First: 2, Last: 8}
	case isQuick(size):
		s.Plies = games.Plies{First: size.Cells() / 5, Last: size.Cells() * 5 / 7}
	}
	return s
}

// census has, for each early ply, Markus Böck's counts of unfinished and of drawn
// positions, and ours of the unfinished ones that are their own mirror image.
// Later plies have more positions than a data set can.
var census = [...]struct{ unfinished, drawn, symmetric float64 }{
	{1, 0, 1}, {7, 2, 1}, {49, 12, 1}, {238, 58, 4}, {1120, 200, 16}, {4263, 697, 25}, {16422, 1943, 40},
	{54131, 5944, 87}, {182383, 14676, 207}, {538774, 42896, 288}, {1618398, 97532, 530},
	{4295422, 255780, 752}, {11662778, 541825, 1694}, {28208475, 1286746, 1939}, {70087641, 2583292, 3617},
	{155565569, 5596074, 4525}, {355672570, 10681110, 9750}, {727586228, 21226658, 10162},
	{1534852224, 38582237, 18936}, {2897768365, 70754712, 20169},
}

func mostOnUsualBoard(plies games.Plies) (all, rarest float64) {
	if plies.Last >= len(census) {
		return mostOnBoard(connect4.Columns, connect4.Rows, plies)
	}
	for _, c := range census[plies.First : plies.Last+1] {
		all += (c.unfinished + c.symmetric) / 2
		rarest += math.Floor((c.drawn + min(c.drawn, c.symmetric)) / 2)
	}
	return all, rarest
}

// mostOnBoard counts every way to stack the discs, whether or not a game leads there.
func mostOnBoard(columns, rows int, plies games.Plies) (all, rarest float64) {
	whole, half, middle := stackings(columns, rows), stackings(columns/2, rows), stackings(columns%2, rows)
	for ply := plies.First; ply <= plies.Last; ply++ {
		symmetric := 0.0
		for pairs := range min(ply/2+1, len(half)) {
			if single := ply - 2*pairs; single < len(middle) {
				for theirs := range pairs + 1 {
					symmetric += half[pairs] * middle[single] * choose(pairs, theirs) * choose(single, ply/2-2*theirs)
				}
			}
		}
		keys := (whole[ply]*choose(ply, ply/2) + symmetric) / 2
		if all += keys; ply < columns*rows-1 { // who has the last move can't lose
			rarest += math.Floor(keys / 3)
		}
	}
	return all, rarest
}

// stackings counts, for each number of discs, the heights that the columns can have.
func stackings(columns, rows int) []float64 {
	ways := []float64{1}
	for range columns {
		next := make([]float64, len(ways)+rows)
		for discs, n := range ways {
			for height := range rows + 1 {
				next[discs+height] += n
			}
		}
		ways = next
	}
	return ways
}

func choose(n, k int) float64 {
	if k < 0 || k > n {
		return 0
	}
	ways := 1.0
	for i := range k {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}
