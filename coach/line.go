package coach

import (
	"github.com/inarow/inarow/game"
)

// shownDrawnPlies is how much of a drawn line a judgement holds.
const shownDrawnPlies = 10

// line is a move and the best play that follows it. The zero value is a line
// that has not been worked out.
type line struct {
	moves []string
	// games[n] is the game after n of the moves.
	games []game.Game
}

// line follows move, which is worth v in g, to the end of the game.
func (s *study) line(g game.Game, move string, v game.Value) line {
	length := v.Plies
	if v.Outcome == game.Draw {
		length = s.expert.drawnPlies()
	}
	l := line{games: []game.Game{g}}
	for !s.failed() {
		g = s.play(g, move)
		l.moves, l.games = append(l.moves, move), append(l.games, g)
		if g.Result() != game.Ongoing || len(l.moves) == length {
			return l
		}
		if v.Outcome != game.Draw {
			v = game.Value{Outcome: -v.Outcome, Plies: v.Plies - 1}
		}
		move = s.expert.choose(s, g, v)
	}
	return line{}
}

func (l line) winner() (game.Side, bool) {
	if len(l.moves) == 0 {
		return 0, false
	}
	return l.games[len(l.moves)].Result().Winner()
}

// firstWinnersMove returns the number of moves in l up to and including the
// winner's first.
func (l line) firstWinnersMove() int { return 2 - len(l.moves)%2 }

// quietMoves counts those of side's moves, before the last of l's first n, that
// don't threaten to win at once.
func (l line) quietMoves(side game.Side, n int) (quiet int) {
	for k := 1; k < n; k++ {
		if l.games[k].Turn() != side && !threatens(l.games[k]) {
			quiet++
		}
	}
	return quiet
}

// shown returns the moves that a judgement holds.
func (l line) shown() []string {
	moves := l.moves
	if _, won := l.winner(); !won {
		moves = moves[:min(len(moves), shownDrawnPlies)]
	}
	return append([]string{}, moves...)
}

// pattern is something on the board after some of a line's moves.
type pattern struct {
	code  Code
	side  game.Side
	after int
	cells []string
	lines [][]string
	plan  *Plan
}

// reason places p, which is on l, in relation to the judged move.
func (l line) reason(by By, p pattern) Reason {
	r := Reason{
		Code: p.code, By: by, Side: p.side, Plan: p.plan,
		Path:  append([]string{}, l.moves[:p.after]...),
		Pos:   l.games[p.after].String(),
		Cells: append([]string{}, p.cells...),
		Lines: append([][]string{}, p.lines...),
	}
	if len(l.moves) > 0 {
		r.Move = l.moves[max(p.after-1, 0)]
	}
	if p.plan != nil {
		r.Outcome = new(p.plan.Outcome)
	}
	return r
}
