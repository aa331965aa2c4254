package coach

import (
	"cmp"
	"slices"
)

const maxReasons = 3

// finding is a reason and how hard it is to see, which orders reasons.
type finding struct {
	Reason
	distance int
}

// Distances of the reasons that lie in the move itself. That of a pattern on a
// line is the number of moves that lead to it.
const (
	obvious    = 0
	evident    = 3
	positional = 5
	lastResort = 10_000
	outOfSight = 20_000
)

func byDistance(a, b finding) int { return cmp.Compare(a.distance, b.distance) }

// plainest picks the pattern that is easiest to see, and any others that are
// near at hand.
func plainest(found []finding, verdict Verdict) []finding {
	found = slices.Clone(found)
	slices.SortStableFunc(found, func(a, b finding) int { return cmp.Compare(a.rank(verdict), b.rank(verdict)) })
	n := min(len(found), 1)
	for n < min(len(found), maxReasons) && found[n].rank(verdict) <= positional {
		n++
	}
	return found[:n]
}

// rank is f's distance, but that what a blunder allows matters more than what it misses.
func (f finding) rank(verdict Verdict) int {
	if verdict == Blunder && f.aboutBetter() && f.distance > obvious {
		return f.distance + 2
	}
	return f.distance
}

// pickForError keeps the plainest reason, one for the better move, and the
// plans, before any other pattern.
func pickForError(patterns, deep []finding, verdict Verdict) []finding {
	patterns = slices.DeleteFunc(slices.Clone(patterns), func(f finding) bool {
		return slices.ContainsFunc(deep, f.yieldsTo)
	})
	all := slices.Concat(patterns, deep)
	order := readingOrder(all, verdict)
	slices.SortStableFunc(all, order)
	var picked []finding
	keep := func(wanted func(finding) bool) {
		for _, f := range all {
			if wanted(f) {
				if len(picked) < maxReasons && !slices.ContainsFunc(picked, f.is) {
					picked = append(picked, f)
				}
				return
			}
		}
	}
	keep(func(f finding) bool { return !f.aboutBetter() })
	keep(finding.aboutBetter)
	for _, f := range slices.Concat(deep, plainest(patterns, verdict)) {
		keep(f.is)
	}
	slices.SortStableFunc(picked, order)
	return picked
}

// yieldsTo reports whether a pattern would only repeat p, or distract from it.
func (f finding) yieldsTo(p finding) bool {
	switch {
	case p.Code == CodeCentre:
		return f.Code == CodeLeftCentre
	case p.Code != CodePlan || p.Side != f.Side || p.distance == outOfSight:
		return false
	case f.Code == CodeOwnParity || f.Code == CodeLastingThreat:
		return p.distance <= f.distance+2 || !slices.Contains(p.Cells, f.Cells[0])
	case f.distance == lastResort:
		return p.distance <= picturedPlies
	default:
		return f.finishes() && p.distance < f.distance
	}
}

// pickForBest adds a plan where the patterns leave room, after those near at hand.
func pickForBest(patterns, deep []finding) []finding {
	for i := range deep {
		deep[i].distance = max(deep[i].distance, positional)
	}
	picked := slices.Concat(plainest(patterns, Best), deep)
	picked = picked[:min(len(picked), maxReasons)]
	slices.SortStableFunc(picked, readingOrder(picked, Best))
	return picked
}

func (f finding) is(other finding) bool { return f.Code == other.Code && f.By == other.By }

// readingOrder is by rank, but the centre is only a rule of thumb. It comes after
// a plan, and after any pattern that shows what an error costs.
func readingOrder(all []finding, verdict Verdict) func(a, b finding) int {
	proved := slices.ContainsFunc(all, func(f finding) bool { return f.Code == CodePlan || verdict != Best && f.concrete() })
	rank := func(f finding) int {
		if proved && !f.concrete() {
			return max(f.rank(verdict), lastResort-1)
		}
		return f.rank(verdict)
	}
	return func(a, b finding) int { return cmp.Compare(rank(a), rank(b)) }
}

// grouped returns the reasons in order, but with those on one line together.
func grouped(found []finding) []Reason {
	reasons := []Reason{}
	for _, f := range found {
		at := len(reasons)
		for k, r := range reasons {
			if r.By == f.By && f.Code == CodeKeyCell { // it is the line's first move
				at = k
				break
			}
			if r.By == f.By {
				at = k + 1
			}
		}
		reasons = slices.Insert(reasons, at, f.Reason)
	}
	return reasons
}

// The difficulties of errors that no pattern or plan within sight explains.
const (
	byRuleOfThumb = 50
	unexplained   = 100
)

// difficulty is that of the plainest of found: a point for each move to look
// ahead and, for a plan, two for the idea and one for each rule.
func difficulty(found []finding) int {
	least := unexplained
	for _, f := range found {
		switch {
		case f.Code == CodePlan:
			least = min(least, 3+f.distance+len(f.Plan.Rules))
		case f.concrete():
			least = min(least, 1+f.distance)
		case f.distance < outOfSight:
			least = min(least, byRuleOfThumb)
		}
	}
	return least
}
