package connect4_test

import (
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

func TestPositionsPerPly(t *testing.T) {
	file, err := os.Open("testdata/positions-per-ply.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	const total, terminal, lastPly = 4, 5, 10
	layer := map[connect4.Position]struct{}{{}: {}}
	for ply := range lastPly + 1 {
		next, finished := map[connect4.Position]struct{}{}, 0
		for p := range layer {
			if p.Result() != game.Ongoing {
				finished++
				continue
			}
			for c := range connect4.Column(connect4.Columns) {
				if ply < lastPly && p.CanPlay(c) {
					next[p.Play(c)] = struct{}{}
				}
			}
		}
		row := rows[ply+1]
		equal(t, ply, []string{strconv.Itoa(len(layer)), strconv.Itoa(finished)}, []string{row[total], row[terminal]})
		layer = next
	}
}

func TestScoresAndValues(t *testing.T) {
	for _, c := range []struct {
		moves string
		score int
		value string
	}{
		{"", 1, "win 41"},
		{"", -1, "loss 42"},
		{"", 0, "draw"},
		{"4", -1, "loss 40"},
		{"1", 2, "win 39"},
		{"4455", 18, "win 3"},
		{"44553", -18, "loss 2"},
		{"445566", 18, "win 1"},
		{"4757727223235", -4, "loss 22"},
		{"21113141657234567765432765432234567765432", 1, "win 1"},
	} {
		p := mustParse(t, c.moves).Position()
		value := connect4.Value(p, c.score)
		equal(t, c, value.String(), c.value)
		equal(t, c, connect4.Score(p, value), c.score)
	}
}

func TestNoColumnBeyondTheBoardIsPlayable(t *testing.T) {
	for c := connect4.Columns; c < 256; c++ {
		equal(t, c, connect4.Position{}.CanPlay(connect4.Column(c)), false)
	}
}

func countPaths(p connect4.Position, depth int) (paths int) {
	if depth == 0 {
		return 1
	}
	if p.Result() != game.Ongoing {
		return 0
	}
	for c := range connect4.Column(connect4.Columns) {
		if p.CanPlay(c) {
			paths += countPaths(p.Play(c), depth-1)
		}
	}
	return paths
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	paths := 0
	equal(t, "allocations", testing.AllocsPerRun(1, func() { paths = countPaths(connect4.Position{}, 4) }), 0)
	equal(t, "paths", paths, 7*7*7*7)
}

func BenchmarkMoveGeneration(b *testing.B) {
	b.ReportAllocs()
	paths := 0
	for b.Loop() {
		paths += countPaths(connect4.Position{}, 7)
	}
	b.ReportMetric(float64(paths)/b.Elapsed().Seconds(), "paths/s")
}
