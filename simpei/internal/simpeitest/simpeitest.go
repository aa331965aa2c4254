// Package simpeitest holds what the tests of Simpei's packages share.
package simpeitest

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// Parse returns the game that text describes, or fails the test.
func Parse(tb testing.TB, text string) simpei.Game {
	tb.Helper()
	g, err := simpei.Parse(text)
	if err != nil {
		tb.Fatalf("Parse(%q): %v", text, err)
	}
	return g
}

// Rows returns the fields of each line of a tab-separated file, without its comments.
func Rows(tb testing.TB, path string) [][]string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", path)
	}
	return rows
}

// Positions returns n seeded set-ups with pieces strewn at random. Half have
// all eight pieces, and the rest from three to seven.
func Positions(seed uint64, n int) []simpei.Position {
	random := rand.New(rand.NewPCG(seed, 0))
	points := slices.Collect(simpei.AllPoints.All())
	positions := make([]simpei.Position, n)
	for i := range positions {
		random.Shuffle(len(points), func(a, b int) { points[a], points[b] = points[b], points[a] })
		pieces := min(3+random.IntN(10), 8)
		turn := game.First + game.Side(pieces%2)
		if pieces == 8 {
			turn += game.Side(random.IntN(2))
		}
		firsts := (pieces + 1) / 2
		p, err := simpei.NewPosition(simpei.PointsOf(points[:firsts]...), simpei.PointsOf(points[firsts:pieces]...), turn)
		if err != nil {
			panic(err)
		}
		positions[i] = p
	}
	return positions
}
