package coach_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

var planScale = flag.Int("plans", 1, "try this many times as many plans")

// reader is a player who knows a plan's side and rules, as JSON gives them, and
// the four steps that the docs describe. It has no solver, and never looks ahead.
type reader struct {
	Side    game.Side
	Outcome game.Outcome
	Rules   []struct {
		Type  string
		Cells []string
	}
}

func read(t *testing.T, p *coach.Plan) (r reader) {
	t.Helper()
	if err := json.Unmarshal(must[[]byte](t)(json.Marshal(p)), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func cellAt(name string) connect4.Cell {
	return connect4.CellAt(connect4.Column(name[0]-'a'), int(name[1]-'1'))
}

func columnsOf(p connect4.Position) (open []connect4.Column) {
	for c := range connect4.Column(connect4.Columns) {
		if p.CanPlay(c) {
			open = append(open, c)
		}
	}
	return open
}

// moves returns every move that the rules allow after the opponent's in last.
func (r reader) moves(p connect4.Position, last connect4.Column) []connect4.Column {
	if wins := slices.DeleteFunc(columnsOf(p), func(c connect4.Column) bool { return !p.Wins(c) }); len(wins) > 0 {
		return wins
	}
	taken, allowed := connect4.CellAt(last, p.Height(last)-1), columnsOf(p)
	mine := func(name string) bool { owner, _ := p.At(cellAt(name)); return owner == r.Side }
	for _, rule := range r.Rules {
		if (rule.Type == "pair" || rule.Type == "high_pair") && slices.ContainsFunc(rule.Cells, mine) {
			continue
		}
		for i, name := range rule.Cells {
			cell := cellAt(name)
			if rule.Type == "pair" && cell == taken {
				return []connect4.Column{cellAt(rule.Cells[1-i]).Column()}
			}
			if rule.Type != "pair" && p.Height(cell.Column()) == cell.Row()-1 {
				allowed = slices.DeleteFunc(allowed, func(c connect4.Column) bool { return c == cell.Column() })
			}
		}
	}
	if slices.Contains(allowed, last) {
		return []connect4.Column{last}
	}
	return allowed
}

func (r reader) satisfied(result game.Result) bool {
	return result == game.WonBy(r.Side) || result == game.Drawn && r.Outcome == game.Draw
}

// holds tries every move of the opponent's, and every one that the rules leave free.
func (r reader) holds(p connect4.Position, seen map[connect4.Position]bool) bool {
	if p.Result() != game.Ongoing {
		return r.satisfied(p.Result())
	}
	if seen[p] {
		return true
	}
	seen[p] = true
	for _, c := range columnsOf(p) {
		after := p.Play(c)
		if after.Result() != game.Ongoing {
			if !r.satisfied(after.Result()) {
				return false
			}
			continue
		}
		answers := r.moves(after, c)
		if len(answers) == 0 || slices.ContainsFunc(answers, func(a connect4.Column) bool { return !r.holds(after.Play(a), seen) }) {
			return false
		}
	}
	return true
}

// quietGame returns a game of some random moves, none of which wins or allows a win.
func quietGame(random *rand.Rand, plies int) connect4.Game {
	g := connect4.New()
	for g.Len() < plies {
		p := g.Position()
		safe := slices.DeleteFunc(columnsOf(p), func(c connect4.Column) bool {
			return p.Wins(c) || slices.ContainsFunc(columnsOf(p.Play(c)), p.Play(c).Wins)
		})
		if len(safe) == 0 {
			g = connect4.New()
			continue
		}
		g, _ = g.Drop(safe[random.IntN(len(safe))])
	}
	return g
}

// somePlans yields plans that stand after from to to plies, with their games.
func somePlans(t *testing.T, seed uint64, count, from, to int) func(func(connect4.Game, *coach.Plan) bool) {
	return func(yield func(connect4.Game, *coach.Plan) bool) {
		random := rand.New(rand.NewPCG(seed, 0))
		for left := count * *planScale; left > 0; {
			g := quietGame(random, from-1+random.IntN(to-from+1))
			if plans := coach.Plans(g); len(plans) > 0 {
				r := plans[random.IntN(len(plans))]
				if left--; !yield(play(t, g, r.Path...).(connect4.Game), r.Plan) {
					return
				}
			}
		}
	}
}

func TestTheRulesAloneHoldAgainstEveryReply(t *testing.T) {
	met := map[string]int{}
	for g, p := range somePlans(t, 1, 1500, 16, 40) {
		if !read(t, p).holds(g.Position(), map[connect4.Position]bool{}) {
			t.Fatalf("%s: the plan %+v can be broken", g, p)
		}
		met[string(p.Kind)]++
		for _, rule := range p.Rules {
			met[string(rule.Type)]++
		}
	}
	if t.Log(met); len(met) != 7+4 {
		t.Errorf("want every kind of plan and of rule")
	}
}

func TestTheRulesAloneHoldAgainstPerfectAndRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for start, p := range somePlans(t, 2, 25, 8, 16) {
		r := read(t, p)
		for round, level := range append(slices.Repeat([]string{"random"}, 20), "perfect") {
			opponent := must[game.Player](t)(kindOf(t, "connect4").Player(level, uint64(round)))
			g := game.Game(start)
			for g.Result() == game.Ongoing {
				if g.Turn() != r.Side {
					g = play(t, g, must[game.Choice](t)(opponent.Choose(t.Context(), g, game.Limits{})).Move)
					continue
				}
				last, _ := g.(connect4.Game).Last()
				moves := r.moves(g.(connect4.Game).Position(), last.Column())
				if len(moves) == 0 {
					t.Fatalf("%s: the plan of %s leaves no move", g, start)
				}
				g = play(t, g, moves[random.IntN(len(moves))].String())
			}
			if !r.satisfied(g.Result()) {
				t.Fatalf("%s: %s broke the plan of %s, %+v", g, level, start, p)
			}
		}
	}
}
