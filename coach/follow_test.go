package coach_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

func follow(t *testing.T, start, g game.Game) coach.PlanMove {
	t.Helper()
	return must[coach.PlanMove](t)(coach.FollowPlan(start, g))
}

func TestFollowPlanPlaysByTheRulesAndWhatItDrawsComesTrue(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	whys := map[coach.RuleType]int{}
	for start, p := range somePlans(t, 3, 250, 10, 30) {
		if got := follow(t, start, start).Plan; !reflect.DeepEqual(got, p) {
			t.Fatalf("%s: got the plan %+v, want %+v", start, got, p)
		}
		g, rules := start, read(t, p)
		var drawn []*coach.Plan
		for g.Result() == game.Ongoing {
			step, board := follow(t, start, g), g.Position()
			checkStops(t, g, step.Plan)
			drawn = append(drawn, step.Plan)
			moves := columnsOf(board)
			if g.Turn() == p.Side {
				last, _ := g.Last()
				moves = rules.moves(board, last.Column())
				whys[step.Why]++
				if !slices.Contains(step.Moves, step.Move) || !slices.EqualFunc(moves, step.Moves, func(c connect4.Column, m string) bool { return c.String() == m }) {
					t.Fatalf("%s, by the plan of %s: got %+v, want %v", g, start, step, moves)
				}
			}
			g, _ = g.Drop(moves[random.IntN(len(moves))])
		}
		for _, shown := range drawn {
			checkPromises(t, g, shown)
		}
	}
	if t.Log(whys); len(whys) != 6 {
		t.Errorf("want every reason for a move")
	}
}

func count(g connect4.Game, side game.Side, cells []string) (n int) {
	for _, name := range cells {
		if owner, _ := g.Position().At(cellAt(name)); owner == side {
			n++
		}
	}
	return n
}

// checkStops requires a stop for each line that is open to the opponent, and no other.
func checkStops(t *testing.T, g connect4.Game, p *coach.Plan) {
	t.Helper()
	open := 0
	for _, four := range connect4.Lines() {
		line := []string{four[0].String(), four[1].String(), four[2].String(), four[3].String()}
		if count(g, p.Side, line) > 0 {
			continue
		}
		open++
		i := slices.IndexFunc(p.Stops, func(s coach.Stop) bool { return slices.Equal(s.Line, line) })
		if i < 0 || p.Stops[i].Discs != count(g, p.Side.Other(), line) || len(p.Stops[i].Cells) == 0 || count(g, p.Side.Other(), p.Stops[i].Own) > 0 {
			t.Fatalf("%s: %v lacks a true stop in %+v", g, line, p.Stops)
		}
	}
	if open != len(p.Stops) {
		t.Fatalf("%s has %d open lines, and %d stops", g, open, len(p.Stops))
	}
}

// checkPromises holds p against the end of a game that went by it.
func checkPromises(t *testing.T, end connect4.Game, p *coach.Plan) {
	t.Helper()
	opponent := p.Side.Other()
	broken := count(end, opponent, p.Cells) > 0
	for _, pair := range p.Pairs {
		broken = broken || count(end, opponent, pair) == 2
	}
	for _, stop := range p.Stops {
		broken = broken || stop.By != coach.RuleWinsFirst && count(end, opponent, stop.Cells) == len(stop.Cells)
	}
	for _, poison := range p.Poisoned {
		// The holder's answer on top must have ended the game.
		last, _ := end.Last()
		broken = broken || end.Position().Height(cellAt(poison.Cell).Column()) > cellAt(poison.Cell).Row()+1 && last != cellAt(poison.Cell)+1
	}
	if broken || (len(p.Deciding) > 0) != (p.Outcome == game.Win) {
		t.Fatalf("%s belies %+v", end, p)
	}
}

func TestFollowPlanNoticesADepartureAndRefusesOtherGames(t *testing.T) {
	start := parse(t, "connect4", "444443451331535")
	if step := follow(t, start, play(t, start, "2", "7")); step.Followed || step.Plan != nil {
		t.Errorf("got %+v", step)
	}
	for _, c := range []struct {
		start, g game.Game
		want     game.Code
	}{
		{start, start.Prefix(14), coach.ErrorNotThisPlan},
		{start, play(t, start.Prefix(14), "7", "7"), coach.ErrorNotThisPlan},
		{start, parse(t, "simpei", "L"), coach.ErrorNotThisPlan},
		{start.Prefix(1), start, coach.ErrorNoPlan},
		{parse(t, "connect4", "7171717"), start, coach.ErrorNoPlan},
		{parse(t, "simpei", "L"), parse(t, "simpei", "L"), coach.ErrorNoPlan},
	} {
		if _, err := coach.FollowPlan(c.start, c.g); game.CodeOf(err) != c.want {
			t.Errorf("%s after %s: got %v, want %s", c.g, c.start, err, c.want)
		}
	}
}
