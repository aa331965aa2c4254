package coach

import (
	"cmp"
	"slices"

	"github.com/inarow/inarow/coach/internal/plan"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// Plan is a Four in a Row strategy that needs no search. It stands on a board
// where the opponent of Side is to move. At each turn Side does the first of
// these that applies:
//
//  1. Win at once.
//  2. If the opponent took a cell of a [RulePair], take the other.
//  3. Answer on top of the opponent's disc, unless that cell is to be avoided.
//  4. Play any cell that is not to be avoided.
//
// A cell is to be avoided while it is under a cell of a rule other than a pair.
type Plan struct {
	Side game.Side `json:"side"`
	// Outcome is the least that Side gets: a win or a draw.
	Outcome game.Outcome `json:"outcome"`
	Kind    PlanKind     `json:"kind"`
	// Rules are as few as can be, and may be none. The other fields follow from them.
	Rules []Rule `json:"rules"`
	// Cells will be Side's, and so will one of each of Pairs.
	Cells []string   `json:"cells"`
	Pairs [][]string `json:"pairs"`
	// Avoid are the cells that Side never plays, and Wait the columns in which
	// one of them is next.
	Avoid []string `json:"avoid"`
	Wait  []string `json:"wait"`
	// Poisoned are the cells on which the opponent loses at once.
	Poisoned []Poison `json:"poisoned"`
	// Deciding are the lines that make the plan a win.
	Deciding []Goal `json:"deciding"`
	// Stops has every line that is open to the opponent, the fullest first.
	Stops []Stop `json:"stops"`
	// Text says in English what to do, and why it works.
	Text string `json:"text"`
}

// PlanKind is the idea behind a plan.
type PlanKind string

// The kinds of plan.
const (
	// PlanOddThreat wins for the first player, by a threat on an odd row.
	PlanOddThreat PlanKind = "odd_threat"
	// PlanEvenThreat wins for the second player, by a threat on an even row.
	PlanEvenThreat PlanKind = "even_threat"
	// PlanEvenLine wins for the second player, by a line that lacks only cells
	// on even rows.
	PlanEvenLine PlanKind = "even_line"
	// PlanTwoOddThreats wins for the second player, by odd threats in two columns.
	PlanTwoOddThreats PlanKind = "two_odd_threats"
	// PlanFollowUp draws by answering on top.
	PlanFollowUp PlanKind = "follow_up"
	// PlanPairs draws with the help of pairs.
	PlanPairs PlanKind = "pairs"
	// PlanNoLines draws because the opponent has no open line.
	PlanNoLines PlanKind = "no_lines"
)

// Rule is one thing that a plan's holder must remember.
type Rule struct {
	Type  RuleType `json:"type"`
	Cells []string `json:"cells"`
}

// RuleType is a kind of rule. It also says what stops a line, and why a move is played.
type RuleType string

// The rules that a plan lists.
const (
	// RuleClaim is cells of one column that fall to the holder, who never plays
	// under them.
	RuleClaim RuleType = "claim"
	// RuleThreat is a claim whose last cell completes four.
	RuleThreat RuleType = "threat"
	// RulePair is two playable cells: either is answered with the other.
	RulePair RuleType = "pair"
	// RuleHighPair is two cells that the holder never plays under, until it has one.
	RuleHighPair RuleType = "high_pair"
)

// The rules that every plan has.
const (
	RuleWin   RuleType = "win"
	RuleOnTop RuleType = "on_top"
	RuleFree  RuleType = "free"
	// RuleWinsFirst stops a line because one of the holder's is complete earlier.
	RuleWinsFirst RuleType = "wins_first"
)

// Poison is a cell under a threat, and the move that names its column.
type Poison struct {
	Column string `json:"column"`
	Cell   string `json:"cell"`
}

// Goal is a line of the holder's, and the Cells that it lacks.
type Goal struct {
	Cells []string `json:"cells"`
	Line  []string `json:"line"`
}

// Stop is why the opponent never completes Line, in which it has some Discs.
type Stop struct {
	Line  []string `json:"line"`
	Discs int      `json:"discs"`
	By    RuleType `json:"by"`
	Cells []string `json:"cells"`
	// Own is the holder's line, for RuleWinsFirst. It lacks Cells.
	Own []string `json:"own,omitempty"`
}

func describePlan(p plan.Plan) *Plan {
	empty, avoid := plan.Empty(p.Board), p.Avoid()
	d := &Plan{
		Side: p.Holder, Outcome: p.Outcome(), Kind: kindOfPlan(p),
		Cells: setNames(p.Cells(plan.Claim, plan.Threat)),
		Avoid: setNames(avoid), Wait: columnNames(avoid & plan.Playable(p.Board)),
		Rules: []Rule{}, Pairs: [][]string{}, Poisoned: []Poison{}, Deciding: []Goal{}, Stops: []Stop{},
	}
	for _, rule := range p.Rules {
		d.Rules = append(d.Rules, Rule{RuleType(rule.Type), setNames(rule.Cells)})
		switch rule.Type {
		case plan.Pair, plan.HighPair:
			d.Pairs = append(d.Pairs, setNames(rule.Cells))
		case plan.Threat:
			if under := (rule.Cells >> 1 & empty).List(); len(under) > 0 {
				cell := under[len(under)-1]
				d.Poisoned = append(d.Poisoned, Poison{cell.Column().String(), cell.String()})
			}
		}
	}
	for _, line := range p.Goals {
		d.Deciding = append(d.Deciding, Goal{setNames(line & empty), setNames(line)})
	}
	for _, stop := range p.Stops {
		s := Stop{Line: setNames(stop.Line), Discs: (stop.Line &^ empty).Len(), By: RuleType(stop.By), Cells: setNames(stop.Cells)}
		if stop.Own != 0 {
			s.Own = setNames(stop.Own)
		}
		d.Stops = append(d.Stops, s)
	}
	slices.SortStableFunc(d.Stops, func(a, b Stop) int { return cmp.Compare(b.Discs, a.Discs) })
	d.Text = englishPlan(d, p)
	return d
}

func kindOfPlan(p plan.Plan) PlanKind {
	switch {
	case len(p.Goals) == 2:
		return PlanTwoOddThreats
	case len(p.Goals) == 1 && p.Holder == game.First:
		return PlanOddThreat
	case len(p.Goals) == 1 && (p.Goals[0]&plan.Empty(p.Board)).Len() == 1:
		return PlanEvenThreat
	case len(p.Goals) == 1:
		return PlanEvenLine
	case len(p.Stops) == 0:
		return PlanNoLines
	case p.Cells(plan.Pair, plan.HighPair) != 0:
		return PlanPairs
	default:
		return PlanFollowUp
	}
}

func setNames(cells plan.Set) []string { return cellNames(cells.List()...) }

func columnNames(cells plan.Set) []string {
	names := []string{}
	for _, cell := range cells.List() {
		names = append(names, cell.Column().String())
	}
	return names
}

// planPattern marks what a plan wins with, or else the cells that it holds with.
func planPattern(p plan.Plan, after int) pattern {
	d := describePlan(p)
	found := pattern{code: CodePlan, side: p.Holder, after: after, plan: d}
	for _, goal := range d.Deciding {
		found.cells, found.lines = append(found.cells, goal.Cells...), append(found.lines, goal.Line)
	}
	if len(d.Deciding) == 0 {
		found.cells = d.Cells
	}
	return found
}

// setUp is a move, and the plan that its side then holds.
type setUp struct {
	move string
	plan.Plan
}

// setUps returns the moves in p that leave a plan worth at least an outcome:
// wins first, then by the fewest rules, and then from the centre outwards.
func setUps(p connect4.Position, least game.Outcome) []setUp {
	var found []setUp
	for _, c := range connect4.CentreFirst() {
		if !p.CanPlay(c) {
			continue
		}
		if held, ok := plan.Find(p.Play(c), least); ok {
			found = append(found, setUp{c.String(), held})
		}
	}
	slices.SortStableFunc(found, func(a, b setUp) int {
		return cmp.Or(cmp.Compare(b.Outcome(), a.Outcome()), cmp.Compare(len(a.Rules), len(b.Rules)))
	})
	return found
}
