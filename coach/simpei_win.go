package coach

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// wins returns how the winner's attack begins, a bad three that it wins with,
// and its finish, after which every reply loses at once.
func (simpeiExpert) wins(s *study, l line) []pattern {
	end := len(l.moves) - 2
	if end < 1 {
		return nil
	}
	first := l.firstWinnersMove()
	found := wonBadThree(l)
	if fling, ok := attackingFling(s, l, first); ok {
		found = append(found, fling)
	} else if first < end && reachMatters(s, l, first) {
		p := worlds(l.games[first])
		reach := reachPattern(CodeReach, p, p.Turn().Other(), simpei.AllPoints)
		reach.after = first
		found = append(found, reach)
	}
	finish := finishPattern(worlds(l.games[end]))
	finish.after = end
	return append(found, finish)
}

func (simpeiExpert) finish(g game.Game) []pattern { return []pattern{finishPattern(worlds(g))} }

// finishPattern names p, in which every move loses at once.
func finishPattern(p simpei.Position) pattern {
	winner := p.Turn().Other()
	finish := reachPattern(CodeHardReach, p, winner, simpei.AllPoints)
	if len(finish.lines) > 1 {
		finish.code = CodeDoubleReach
	}
	if len(finish.lines) > 0 {
		return finish
	}
	finish.code = CodeZugzwang
	var points simpei.Points
	for m := range p.Moves() {
		after := p.Play(m)
		if opened := after.Wins(winner) &^ points; opened != 0 && m.Caught == 0 {
			points |= opened
			finish.lines = append(finish.lines, reachPattern(CodeZugzwang, after, winner, opened).lines...)
		}
	}
	finish.cells = points.Names()
	return finish
}

// attackingFling needs the winner's move number n to be a fling, and no move
// without one to win. A fling that only meets a reach is no attack.
func attackingFling(s *study, l line, n int) (pattern, bool) {
	before, after := worlds(l.games[n-1]), worlds(l.games[n])
	winner, m := before.Turn(), simpeiMove(l.moves[n-1])
	defendsOnly := before.Wins(winner.Other()) != 0 && after.Wins(winner) == 0
	if m.Caught == 0 || defendsOnly || !s.needs(l.games[n-1], isFling) {
		return pattern{}, false
	}
	fling := flingPattern(CodeFlingAttacks, m, winner, after, winner)
	fling.after = n
	return fling, true
}

// reachMatters reports whether the winner's move number n makes a reach that
// the win depends on: it keeps making them to the end, or no quiet move wins.
func reachMatters(s *study, l line, n int) bool {
	unbroken := true
	for k := n; k < len(l.moves); k += 2 {
		unbroken = unbroken && threatens(l.games[k])
	}
	before := l.games[n-1]
	return unbroken || threatens(l.games[n]) && !threatens(before) &&
		s.needs(before, func(move string) bool { return threatens(s.play(before, move)) })
}

// wonBadThree finds the loser's first fling, if it made the very three that
// the winner ends with.
func wonBadThree(l line) []pattern {
	n := 3 - l.firstWinnersMove()
	three := badThree(worlds(l.games[n-1]), simpeiMove(l.moves[n-1]))
	if three == 0 || three != worlds(l.games[len(l.moves)]).Winning() {
		return nil
	}
	winner, _ := l.winner()
	found := linePattern(CodeBadThree, winner, three)
	found.after = n
	return []pattern{found}
}
