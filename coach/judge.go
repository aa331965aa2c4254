package coach

import (
	"slices"

	"github.com/inarow/inarow/game"
)

const (
	// sight is how many quiet moves the winner may make on the way to a
	// pattern. Every won game ends in some pattern, so one that is further off
	// says nothing about this move. A move that threatens to win at once is
	// not counted, since the reply is forced and a reader can follow it.
	sight = 3
	// tacticalPlies is the length of a win that one pattern can account for.
	// A longer one is too vague to explain a difference in speed alone.
	tacticalPlies = 8
	// slowPlies is the length beyond which a pattern is not enough, and a win
	// gets a plan however far off that is.
	slowPlies = 12
)

// effort says whether to work out long lines for a move that kept the outcome.
type effort bool

const (
	brief    effort = false
	thorough effort = true
)

// trial is a move being judged, with the evidence.
type trial struct {
	*study
	Judgement
	effort        effort
	before, after game.Game
	// played begins with the move, and better with a best one if the move is
	// not. Either may be missing when it is long and the outcome was kept.
	played, better line
}

// judge judges move, which is legal in g and in canonical notation.
func (s *study) judge(g game.Game, move string, e effort) (Judgement, error) {
	a := s.analysis(g)
	if s.failed() {
		return Judgement{}, s.err
	}
	value := a.Of(move)
	t := &trial{study: s, effort: e, before: g, after: s.play(g, move), Judgement: Judgement{
		Number: g.Len() + 1, Side: g.Turn(), Move: move,
		Verdict: verdictOf(value, a.Value), Value: value,
		Best: a.Best(), BestValue: a.Value,
		HadChoice: a.HasChoice(),
	}}
	wanted := e == thorough || t.Verdict.changesOutcome()
	if wanted || tactical(value) {
		t.played = s.line(g, move, value)
	}
	if t.Verdict != Best {
		t.better = s.line(g, s.instructive(g), a.Value)
	}
	if s.failed() {
		return Judgement{}, s.err
	}
	t.giveReasons()
	t.Line, t.BetterLine = t.played.shown(), t.better.shown()
	if s.failed() {
		return Judgement{}, s.err
	}
	return t.Judgement, nil
}

func tactical(v game.Value) bool { return v.Outcome != game.Draw && v.Plies <= tacticalPlies }

// instructive returns the best move in g that is easiest to explain.
func (s *study) instructive(g game.Game) string {
	a := s.analysis(g)
	if move, ok := s.expert.planner(g, a); ok {
		return move
	}
	return s.expert.choose(s, g, a.Value)
}

func (t *trial) giveReasons() {
	found := t.patterns()
	switch {
	case t.expert == layman{}:
	case t.Verdict == Best:
		found = pickForBest(found, t.achieved(found))
	case t.Verdict == Inaccuracy:
		found = pickForError(found, t.missed(found), t.Verdict)
	default:
		missed := t.missed(found)
		found = pickForError(found, append(t.allowed(slices.Concat(found, missed)), missed...), t.Verdict)
	}
	if d := difficulty(found); t.Verdict.changesOutcome() || t.Verdict == Inaccuracy && d <= 1+evident {
		t.Difficulty = d
	}
	t.setReasons(found)
}

func (t *trial) setReasons(found []finding) {
	t.Reasons = grouped(found)
	var previous Reason
	for i, r := range t.Reasons {
		t.Reasons[i].Text, previous = english(r, previous, t.expert.names()), r
	}
}

// patterns returns every pattern within sight that bears on the move.
func (t *trial) patterns() []finding {
	found := t.expert.direct(t)
	if t.Verdict == Best {
		if t.Value.Outcome == game.Win {
			found = append(found, t.along(t.played, ByPlayed)...)
		}
		found = append(found, t.prevented()...)
	} else {
		if t.Value.Outcome == game.Loss && (t.Verdict == Blunder || tactical(t.Value)) {
			found = append(found, t.along(t.played, ByReply)...)
		}
		if t.BestValue.Outcome == game.Win && (t.Verdict != Inaccuracy || tactical(t.BestValue)) {
			found = append(found, t.along(t.better, ByBetter)...)
		}
	}
	return found
}

// along returns the patterns within sight by which the winner of l wins.
func (s *study) along(l line, by By) []finding {
	winner, won := l.winner()
	if !won {
		return nil
	}
	var found []finding
	for _, p := range s.expert.wins(s, l) {
		if quiet := l.quietMoves(winner, p.after); quiet <= sight {
			r := l.reason(by, p)
			if by == ByReply && p.after == 1 {
				r.By = ByPlayed
			}
			r.Forced = quiet == 0 && p.after > l.firstWinnersMove()
			found = append(found, finding{r, p.after})
		}
	}
	return found
}

// prevented returns the trap that the move avoids, if most other moves fall
// into one and the game is not about to end anyway.
func (t *trial) prevented() []finding {
	if tactical(t.Value) || threatens(t.before) {
		return nil
	}
	moves := t.analysis(t.before).Moves
	falls := slices.DeleteFunc(slices.Clone(moves), func(m game.MoveValue) bool {
		return m.Value.Outcome != game.Loss || m.Value == loseNow || !tactical(m.Value)
	})
	if 2*len(falls) <= len(moves)-1 {
		return nil
	}
	typical := falls[len(falls)/2]
	found := t.along(t.line(t.before, typical.Move, typical.Value), ByPrevented)
	if len(found) == 0 {
		return nil
	}
	trap := found[len(found)-1]
	trap.distance += 2
	return []finding{trap}
}

// itself returns a reason on the board just after the judged move.
func (t *trial) itself(p pattern, distance int) finding {
	p.after = 1
	move := line{[]string{t.Move}, []game.Game{t.before, t.after}}
	return finding{move.reason(ByPlayed, p), distance}
}

// punished returns p, which the opponent's reply turns into a win.
func (t *trial) punished(p pattern) finding {
	f := t.itself(p, obvious)
	f.Move = t.played.moves[1]
	return f
}

// losesAtOnce reports whether the move allows a win that another one stopped.
func (t *trial) losesAtOnce() bool {
	return t.Value == loseNow && t.Verdict != Best && len(t.played.moves) == 2
}

// defends reports whether the move is a best one that stops a win on the move.
func (t *trial) defends() bool {
	return t.Verdict == Best && t.Value != loseNow && t.Value != winNow &&
		t.after.Result() == game.Ongoing && threatens(t.before)
}
