package plan

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// everyRule lists each rule that can be written on f's board.
func everyRule(f *finder) (rules []Rule) {
	for _, cell := range (f.empty &^ f.playable).List() {
		rules = append(rules, f.claimFrom(Of(cell)))
	}
	return appendPairs(appendPairs(rules, Pair, f.playable), HighPair, f.empty&^f.playable&OddRows)
}

// worth is what f's rules get by the package's argument, or a loss if it doesn't apply.
func worth(f *finder) game.Outcome {
	var c choice
	oddThreats, oddClaims, others := 0, 0, 0
	for _, rule := range f.rules {
		if rule.Type == Pair && rule.Cells&c.paired != 0 || rule.Type != Pair && rule.Cells&c.used != 0 {
			return game.Loss
		}
		switch c = f.with(c, rule); {
		case rule.Type == Pair:
		case rule.Type == HighPair || rule.Cells&OddRows == 0:
			others++
		case rule.Type == Threat:
			oddThreats++
		default:
			oddClaims++
		}
	}
	safe := oddClaims == 0 && (oddThreats == 0 || oddThreats == 2)
	if f.holder == game.First {
		safe = oddThreats == 1 && oddClaims == 0 || oddThreats+others == 0 && oddClaims <= 1
	}
	unstopped := func(line openLine) bool { _, stopped := f.stop(c, line); return !stopped }
	switch {
	case !safe || c.paired&(c.reserved>>1) != 0 || slices.ContainsFunc(f.openLines(), unstopped):
		return game.Loss
	case slices.ContainsFunc(f.own, func(line Set) bool { return line&f.empty&^c.claimed == 0 }):
		return game.Win
	default:
		return game.Draw
	}
}

// bestOf returns the most that up to n more of rules get.
func bestOf(f *finder, rules []Rule, n int) game.Outcome {
	best := worth(f)
	for i := 0; n > 0 && i < len(rules); i++ {
		f.rules = append(f.rules, rules[i])
		best = max(best, bestOf(f, rules[i+1:], n-1))
		f.rules = f.rules[:len(f.rules)-1]
	}
	return best
}

func TestNoFewerRulesWouldDo(t *testing.T) {
	const mostRules = 3
	random := rand.New(rand.NewPCG(1, 0))
	var met [mostRules + 1]int
	for slices.Min(met[:]) < 40 {
		var p connect4.Position
		for range 4 * (5 + random.IntN(8)) {
			if c := connect4.Column(random.IntN(connect4.Columns)); p.CanPlay(c) && !p.Wins(c) {
				p = p.Play(c)
			}
		}
		if p.Result() != game.Ongoing {
			continue
		}
		f := newFinder(p)
		rules := everyRule(f)
		found, ok := Find(p, game.Draw)
		if !ok {
			if best := bestOf(f, rules, 2); best != game.Loss {
				t.Fatalf("%s has a plan for a %s, and none was found", p, best)
			}
			continue
		}
		n := min(len(found.Rules), mostRules)
		met[n]++
		if bestOf(f, rules, mostRules) > found.Outcome() || n > 0 && bestOf(f, rules, min(len(found.Rules)-1, mostRules)) >= found.Outcome() {
			t.Fatalf("%s has a better or a shorter plan than %+v", p, found.Rules)
		}
	}
}
