package notation

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// mostDeadEnds bounds the search for an order. The standard board has fewer stacks
// than this, 7⁷, so there it never gives up.
const mostDeadEnds = 1 << 20

// Reach says whether play can lead to a board.
type Reach uint8

// Undecided is for a board so large that the search gave up.
const (
	Reachable Reach = iota
	Unreachable
	Undecided
)

// Order returns a game from the empty board that ends as g does, if g starts from a
// picture that some order of moves reaches.
//
// It takes discs off the top, the sides in turn. What is left is known by its
// columns' heights, so each set of heights is tried once. Only the first disc to go
// may be part of a line of four, and the rules say which can be that one.
func (p Parser) Order(g game.Game) (game.Game, Reach) {
	picture, moves, _ := strings.Cut(g.String(), " ")
	if p.Columns == 0 || !strings.Contains(picture, "/") {
		return g, Reachable
	}
	u := unstacker{Size: p.Size, picture: picture, heights: p.after(picture).heights}
	u.moves = make([]byte, strings.Count(picture, "x")+strings.Count(picture, "o"))
	u.mayEnd = func(column int) bool {
		if g.Prefix(0).Result() == game.Ongoing {
			return true
		}
		before := []byte(picture)
		before[u.top(column)] = '.'
		earlier, err := p.Rules(string(before))
		return err == nil && earlier.Result() == game.Ongoing
	}
	switch {
	case u.unstack(len(u.moves)):
		ordered, _ := p.Rules(string(u.moves) + moves) // every prefix is a position in play
		return ordered, Reachable
	case len(u.deadEnds) >= mostDeadEnds:
		return nil, Undecided
	}
	return nil, Unreachable
}

type unstacker struct {
	Size
	picture  string
	heights  [9]int
	moves    []byte
	mayEnd   func(column int) bool
	deadEnds map[uint64]bool
}

// top returns the index in the picture of a column's highest disc.
func (u *unstacker) top(column int) int { return (u.Rows-u.heights[column])*(u.Columns+1) + column }

func (u *unstacker) unstack(discs int) bool {
	if discs == 0 {
		return true
	}
	var key uint64
	for _, height := range u.heights {
		key = key<<4 | uint64(height)
	}
	if u.deadEnds[key] || len(u.deadEnds) >= mostDeadEnds {
		return false
	}
	var space [9]int
	for _, column := range u.candidates(space[:0], "ox"[discs%2]) {
		if discs == len(u.moves) && !u.mayEnd(column) {
			continue
		}
		u.moves[discs-1] = byte('1' + column)
		u.heights[column]--
		found := u.unstack(discs - 1)
		if u.heights[column]++; found {
			return true
		}
	}
	if u.deadEnds == nil {
		u.deadEnds = map[uint64]bool{}
	}
	u.deadEnds[key] = true
	return false
}

// candidates lists the columns with a side's disc on top. Taking high and outer discs
// first gives an order that starts in the centre, as games do.
func (u *unstacker) candidates(columns []int, side byte) []int {
	for column := range u.Columns {
		if u.heights[column] > 0 && u.picture[u.top(column)] == side {
			columns = append(columns, column)
		}
	}
	lateness := func(column int) int { return 2*u.heights[column] + max(2*column-u.Columns+1, u.Columns-1-2*column) }
	slices.SortStableFunc(columns, func(a, b int) int { return lateness(b) - lateness(a) })
	return columns
}
