package coach

import (
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// turn is a Simpei move on trial.
type turn struct {
	*trial
	// board is the position before the move.
	board simpei.Position
	move  simpei.Move
}

func (simpeiExpert) direct(t *trial) []finding {
	u := turn{t, worlds(t.before), simpeiMove(t.Move)}
	switch {
	case t.Value == winNow:
		return []finding{t.itself(winPattern(u.board, u.move), obvious)}
	case t.Verdict == Best:
		return u.defence()
	default:
		return slices.Concat(u.madeFour(), u.missedWin(), u.allowedWin(), u.farReply(), u.missedDefence())
	}
}

func winPattern(p simpei.Position, m simpei.Move) pattern {
	win := linePattern(CodeWin, p.Turn(), p.Play(m).Winning())
	win.cells, win.after = []string{m.To.String()}, 1
	return win
}

func (u turn) madeFour() []finding {
	four := worlds(u.after).Four(u.Side)
	if !four.Has(u.move.To) {
		return nil
	}
	return []finding{u.itself(linePattern(CodeMadeFour, u.Side, four), obvious)}
}

func (u turn) missedWin() []finding {
	if u.BestValue != winNow {
		return nil
	}
	return []finding{{u.better.reason(ByBetter, winPattern(u.board, simpeiMove(u.better.moves[0]))), obvious}}
}

// allowedWin tells a reach that the move left standing from one that it made.
func (u turn) allowedWin() []finding {
	if !u.losesAtOnce() {
		return nil
	}
	after, opponent := worlds(u.after), u.Side.Other()
	code, points := CodeMissedBlock, u.board.Wins(opponent)&after.Wins(opponent)
	if points == 0 {
		code, points = CodeOpenedReach, after.Wins(opponent)
	} else if u.BestValue == winNow {
		return nil
	}
	for reply := range after.Moves() {
		if points.Has(reply.To) && after.Play(reply).Result() != game.Ongoing {
			f := u.itself(reachPattern(code, after, opponent, simpei.PointsOf(reply.To)), obvious)
			f.Move = reply.String()
			return []finding{f}
		}
	}
	return nil
}

// farReply needs every move away from the first piece to lose quickly.
func (u turn) farReply() []finding {
	first := u.board.Pieces(game.First)
	if first.Len() != 1 || u.Side != game.Second {
		return nil
	}
	var near simpei.Points
	for point := range first.All() {
		for between := range point.Neighbours().All() {
			near |= between.Neighbours() & simpei.UpperWorld &^ first
		}
	}
	escapes := func(m game.MoveValue) bool { return !near.Has(simpeiMove(m.Move).To) && m.Value != farReplyValue }
	if near.Has(u.move.To) || slices.ContainsFunc(u.analysis(u.before).Moves, escapes) {
		return nil
	}
	return []finding{u.itself(pattern{code: CodeFarReply, side: u.Side, cells: near.Names()}, obvious)}
}

var farReplyValue = game.Value{Outcome: game.Loss, Plies: 4}

func (u turn) defence() []finding {
	if !u.defends() {
		return nil
	}
	var found []finding
	for _, p := range defencePatterns(u.board, u.move) {
		found = append(found, u.itself(p, obvious))
	}
	return found
}

// missedDefence names the fling that a reach called for, when no other kind of
// move kept the outcome.
func (u turn) missedDefence() []finding {
	if !u.Verdict.changesOutcome() && !u.losesAtOnce() || u.BestValue == winNow || u.move.Caught != 0 ||
		!threatens(u.before) || slices.ContainsFunc(u.Best, func(move string) bool { return !isFling(move) }) {
		return nil
	}
	var found []finding
	for _, p := range defencePatterns(u.board, simpeiMove(u.better.moves[0])) {
		if p.code != CodeBlock {
			p.after = 1
			found = append(found, finding{u.better.reason(ByBetter, p), evident})
		}
	}
	return found
}

// defencePatterns says how m, which leaves the opponent no win in p, stops its
// reaches: by taking the one point, or else by its fling.
func defencePatterns(p simpei.Position, m simpei.Move) []pattern {
	opponent, after := p.Turn().Other(), p.Play(m)
	open := p.Wins(opponent) &^ simpei.PointsOf(m.To)
	if open == 0 {
		return []pattern{reachPattern(CodeBlock, p, opponent, simpei.AllPoints)}
	}
	var found []pattern
	if three := badThree(p, m); three&open&m.Landed != 0 {
		found = append(found, linePattern(CodeBadThree, opponent, three))
	}
	for _, reach := range p.Reaches(opponent) {
		gap := reach.Line &^ after.Pieces(opponent)
		if reach.Line.Len() == 4 && gap.Len() == 1 && gap&reach.Wins&after.Empty() != 0 && canPlayOn(after, gap) {
			spoiled := linePattern(CodeSpoiledThree, opponent, reach.Line)
			spoiled.cells = gap.Names()
			found = append(found, spoiled)
		}
	}
	if len(found) == 0 {
		found = append(found, flingPattern(CodeFlingDefends, m, p.Turn(), p, opponent))
	}
	return found
}

func canPlayOn(p simpei.Position, points simpei.Points) bool {
	return slices.ContainsFunc(p.Options(), func(o simpei.Option) bool { return points.Has(o.To) })
}
