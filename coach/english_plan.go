package coach

import (
	"fmt"
	"strings"

	"github.com/inarow/inarow/coach/internal/plan"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

// englishPlan says what the holder does, and why it works.
func englishPlan(p *Plan, held plan.Plan) string {
	names := connect4.SideNames()
	holder, opponent := names[p.Side-game.First], names[p.Side.Other()-game.First]
	if p.Kind == PlanNoLines {
		return opponent + " has no room left to make four, so " + holder + " can't lose."
	}
	var deciding []string
	for _, goal := range p.Deciding {
		deciding = append(deciding, goal.Cells...)
	}
	var idea, why string
	switch p.Kind {
	case PlanOddThreat, PlanEvenThreat:
		idea = "{side} wins by waiting, with the threat on {cells}."
		why = "That stops all of {other}'s lines, and in the end {other} has to play under the threat."
	case PlanTwoOddThreats:
		idea = "{side} wins by waiting, with the threats on {cells}."
		why = "That stops all of {other}'s lines, and in the end {other} has to play under one of the threats."
	case PlanEvenLine:
		idea = "{side} wins by waiting: {cells} will fall to {side}, and make four."
		why = "That stops all of {other}'s lines, and in the end {other} has to play under each of them."
	default:
		idea, why = "{side} can't lose.", "That stops every line that {other} has left."
	}
	return strings.NewReplacer("{side}", holder, "{other}", opponent, "{cells}", list(deciding)).
		Replace(idea + " " + englishRules(p, held) + " " + why)
}

// englishRules gives the whole of the plan, but for taking a win.
func englishRules(p *Plan, held plan.Plan) string {
	duties := []string{"answers on top where it can"}
	if len(p.Cells) > 0 {
		duties = append(duties, "never plays "+englishAvoided(held))
	}
	var pairs []string
	for _, rule := range p.Rules {
		switch rule.Type {
		case RulePair:
			pairs = append(pairs, either(rule.Cells))
		case RuleHighPair:
			duties = append(duties, "stays out from under "+list(rule.Cells)+" until it has one")
		}
	}
	text := "{side} " + strings.Join(duties[:len(duties)-1], ", ")
	if len(duties) > 1 {
		text += ", and "
	}
	text += duties[len(duties)-1]
	if len(pairs) > 0 {
		text += "; if {other} takes " + strings.Join(pairs, ", or ") + ", {side} takes the other"
	}
	return text + "."
}

// englishAvoided says where the claims keep the holder from playing. Whole columns
// are easier to remember than their cells.
func englishAvoided(p plan.Plan) string {
	var cells, columns plan.Set
	for _, rule := range p.Rules {
		switch {
		case rule.Type == plan.Claim && p.TakesEvenRows(rule):
			columns |= plan.Of(rule.Cells.List()[0])
		case rule.Type == plan.Claim || rule.Type == plan.Threat:
			cells |= rule.Cells
		}
	}
	var places []string
	if cells != 0 {
		places = append(places, "right under "+either(setNames(cells)))
	}
	if columns != 0 {
		places = append(places, "on an odd row of column "+either(columnNames(columns)))
	}
	return strings.Join(places, ", or ")
}

// picturedPlies is the longest path after which a reader can still picture the
// board well enough to make sense of a plan's rules.
const picturedPlies = 3

// englishAhead sums up a plan or a pattern that is too far off to quote the moves to.
func englishAhead(r, previous Reason, name string) string {
	text, known := "", 1
	switch {
	case r.By == previous.By && len(previous.Path)+1 < len(r.Path):
		known = len(previous.Path)
	case r.By == ByReply:
		text, known = "This allows "+r.Path[1]+". ", 2
	case r.By == ByBetter:
		text = "Better was " + r.Path[0] + ". "
	case r.By == ByThreatened:
		known = 0
	}
	later := fmt.Sprintf("%d more moves of best play, ", len(r.Path)-known)
	switch {
	case r.Code == CodePlan:
		text += "After " + later
	case *r.Outcome == game.Draw:
		text += "No short line shows why " + name + " holds the draw, but after " + later
	default:
		text += "No short line shows why " + name + " wins, but after " + later
	}
	switch {
	case r.Plan == nil:
		r.Code = r.Pattern
		return text + statement(r, name)
	case r.Plan.Outcome == game.Draw:
		return text + name + " has a plan that stops every line."
	default:
		return text + name + " has a plan that wins on " + list(r.Cells) + "."
	}
}

// either joins words as in "a, b or c".
func either(words []string) string { return strings.Replace(list(words), " and ", " or ", 1) }
