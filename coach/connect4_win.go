package coach

import (
	"slices"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// lastingPlies is how long before the finish a threat must be made to count as
// a reason of its own, and not as a step of the finish.
const lastingPlies = 4

// longestFilling bounds, in moves, a search that tries every defence.
const longestFilling = 6

func (connect4Expert) wins(_ *study, l line) []pattern {
	if len(l.moves) < 3 {
		return nil
	}
	found := finishPatterns(l)
	// The quickest win may take a short cut, and never use a stack that would do.
	if stack, ok := winningStack(l, found[len(found)-1].after); ok {
		found = slices.DeleteFunc(found, func(p pattern) bool { return p.after >= stack.after })
		found = append(found, stack)
	}
	return found
}

// winningStack finds the first stacked threats, made in fewer than before of
// l's moves, that win by themselves.
func winningStack(l line, before int) (pattern, bool) {
	for n := l.firstWinnersMove(); n < before; n += 2 {
		p := grid(l.games[n])
		winner := p.Turn().Other()
		for _, t := range p.Threats(winner) {
			if p.IsThreat(winner, above(t.Cell)) && fillingWins(p, t.Cell.Column, min(p.Size().Rows, longestFilling)) {
				stack := stackPattern(p, winner, t.Cell)
				stack.after = n
				return stack, true
			}
		}
	}
	return pattern{}, false
}

// fillingWins reports whether the side that has just moved wins within moves,
// against any defence, by doing nothing but block and play in column c.
func fillingWins(p sized.Position, c int, moves int) bool {
	for _, defence := range openColumns(p) {
		if p.Wins(defence) {
			return false
		}
		after := p.Play(defence)
		if slices.ContainsFunc(openColumns(after), after.Wins) {
			continue
		}
		next := c
		if blocks := playableThreats(after, p.Turn()); len(blocks) > 0 {
			next = blocks[0].Column
		}
		if moves == 1 || !after.CanPlay(next) || !fillingWins(after.Play(next), c, moves-1) {
			return false
		}
	}
	return p.Result() == game.Ongoing
}

func (connect4Expert) finish(g game.Game) []pattern {
	finish, _ := finishingThreats(grid(g))
	return []pattern{finish}
}

// finishingThreats names p, in which every move loses at once. The winner has two
// threats to play, or one with another above it, or none but one over every free cell.
func finishingThreats(p sized.Position) (pattern, []sized.Cell) {
	winner := p.Turn().Other()
	cells := playableThreats(p, winner)
	switch len(cells) {
	case 0:
		for _, c := range openColumns(p) {
			cells = append(cells, above(p.Landing(c)))
		}
		return threatPattern(CodeZugzwang, p, winner, cells...), cells
	case 1:
		return stackPattern(p, winner, cells[0]), append(cells, above(cells[0]))
	default:
		return threatPattern(CodeDoubleThreat, p, winner, cells...), cells
	}
}

// finishPatterns works back from the loser's last move in l. Only the threats of
// that finish have won the game, so only they are traced back to where they were made.
func finishPatterns(l line) []pattern {
	end := len(l.moves) - 2
	finish, cells := finishingThreats(grid(l.games[end]))
	winner := finish.side
	if finish.code == CodeStackedThreats || finish.code == CodeSevenTrap {
		end = max(madeAfter(l, winner, cells[0]), madeAfter(l, winner, cells[1]))
		finish = stackPattern(grid(l.games[end]), winner, cells[0])
	}
	finish.after = end
	oldest := slices.MinFunc(cells, func(a, b sized.Cell) int { return madeAfter(l, winner, a) - madeAfter(l, winner, b) })
	made := madeAfter(l, winner, oldest)
	if finish.code != CodeZugzwang && made > finish.after-lastingPlies {
		return []pattern{finish}
	}
	lasting := threatPattern(CodeLastingThreat, grid(l.games[made]), winner, oldest)
	lasting.after = made
	if hasOwnRows(grid(l.games[0])) && onOwnRow(winner, oldest) {
		lasting.code = CodeOwnParity
	}
	if made == finish.after {
		return []pattern{finish, lasting}
	}
	return []pattern{lasting, finish}
}

// madeAfter returns after how many of l's moves the winner has its threat on
// cell. One that was there all along counts from the winner's first move.
func madeAfter(l line, winner game.Side, cell sized.Cell) int {
	n := l.firstWinnersMove()
	for n+2 < len(l.moves) && !grid(l.games[n]).IsThreat(winner, cell) {
		n += 2
	}
	return n
}

// stackPattern marks side's threats on lower and on the cell above it.
func stackPattern(p sized.Position, side game.Side, lower sized.Cell) pattern {
	stack := threatPattern(CodeStackedThreats, p, side, lower, above(lower))
	// A 7 has its bar on the lower threat. Upside down it works alike.
	for _, ends := range [][2]sized.Cell{{lower, above(lower)}, {above(lower), lower}} {
		for _, bar := range completedLines(p, side, ends[0]) {
			for _, stem := range completedLines(p, side, ends[1]) {
				if isSeven(bar, stem, lower.Column) {
					stack.code, stack.lines = CodeSevenTrap, [][]string{cellNames(bar...), cellNames(stem...)}
					return stack
				}
			}
		}
	}
	return stack
}

// isSeven reports whether a row and a diagonal both end in column c, and cross
// in the disc that is the corner of the 7.
func isSeven(bar, stem []sized.Cell, c int) bool {
	endsInColumn := func(l []sized.Cell) bool { return (l[0].Column == c) != (l[len(l)-1].Column == c) }
	level := func(l []sized.Cell) bool { return l[0].Row == l[len(l)-1].Row }
	return level(bar) && !level(stem) && endsInColumn(bar) && endsInColumn(stem) &&
		slices.ContainsFunc(bar, func(cell sized.Cell) bool { return slices.Contains(stem, cell) })
}
