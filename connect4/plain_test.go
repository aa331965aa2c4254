package connect4_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// plainBoard is the rules written the slow, obvious way.
type plainBoard map[string]game.Side

func cellName(column, row int) string { return fmt.Sprintf("%c%d", 'a'+column, row+1) }

func plainLines() (lines [][]string) {
	for column := range 7 {
		for row := range 6 {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				if lastRow := row + 3*d[1]; column+3*d[0] > 6 || lastRow < 0 || lastRow > 5 {
					continue
				}
				var line []string
				for i := range 4 {
					line = append(line, cellName(column+i*d[0], row+i*d[1]))
				}
				lines = append(lines, line)
			}
		}
	}
	return lines
}

var allPlainLines = plainLines()

// landing returns where a disc lands in column, or "" if it is full.
func (b plainBoard) landing(column int) string {
	for row := range 6 {
		if b[cellName(column, row)] == 0 {
			return cellName(column, row)
		}
	}
	return ""
}

// fours returns the cells of side's lines, counting extra as side's too.
func (b plainBoard) fours(side game.Side, extra string) []string {
	cells := map[string]bool{}
	for _, line := range allPlainLines {
		if extra != "" && !slices.Contains(line, extra) {
			continue
		}
		if !slices.ContainsFunc(line, func(cell string) bool { return b[cell] != side && cell != extra }) {
			for _, cell := range line {
				cells[cell] = true
			}
		}
	}
	delete(cells, extra)
	return slices.Sorted(maps.Keys(cells))
}

func (b plainBoard) threats(side game.Side) (threats []string) {
	for column := range 7 {
		for row := range 6 {
			if cell := cellName(column, row); b[cell] == 0 && b.fours(side, cell) != nil {
				threats = append(threats, fmt.Sprint(cell, b.fours(side, cell), b.landing(column) == cell))
			}
		}
	}
	return threats
}

func names(cells []connect4.Cell) (list []string) {
	for _, cell := range cells {
		list = append(list, cell.String())
	}
	return list
}

func equal[T any](t *testing.T, what any, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%v: got %v, want %v", what, got, want)
	}
}

func TestLinesAgreeWithPlainOnes(t *testing.T) {
	var got [][]string
	touching := map[connect4.Column]int{}
	for _, line := range connect4.Lines() {
		got = append(got, names(line[:]))
		for c := line[0].Column(); c <= line[3].Column(); c++ {
			touching[c]++
		}
	}
	want := plainLines()
	slices.SortFunc(got, slices.Compare)
	slices.SortFunc(want, slices.Compare)
	equal(t, "lines", got, want)
	equal(t, "all, centre and edge lines", []int{len(got), touching[3], touching[0]}, []int{69, 51, 15})
}

func TestRandomGamesAgreeWithPlainRules(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		g, board, image := connect4.New(), plainBoard{}, connect4.Position{}
		for side := game.First; g.Result() == game.Ongoing; side = side.Other() {
			compareOptions(t, g, board, side)
			legal := g.Legal()
			c := connect4.Column(legal[dice.IntN(len(legal))][0] - '1')
			landing := board.landing(int(c))
			board[landing] = side
			g, _ = g.Drop(c)
			image = image.Play(6 - c)

			last, _ := g.Last()
			equal(t, g, last.String(), landing)
			equal(t, g, g.Position().Mirror(), image)
			equal(t, g, names(g.Position().Winning()), board.fours(side, ""))
			want := game.Ongoing
			if board.fours(side, "") != nil {
				want = game.WonBy(side)
			} else if len(board) == 42 {
				want = game.Drawn
			}
			equal(t, g, g.Result(), want)
		}
		equal(t, g, g.Legal(), []string{})
	}
}

func compareOptions(t *testing.T, g connect4.Game, board plainBoard, side game.Side) {
	t.Helper()
	p := g.Position()
	equal(t, g, g.Turn(), side)
	var legal []string
	for c := range connect4.Column(7) {
		landing := board.landing(int(c))
		if landing != "" {
			legal = append(legal, c.String())
		}
		equal(t, g, p.Wins(c), landing != "" && board.fours(side, landing) != nil)
		for row := range 6 {
			owner, _ := p.At(connect4.CellAt(c, row))
			equal(t, g, owner, board[cellName(int(c), row)])
		}
	}
	equal(t, g, g.Legal(), legal)
	for _, owner := range []game.Side{game.First, game.Second} {
		var threats []string
		for _, threat := range p.Threats(owner) {
			threats = append(threats, fmt.Sprint(threat.Cell.String(), names(threat.Discs), threat.Playable))
		}
		equal(t, g, threats, board.threats(owner))
	}
}
