package connect4_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
)

func mustParse(t *testing.T, text string) connect4.Game {
	t.Helper()
	g, err := connect4.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return g
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		moves   string
		result  game.Result
		winning string
	}{
		{"547125662261271266215743771576315353334444", game.Drawn, ""},
		{"76654554344", game.FirstWon, "d4 e3 f2 g1"},
		{"7171717", game.FirstWon, "g1 g2 g3 g4"},
		{"11224455", game.Ongoing, ""},
		{"112244553", game.FirstWon, "a1 b1 c1 d1 e1"},
	} {
		g := mustParse(t, c.moves)
		equal(t, c.moves, g.Result(), c.result)
		equal(t, c.moves, strings.Join(names(g.Position().Winning()), " "), c.winning)
	}
}

func TestALineMadeByMove42Wins(t *testing.T) {
	g := mustParse(t, "211131416572345677654327654322345677654321")
	equal(t, "result", g.Result(), game.SecondWon)
	equal(t, "before it", g.Prefix(41).Result(), game.Ongoing)
}

func TestARefusedMoveLeavesTheGameAsItWas(t *testing.T) {
	before := mustParse(t, "111111")
	for move, code := range map[string]game.Code{
		"1":  connect4.CodeColumnFull,
		"0":  connect4.CodeNoSuchColumn,
		"8":  connect4.CodeNoSuchColumn,
		"":   game.CodeBadNotation,
		"44": game.CodeBadNotation,
		"h":  game.CodeBadNotation,
	} {
		after, err := before.Play(move)
		refusal, _ := errors.AsType[*game.Error](err)
		equal(t, move, game.CodeOf(err), code)
		equal(t, move, refusal.Move, 7)
		equal(t, move, after, game.Game(before))
	}
}

func TestPlayTakesEveryFormOfAMove(t *testing.T) {
	for _, move := range []string{"4", "d", "D", " 4\r\n", "４", "Ｄ"} {
		g, err := connect4.New().Play(move)
		equal(t, move, err, nil)
		equal(t, move, g.String(), "4")
	}
}

func TestPrefixAndBranchesAreIndependent(t *testing.T) {
	const setup = "......./......./......./......./...o.../...x..."
	g := mustParse(t, setup+" 531")
	branch, _ := g.Prefix(1).Play("7")
	equal(t, "branch", branch.String(), setup+" 57")
	equal(t, "original", g.Moves(), []string{"5", "3", "1"})
	equal(t, "columns", g.Columns(), []connect4.Column{4, 2, 0})
	equal(t, "none", g.Prefix(0).String(), setup)
	equal(t, "fewer than none", g.Prefix(-1).String(), setup)
	equal(t, "more than all", g.Prefix(99), game.Game(g))
	_, moved := connect4.From(g.Position()).Last()
	equal(t, "a grid has a last move", moved, false)
}
