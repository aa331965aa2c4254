package plan

import (
	"cmp"
	"math"
	"slices"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Find returns the plan with the fewest rules by which the side that has just
// moved gets at least a draw, or a win. A win is preferred.
func Find(p connect4.Position, least game.Outcome) (Plan, bool) {
	if p.Result() != game.Ongoing {
		return Plan{}, false
	}
	f := newFinder(p)
	f.findWin()
	if f.cost == math.MaxInt && least != game.Win {
		f.cover(choice{lone: f.holder == game.First})
	}
	if f.cost == math.MaxInt {
		return Plan{}, false
	}
	return f.plan(), true
}

// finder is a search, by branch and bound, for the cheapest rules that stop
// every open line.
type finder struct {
	board           connect4.Position
	holder          game.Side
	empty, playable Set
	// own are the lines open to the holder, and threats the cells that complete one.
	own     []Set
	threats Set
	// open are the lines open to the opponent. They are listed when first needed.
	open []openLine
	// rules are the ones chosen so far, and tried those that need no second look
	// in this branch.
	rules, tried []Rule

	cost  int
	best  choice
	found []Rule
}

// choice sums up the rules chosen so far.
type choice struct {
	goals [2]Set
	// used are the columns with a reserved cell.
	claimed, reserved, paired, used Set
	// lone is set for a first player with no odd threat, who can afford only
	// one odd claim.
	lone bool
	cost int
}

func newFinder(p connect4.Position) *finder {
	f := &finder{board: p, holder: p.Turn().Other(), empty: Empty(p), playable: Playable(p), cost: math.MaxInt}
	theirs := Discs(p, p.Turn())
	for _, line := range fours {
		if line&theirs == 0 {
			f.own = append(f.own, line)
			if lacks := line & f.empty; lacks.Len() == 1 {
				f.threats |= lacks
			}
		}
	}
	return f
}

// findWin tries each way to claim a line of the holder's with the right parity.
func (f *finder) findWin() {
	var oddThreats []Set
	for _, line := range f.own {
		lacks := line & f.empty
		switch {
		case lacks&f.playable != 0:
		case lacks&OddRows == 0 && f.holder == game.Second:
			f.claimAll(choice{goals: [2]Set{line}}, lacks)
		case lacks&OddRows != 0 && lacks.Len() == 1:
			oddThreats = append(oddThreats, line)
		}
	}
	for i, line := range oddThreats {
		if f.holder == game.First {
			f.claimAll(choice{goals: [2]Set{line}}, line&f.empty)
			continue
		}
		for _, other := range oddThreats[:i] {
			if (line&f.empty).columns()&other&f.empty == 0 {
				f.claimAll(choice{goals: [2]Set{other, line}}, (line|other)&f.empty)
			}
		}
	}
}

// claimAll claims cells, each in a column of its own, and goes on to cover.
func (f *finder) claimAll(c choice, cells Set) {
	if cells == 0 {
		f.cover(c)
		return
	}
	cell := cells.first()
	for starts := cell.columns() & f.empty &^ f.playable; starts != 0; starts &= starts - 1 {
		if rule := f.claimFrom(starts.first()); rule.Cells&cell != 0 {
			f.rules = append(f.rules, rule)
			f.claimAll(f.with(c, rule), cells&^cell)
			f.rules = f.rules[:len(f.rules)-1]
		}
	}
}

// claimFrom claims a cell and every second one above it, as far as a threat.
func (f *finder) claimFrom(start Set) Rule {
	var cells Set
	for cell := start; cell&allCells != 0; cell <<= 2 {
		if cells |= cell; cell&f.threats != 0 {
			return Rule{Threat, cells}
		}
	}
	return Rule{Claim, cells}
}

// ruleCost is more than all the surcharges of a plan, which break ties in favour
// of the rules that are easiest to remember.
const ruleCost = 64

func (f *finder) with(c choice, rule Rule) choice {
	c.cost += ruleCost
	switch rule.Type {
	case Pair:
		c.paired |= rule.Cells
		c.cost += 2
		return c
	case HighPair:
		c.cost += 4
	default:
		c.claimed |= rule.Cells
		if rule.Cells.first()&(f.playable<<1|f.playable<<2) == 0 {
			c.cost++
		}
	}
	c.reserved |= rule.Cells
	c.used |= rule.Cells.columns()
	return c
}

// cover takes the unstopped line with the fewest rules that bear on it, and
// tries each. More rules never stop a line that they don't bear on.
func (f *finder) cover(c choice) {
	if c.cost >= f.cost {
		return
	}
	var buffers [2][24]Rule
	var fewest []Rule
	spare := 0
	for _, line := range f.openLines() {
		if _, stopped := f.stop(c, line); stopped {
			continue
		}
		if c.cost+ruleCost >= f.cost {
			return
		}
		options := f.options(c, line, buffers[spare][:0])
		if len(options) == 0 {
			return
		}
		if fewest == nil || len(options) < len(fewest) {
			fewest, spare = options, 1-spare
		}
	}
	if fewest == nil {
		f.cost, f.best, f.found = c.cost, c, slices.Clone(f.rules)
		return
	}
	tried := len(f.tried)
	for _, rule := range fewest {
		f.rules = append(f.rules, rule)
		f.cover(f.with(c, rule))
		f.rules, f.tried = f.rules[:len(f.rules)-1], append(f.tried, rule)
	}
	f.tried = f.tried[:tried]
}

// options appends the rules that can join c, and that bear on line.
func (f *finder) options(c choice, line openLine, rules []Rule) []Rule {
	reservable := f.empty &^ (f.playable | c.used | c.paired<<1)
	starts, high := reservable&^OddRows, reservable&OddRows&line.cells
	if c.lone {
		starts, high = reservable&OddRows, 0
		if c.claimed != 0 {
			starts = 0
		}
	}
	for starts &= line.helpful | line.helpful>>2 | line.helpful>>4; starts != 0; starts &= starts - 1 {
		if rule := f.claimFrom(starts.first()); rule.Cells&line.helpful != 0 {
			rules = append(rules, rule)
		}
	}
	rules = appendPairs(rules, Pair, line.cells&f.playable&^(c.paired|c.reserved>>1))
	rules = appendPairs(rules, HighPair, high)
	return slices.DeleteFunc(rules, func(rule Rule) bool { return slices.Contains(f.tried, rule) })
}

func appendPairs(rules []Rule, t Type, cells Set) []Rule {
	for ; cells != 0; cells &= cells - 1 {
		for others := cells &^ cells.first().columns(); others != 0; others &= others - 1 {
			rules = append(rules, Rule{t, cells.first() | others.first()})
		}
	}
	return rules
}

func (f *finder) plan() Plan {
	p := Plan{Holder: f.holder, Board: f.board, Rules: f.found}
	order := []Type{Threat, Claim, Pair, HighPair}
	slices.SortFunc(p.Rules, func(a, b Rule) int {
		return cmp.Or(slices.Index(order, a.Type)-slices.Index(order, b.Type), cmp.Compare(a.Cells.first(), b.Cells.first()))
	})
	for _, goal := range f.best.goals {
		if goal != 0 {
			p.Goals = append(p.Goals, goal)
		}
	}
	f.rules = p.Rules
	for _, line := range f.openLines() {
		stop, _ := f.stop(f.best, line)
		p.Stops = append(p.Stops, stop)
	}
	return p
}
