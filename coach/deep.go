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
	case ok && held.quietMoves(side, p.after) <= sight:
		return []finding{{held.reason(by, p), p.after}}
	case explained && (!ok || v.Plies <= slowPlies):
		return nil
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

// missed returns what to add to found so that the better move has a reason.
func (t *trial) missed(found []finding) []finding {
	found = slices.DeleteFunc(slices.Clone(found), func(f finding) bool { return !f.aboutBetter() })
	var more []finding
	if len(found) == 0 {
		more = t.betterDefence()
	}
	// A move that loses quickly is best answered by not doing so.
	avoidsTrap := t.BestValue.Outcome == game.Draw && tactical(t.Value)
	if t.Verdict.changesOutcome() && (!avoidsTrap || len(more) == 0) {
		deep := t.deeper(t.better, ByBetter, t.Side, t.BestValue, slices.Concat(found, more))
		if !avoidsTrap || slices.ContainsFunc(deep, finding.concrete) {
			more = append(more, deep...)
		}
	}
	if len(found)+len(more) == 0 {
		return []finding{byValue(t.better, ByBetter, t.BestValue.Outcome)}
	}
	return more
}

// betterDefence says how the better move stops a win on the next move.
func (t *trial) betterDefence() []finding {
	best := *t
	best.Move, best.Value, best.Verdict = t.better.moves[0], t.BestValue, Best
	best.after, best.played = t.better.games[1], t.better
	if !best.defends() {
		return nil
	}
	found := t.expert.direct(&best)
	for i := range found {
		found[i].By, found[i].distance = ByBetter, positional
	}
	return found[:min(len(found), 1)]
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
