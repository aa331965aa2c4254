package coach

import (
	"slices"

	"github.com/inarow/inarow/game"
)

// deeper returns what to add to found, the patterns on l, so that it shows why
// side gets an outcome there: the nearest plan or, if nothing is within sight,
// the way to whatever comes first.
func (s *study) deeper(l line, by By, side game.Side, v game.Value, found []finding) []finding {
	explained := slices.ContainsFunc(found, finding.concrete)
	if explained && tactical(v) {
		return nil
	}
	p, held, ok := s.expert.nearestPlan(s, l, side, v.Outcome)
	switch {
	case v.Plies <= slowPlies && slices.ContainsFunc(found, func(f finding) bool { return f.finishes() && f.distance <= p.after }):
		return nil
	case ok && held.quietMoves(side, p.after) <= sight:
		return []finding{{held.reason(by, p), p.after}}
	case explained && (!ok || v.Plies <= slowPlies):
		return nil
	case explained: // the plan is far off, but it would be untrue that there is no short reason
		return []finding{{held.reason(by, p), outOfSight}}
	case !ok && v.Outcome == game.Win:
		patterns := s.expert.wins(s, l)
		if len(patterns) == 0 {
			return nil
		}
		p, held = slices.MinFunc(patterns, func(a, b pattern) int { return a.after - b.after }), l
	case !ok:
		return nil
	}
	r := held.reason(by, p)
	if r.Code, r.Outcome = CodeNoShortReason, &v.Outcome; !ok {
		r.Pattern = p.code
	}
	return []finding{{r, outOfSight}}
}

// concrete reports whether f shows how the game is decided, and is more than
// a rule of thumb or a fact about values.
func (f finding) concrete() bool {
	return f.distance < lastResort && f.Code != CodeCentre && f.Code != CodeLeftCentre
}

// finishes reports whether f wins by itself, with no need of a plan.
func (f finding) finishes() bool {
	return slices.Contains([]Code{CodeDoubleThreat, CodeStackedThreats, CodeSevenTrap, CodeZugzwang}, f.Code) && f.By != ByPrevented
}

// allowed returns the opponent's plan after a mistake or a blunder.
func (t *trial) allowed(found []finding) []finding {
	own := slices.DeleteFunc(slices.Clone(found), finding.aboutBetter)
	more := t.deeper(t.played, ByReply, t.Side.Other(), game.Value{Outcome: -t.Value.Outcome, Plies: t.Value.Plies}, own)
	// The win that a mistake missed says more than a far-off draw.
	if t.Verdict == Mistake && len(more) > 0 && !more[0].concrete() && slices.ContainsFunc(found, finding.concrete) {
		return nil
	}
	return more
}

func (f finding) aboutBetter() bool { return f.By == ByBetter }

// missed returns what to add to all, the patterns, so that the better move has a reason.
func (t *trial) missed(all []finding) []finding {
	found := slices.DeleteFunc(slices.Clone(all), func(f finding) bool { return !f.aboutBetter() })
	best := t.bestInstead()
	var more []finding
	if len(found) == 0 && best.defends() {
		more = best.asBetter()
	}
	// A move that loses quickly is best answered by not doing so.
	avoidsTrap := t.BestValue.Outcome == game.Draw && tactical(t.Value)
	if t.Verdict.changesOutcome() && (!avoidsTrap || len(more) == 0) {
		deep := t.deeper(t.better, ByBetter, t.Side, t.BestValue, slices.Concat(found, more))
		if !avoidsTrap || slices.ContainsFunc(deep, finding.concrete) {
			more = append(more, deep...)
		}
	}
	// Where a pattern pushes left_centre out, the centre still says more for the
	// better move than a far-off plan does.
	pushedOut := slices.ContainsFunc(all, finding.concrete) && slices.ContainsFunc(all, func(f finding) bool { return f.Code == CodeLeftCentre })
	if pushedOut && !slices.ContainsFunc(slices.Concat(found, more), finding.concrete) {
		if central := best.asBetter(); len(central) > 0 {
			return central
		}
	}
	if len(found)+len(more) == 0 {
		return []finding{byValue(t.better, ByBetter, t.BestValue.Outcome)}
	}
	return more
}

// bestInstead returns the trial of the better move.
func (t *trial) bestInstead() *trial {
	best := *t
	best.Move, best.Value, best.Verdict = t.better.moves[0], t.BestValue, Best
	best.after, best.played = t.better.games[1], t.better
	return &best
}

// asBetter returns the first reason that lies in a best move itself, as one for
// a move that wasn't played.
func (t *trial) asBetter() []finding {
	found := t.expert.direct(t)
	if len(found) == 0 {
		return nil
	}
	found[0].By, found[0].distance = ByBetter, positional
	return found[:1]
}

// achieved returns the plan that a best move leads to, and makes sure that the
// move has a reason if its line is known.
func (t *trial) achieved(found []finding) []finding {
	l, known := t.played, len(t.played.moves) > 0
	if !known {
		l = line{[]string{t.Move}, []game.Game{t.before, t.after}}
	}
	var more []finding
	if t.Value.Outcome != game.Loss {
		more = t.deeper(l, ByPlayed, t.Side, t.Value, found)
	}
	if t.effort == thorough && len(found)+len(more) == 0 {
		return []finding{byValue(l, ByPlayed, t.Value.Outcome)}
	}
	return more
}

// byValue says no more than what l's first move is worth.
func byValue(l line, by By, outcome game.Outcome) finding {
	codes := map[game.Outcome]Code{game.Win: CodeFasterWin, game.Draw: CodeHoldsDraw, game.Loss: CodeLongestDefence}
	r := l.reason(by, pattern{code: codes[outcome], side: l.games[0].Turn(), after: 1})
	r.Outcome = &outcome
	return finding{r, outOfSight}
}
