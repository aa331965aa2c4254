package records_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

var standard = notation.Parser{
	Game: connect4.ID, Size: notation.Size{Columns: 7, Rows: 6, Line: 4},
	Rules: func(text string) (game.Game, error) { return connect4.Parse(text) },
}

// plainGame is a game on a board of any size, which reads only canonical notation.
type plainGame struct {
	game.Game
	notation.Size
	setup, moves string
	rows         []string
}

func plainParser(size notation.Size) notation.Parser {
	return notation.Parser{Game: "plain", Size: size, Rules: func(text string) (game.Game, error) { return parsePlain(size, text) }}
}

func parsePlain(size notation.Size, text string) (plainGame, error) {
	g := plainGame{Size: size, rows: slices.Repeat([]string{strings.Repeat(".", size.Columns)}, size.Rows)}
	if strings.Contains(text, "/") {
		g.setup, text, _ = strings.Cut(text, " ")
		g.rows = strings.Split(g.setup, "/")
		lead := strings.Count(g.setup, "x") - strings.Count(g.setup, "o")
		for at, cell := range []byte(g.setup[:len(g.setup)-size.Columns]) {
			if (cell == 'x' || cell == 'o') && g.setup[at+size.Columns+1] == '.' {
				return g, &game.Error{Code: notation.CodeFloatingDisc}
			}
		}
		if lead != 0 && lead != 1 || g.hasLine(g.Turn()) {
			return g, &game.Error{Code: notation.CodeDiscCounts}
		}
		if !strings.Contains(g.setup, "x") {
			g.setup = ""
		}
	}
	for _, move := range text {
		column := int(move - '1')
		if g.Result() != game.Ongoing || g.rows[0][column] != '.' {
			return g, &game.Error{Code: game.CodeBadNotation, Detail: "an illegal move"}
		}
		row := g.Rows - 1
		for g.rows[row][column] != '.' {
			row--
		}
		g.rows[row] = g.rows[row][:column] + string(".xo"[g.Turn()]) + g.rows[row][column+1:]
		g.moves += string(move)
	}
	return g, nil
}

func (g plainGame) ID() string      { return "plain" }
func (g plainGame) picture() string { return strings.Join(g.rows, "/") }
func (g plainGame) Len() int        { return len(g.moves) }
func (g plainGame) Moves() []string { return strings.Split(g.moves, "") }

func (g plainGame) String() string {
	if text := strings.TrimSpace(g.setup + " " + g.moves); text != "" {
		return text
	}
	return "start"
}

func (g plainGame) Prefix(n int) game.Game {
	prefix, _ := parsePlain(g.Size, strings.TrimSpace(g.setup+" "+g.moves[:min(n, len(g.moves))]))
	return prefix
}

func (g plainGame) Turn() game.Side {
	return game.First + game.Side((g.Cells()-strings.Count(g.picture(), "."))%2)
}

func (g plainGame) Result() game.Result {
	switch {
	case g.hasLine(g.Turn().Other()):
		return game.WonBy(g.Turn().Other())
	case !strings.Contains(g.rows[0], "."):
		return game.Drawn
	}
	return game.Ongoing
}

func (g plainGame) hasLine(side game.Side) bool {
	picture := g.picture() // whose slashes end every line at the edge
	for at := range len(picture) {
		for _, step := range [...]int{1, g.Columns, g.Columns + 1, g.Columns + 2} {
			n := 0
			for at+n*step < len(picture) && picture[at+n*step] == ".xo"[side] {
				n++
			}
			if n >= g.Line {
				return true
			}
		}
	}
	return false
}

// randomGame has at least one move, and mostly puts off winning so as to fill the board.
func randomGame(size notation.Size, dice *rand.Rand) plainGame {
	g, _ := parsePlain(size, "")
	for length := 1 + dice.IntN(size.Cells()+size.Columns); g.Len() < length && g.Result() == game.Ongoing; {
		next, err := parsePlain(size, g.picture()+" "+string(rune('1'+dice.IntN(size.Columns))))
		if err == nil && (next.Result() == game.Ongoing || dice.IntN(8) == 0) {
			g.rows, g.moves = next.rows, g.moves+next.moves
		}
	}
	return g
}
