// Package plan finds Four in a Row strategies that a person can follow with no
// search. They are of the kind that the solver's proofs use, but are about the
// outcome alone, and are chosen for being short instead of quick to find.
//
// A plan is held by the side that has just moved. At each turn the holder does
// the first of these that applies: win; answer one cell of a pair with the
// other; answer on top; play anywhere. It never plays under a cell that a
// [Rule] reserves.
//
// The opponent can't make four, because each of its open lines has a [Stop]. No
// cell serves two rules, so a move never calls for two answers.
//
// That leaves zugzwang: the holder is to move, and every playable cell is under
// a reserved one. What is left of a column is then an even number of cells if
// its reserved cell is on an even row, and an odd number if not. The first
// player always moves with an even number of cells left, and the second with
// an odd number. So the holder is safe if the odd columns can never add up to
// its own parity:
//
//   - An odd threat stays to the end, since playing under it loses. The first
//     player needs one, and the second none or two.
//   - Even claims then change nothing, and nor does a high pair, whose two odd
//     columns are released together.
//   - A first player with no odd threat can afford one odd claim, and no other.
//
// A holder that never runs out of moves gets every cell that it has claimed. If
// those complete a line of its own, the plan wins.
package plan

import (
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Type is a kind of rule, or of answer to a line or a move.
type Type string

// The rules.
const (
	// Claim reserves every second cell of a column.
	Claim Type = "claim"
	// Threat is a claim whose highest cell completes four for the holder.
	Threat Type = "threat"
	// Pair is two playable cells, of which the holder gets one.
	Pair Type = "pair"
	// HighPair reserves two cells on odd rows, until the holder has one.
	HighPair Type = "high_pair"
)

// What stops a line with no rule of its own.
const (
	// OnTop answers the lower of two cells with the upper.
	OnTop Type = "on_top"
	// WinsFirst is a line of the holder's that would be complete earlier.
	WinsFirst Type = "wins_first"
)

// The moves that answer nothing.
const (
	Win  Type = "win"
	Free Type = "free"
)

// Rule is one thing that the holder must remember.
type Rule struct {
	Type  Type
	Cells Set
}

// Stop is why the opponent never completes Line.
type Stop struct {
	Line  Set
	By    Type
	Cells Set
	// Own is the holder's line, for WinsFirst.
	Own Set
}

// Plan is a strategy, and the board that it has reached.
type Plan struct {
	Holder game.Side
	Board  connect4.Position
	Rules  []Rule
	// Goals are the holder's lines that decide the game. A plan with none draws.
	Goals []Set
	// Stops has every line that is open to the opponent.
	Stops []Stop
	// last is the opponent's disc that the holder has yet to answer.
	last Set
}

// Outcome is the least that the plan gets.
func (p Plan) Outcome() game.Outcome {
	if len(p.Goals) > 0 {
		return game.Win
	}
	return game.Draw
}

// Cells returns the cells of the rules of some types.
func (p Plan) Cells(types ...Type) (cells Set) {
	for _, rule := range p.Rules {
		if slices.Contains(types, rule.Type) {
			cells |= rule.Cells
		}
	}
	return cells
}

// Avoid returns the empty cells that the holder must not play.
func (p Plan) Avoid() Set { return p.Cells(Claim, Threat, HighPair) >> 1 & Empty(p.Board) }

// TakesEvenRows reports whether a rule keeps the holder off just the empty cells
// on the odd rows of its column.
func (p Plan) TakesEvenRows(rule Rule) bool {
	return rule.Cells>>1 == rule.Cells.columns()&Empty(p.Board)&OddRows
}

// Answer returns the cells that the holder, who is to move, may play, and why.
func (p Plan) Answer() (Set, Type) {
	open := Playable(p.Board)
	var wins Set
	for _, cell := range open.List() {
		if p.Board.Wins(cell.Column()) {
			wins |= Of(cell)
		}
	}
	if wins != 0 {
		return wins, Win
	}
	onTop := p.last << 1 & open
	for _, rule := range p.Rules {
		if rule.Type == Pair && rule.Cells&p.last != 0 {
			return rule.Cells &^ p.last, Pair
		}
		if rule.Cells&onTop != 0 {
			if rule.Type == HighPair {
				return onTop, HighPair
			}
			return onTop, Claim
		}
	}
	if onTop&^p.Avoid() != 0 {
		return onTop, OnTop
	}
	return open &^ p.Avoid(), Free
}

// Play returns what is left of the plan after either side's move. The holder's
// must be one that [Plan.Answer] allows.
func (p Plan) Play(c connect4.Column) Plan {
	cell, byHolder := Of(connect4.CellAt(c, p.Board.Height(c))), p.Board.Turn() == p.Holder
	p.Board, p.last = p.Board.Play(c), cell
	p.Rules, p.Stops = slices.Clone(p.Rules), slices.Clone(p.Stops)
	if !byHolder {
		for i, stop := range p.Stops {
			if stop.Own&cell != 0 { // the answer on top lands in the line
				p.Stops[i] = Stop{Line: stop.Line, By: OnTop, Cells: cell | cell<<1}
			}
		}
		return p
	}
	for i, rule := range p.Rules {
		if p.Rules[i].Cells &^= cell; rule.Cells&cell != 0 && (rule.Type == Pair || rule.Type == HighPair) {
			p.Rules[i].Cells = 0
		}
	}
	p.Rules = slices.DeleteFunc(p.Rules, func(rule Rule) bool { return rule.Cells == 0 })
	p.Stops = slices.DeleteFunc(p.Stops, func(stop Stop) bool { return stop.Line&cell != 0 })
	for i := range p.Stops {
		p.Stops[i].Cells &^= cell
	}
	return p
}
