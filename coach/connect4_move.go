package coach

import (
	"slices"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// openingShare is the part of the board, one in so many cells, until whose filling
// nearness to the centre is a reason. Later it is chance whether the right move is
// a central one.
const openingShare = 3

// drop is a Four in a Row move on trial.
type drop struct {
	*trial
	// board is the position before the move, and cell is where the disc lands.
	board sized.Position
	cell  sized.Cell
}

func dropOf(t *trial) drop {
	p := grid(t.before)
	return drop{t, p, p.Landing(columnOf(t.Move))}
}

func (connect4Expert) direct(t *trial) []finding {
	d := dropOf(t)
	if found := d.urgent(); len(found) > 0 {
		return found
	}
	switch {
	case t.Verdict == Best:
		return d.centre()
	case t.Verdict.changesOutcome():
		return slices.Concat(d.wastedThreat(), d.wrongParity(), d.leftCentre(), d.onlyReply())
	default:
		return nil
	}
}

func (connect4Expert) urgent(t *trial) []finding { return dropOf(t).urgent() }

// urgent returns the reasons that have to do with a win on this move or the next.
func (d drop) urgent() []finding {
	opponent := d.Side.Other()
	if d.Value == winNow {
		return []finding{d.itself(threatPattern(CodeWin, d.board, d.Side, d.cell), obvious)}
	}
	var found []finding
	if d.BestValue == winNow {
		win := threatPattern(CodeWin, d.board, d.Side, d.betterCell())
		win.after = 1
		found = append(found, finding{d.better.reason(ByBetter, win), obvious})
	}
	switch {
	case d.defends():
		found = append(found, d.itself(threatPattern(CodeBlock, d.board, opponent, d.cell), evident))
	case d.losesAtOnce():
		code, cell := CodeMissedBlock, d.replyCell()
		if cell == above(d.cell) {
			code = CodeUnderThreat
		}
		if code == CodeUnderThreat || d.BestValue != winNow {
			found = append(found, d.punished(threatPattern(code, d.board, opponent, cell)))
		}
	}
	return found
}

func (d drop) betterCell() sized.Cell { return d.board.Landing(columnOf(d.better.moves[0])) }

func (d drop) replyCell() sized.Cell { return grid(d.after).Landing(columnOf(d.played.moves[1])) }

// wastedThreat bears on the result because, after the block, the same side is
// to move on a board that differs only by those two discs, and is worse off.
func (d drop) wastedThreat() []finding {
	threat := above(d.cell)
	if !d.board.IsThreat(d.Side, threat) || d.replyCell() != threat {
		return nil
	}
	return []finding{d.itself(threatPattern(CodeWastedThreat, d.board, d.Side, threat), obvious)}
}

// wrongParity needs the move to make threats on the opponent's rows alone, and
// best play to end with the opponent's disc on one of them. In a quick loss the
// rows never come to matter.
func (d drop) wrongParity() []finding {
	if tactical(d.Value) {
		return nil
	}
	after, end := grid(d.after), grid(d.played.games[len(d.played.moves)])
	var found []finding
	for _, threat := range after.Threats(d.Side) {
		if d.board.IsThreat(d.Side, threat.Cell) {
			continue
		}
		if threat.Playable || !hasOwnRows(after) || onOwnRow(d.Side, threat.Cell) {
			return nil
		}
		if owner, _ := end.At(threat.Cell.Column, threat.Cell.Row); owner == d.Side.Other() {
			found = []finding{d.itself(threatPattern(CodeWrongParity, after, d.Side, threat.Cell), positional)}
		}
	}
	return found
}

func (d drop) centre() []finding {
	distance := d.board.Size().FromCentre(d.cell.Column)
	if distance > 1 || !d.centreMatters(distance+1) {
		return nil
	}
	return []finding{d.itself(pattern{code: CodeCentre, side: d.Side, cells: cellNames(d.cell)}, positional)}
}

func (d drop) leftCentre() []finding {
	better := d.betterCell()
	if d.board.Size().FromCentre(better.Column) > 1 || !d.centreMatters(d.board.Size().FromCentre(d.cell.Column)) ||
		d.openLines(better) <= d.openLines(d.cell) {
		return nil
	}
	f := d.itself(pattern{code: CodeLeftCentre, side: d.Side, cells: cellNames(better, d.cell)}, positional)
	f.Move = d.better.moves[0]
	return []finding{f}
}

// centreMatters reports whether, in the opening, every move at least distance
// columns from the centre spoils the outcome, and no quick win explains that.
func (d drop) centreMatters(distance int) bool {
	if d.board.Plies() >= d.board.Size().Cells()/openingShare || tactical(d.BestValue) || tactical(d.Value) {
		return false
	}
	nearer := func(move string) bool { return d.board.Size().FromCentre(columnOf(move)) < distance }
	slow := func(m game.MoveValue) bool { return !nearer(m.Move) && !tactical(m.Value) }
	return d.needs(d.before, nearer) && slices.ContainsFunc(d.analysis(d.before).Moves, slow)
}

// openLines counts the lines through cell that hold none of the opponent's discs.
func (d drop) openLines(cell sized.Cell) int {
	return len(linesThrough(d.board, cell, func(owner game.Side) bool { return owner != d.Side.Other() }))
}

// onlyReply names the one cell on which the opponent gains, when the move
// either opened it or should have taken it.
func (d drop) onlyReply() []finding {
	cell, reply := d.replyCell(), d.played.moves[1]
	opened := cell == above(d.cell)
	wanted := d.analysis(d.before).Of(reply).Outcome == d.BestValue.Outcome
	if !opened && !wanted || !d.needs(d.after, func(move string) bool { return move == reply }) {
		return nil
	}
	p := pattern{code: CodeKeyCell, side: d.Side.Other(), after: 2, cells: cellNames(cell)}
	if !opened {
		return []finding{{d.played.reason(ByReply, p), lastResort}}
	}
	p.code = CodeOpenedCell
	f := d.punished(p)
	f.distance = lastResort
	return []finding{f}
}
