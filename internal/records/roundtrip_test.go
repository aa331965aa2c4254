package records_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/records"
)

// eachMove writes a game's moves, given each one's number, column and row, from 0.
func eachMove(g plainGame, between string, write func(n, column, row int) string) string {
	var heights [9]int
	var moves []string
	for n, move := range g.moves {
		moves = append(moves, write(n, int(move-'1'), heights[move-'1']))
		heights[move-'1']++
	}
	return strings.Join(moves, between)
}

func cell(_, column, row int) string   { return fmt.Sprintf("%c%d", 'a'+column, row+1) }
func fromZero(_, column, _ int) string { return fmt.Sprint(column) }

// marks returns the board's rows, with marks for empty, first and second.
func marks(g plainGame, between string, marks ...string) (rows []string) {
	for _, row := range g.rows {
		var cells []string
		for _, symbol := range row {
			cells = append(cells, marks[strings.IndexRune(".xo", symbol)])
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return rows
}

func framed(rows []string, left, right string) string {
	return left + strings.Join(rows, right+"\n"+left) + right + "\n"
}

func numbers(n int, format, between string, from int) string {
	var list []string
	for i := range n {
		list = append(list, fmt.Sprintf(format, from+i))
	}
	return strings.Join(list, between)
}

func flat(g plainGame) string { return strings.Join(marks(g, ", ", "0", "1", "2"), ", ") }

func configuration(g plainGame) string {
	return fmt.Sprintf(`"configuration": {"columns": %d, "rows": %d, "inarow": %d}`, g.Columns, g.Rows, g.Line)
}

type form struct {
	name    string
	options notation.Options
	write   func(g plainGame) string
}

var zeroBased, none = notation.Options{Base: notation.FromZero}, notation.Options{}

var moveForms = []form{
	{"digits", none, func(g plainGame) string { return g.moves }},
	{"from 0", zeroBased, func(g plainGame) string { return eachMove(g, "", fromZero) }},
	{"a list", zeroBased, func(g plainGame) string { return "[" + eachMove(g, ", ", fromZero) + "]" }},
	{"a list down the page", zeroBased, func(g plainGame) string { return "[\n  " + eachMove(g, ",\n  ", fromZero) + "\n]" }},
	{"cells", none, func(g plainGame) string { return eachMove(g, " ", cell) }},
	{"cells run together", none, func(g plainGame) string { return strings.ToUpper(eachMove(g, "", cell)) }},
	{"a list of cells", none, func(g plainGame) string { return "['" + eachMove(g, "', '", cell) + "']" }},
	{"a score", none, func(g plainGame) string {
		return eachMove(g, "", func(n, column, row int) string {
			return [...]string{fmt.Sprintf("%d. ", n/2+1), ""}[n%2] + cell(n, column, row) + [...]string{" ", "\n"}[n%2]
		}) + map[game.Result]string{game.FirstWon: "1-0", game.SecondWon: "0-1", game.Drawn: "1/2-1/2"}[g.Result()]
	}},
	{"colours", none, func(g plainGame) string {
		return eachMove(g, " ", func(n, column, _ int) string { return fmt.Sprintf("%c%d", "YR"[n%2], column+1) })
	}},
	{"a link", none, func(g plainGame) string { return "https://example.org/#/analyse?pos=" + g.moves + "&v=1" }},
	{"a table", none, func(g plainGame) string { return "Games\n\nid;note;Moves\n7;\"a;\nb\";" + g.moves }},
	{"a numbered column", notation.Options{Column: "2"}, func(g plainGame) string { return "12," + g.moves + ",3" }},
	{"a replay", none, func(g plainGame) string {
		var steps []string
		for n := range g.Len() + 1 {
			steps = append(steps, `[{"observation": {"board": [`+flat(g.Prefix(n).(plainGame))+`], "mark": 1}}, {"observation": {"mark": 2}}]`)
		}
		return "{\n " + configuration(g) + ",\n \"steps\": [\n  " + strings.Join(steps, ",\n  ") + "\n ]\n}"
	}},
}

var boardForms = []form{
	{"a picture", none, plainGame.picture},
	{"lines", none, func(g plainGame) string { return framed(g.rows, "", "") }},
	{"dashes", none, func(g plainGame) string { return framed(marks(g, " ", "-", "X", "O"), "", "") }},
	{"digits", none, func(g plainGame) string { return framed(marks(g, "", "0", "1", "2"), "", "") }},
	{"bars", none, func(g plainGame) string {
		return framed(marks(g, "|", " ", "X", "O"), "|", "|") + strings.Repeat("--", g.Columns) + "-\n " + numbers(g.Columns, "%d", " ", 1)
	}},
	{"Kaggle's drawing", none, func(g plainGame) string {
		rule := strings.Repeat("+---", g.Columns) + "+"
		return rule + "\n" + framed(marks(g, " | ", "0", "1", "2"), "| ", " |\n"+rule)
	}},
	{"emoji", notation.Options{First: "🟡"}, func(g plainGame) string {
		return numbers(g.Columns, "%d\ufe0f\u20e3", "", 1) + "\n" + framed(marks(g, "", "⚪", "🟡", "🔴"), "", "")
	}},
	{"pandas", none, func(g plainGame) string {
		text := "   " + numbers(g.Columns, "%d", "  ", 0)
		for i, row := range marks(g, "  ", "0", "1", "2") {
			text += fmt.Sprintf("\n%d  %s", i, row)
		}
		return text
	}},
	{"rows with numbers", notation.Options{First: "R"}, func(g plainGame) (text string) {
		for i, row := range marks(g, " ", "·", "R", "Y") {
			text += fmt.Sprintf("%2d %s\n", g.Rows-i, row)
		}
		return text
	}},
	{"a spreadsheet", none, func(g plainGame) string { return framed(marks(g, ",", "", "x", "o"), "", "") }},
	{"lists", none, func(g plainGame) string { return framed(marks(g, ", ", "' '", "'X'", "'O'"), "[", "]") }},
	{"NumPy's print", none, func(g plainGame) string {
		return "[[" + strings.Join(marks(g, " ", " 0.", " 1.", "-1."), "]\n [") + "]]"
	}},
	{"NumPy's repr", none, func(g plainGame) string {
		return "array([[" + strings.Join(marks(g, ", ", "0", "1", "2"), "],\n       [") + "]], dtype=int8)"
	}},
	{"savetxt", none, func(g plainGame) string {
		return framed(marks(g, " ", "0.000000000000000000e+00", "1.000000000000000000e+00", "-1.000000000000000000e+00"), "", "")
	}},
	{"savetxt, flat", none, func(g plainGame) string { return framed(marks(g, "\n", "0.0e+00", "1.0e+00", "2.0e+00"), "", "") }},
	{"a nested array", none, func(g plainGame) string { return "[[" + strings.Join(marks(g, ",", "0", "1", "-1"), "],[") + "]]" }},
	{"a flat array", none, func(g plainGame) string { return "[" + flat(g) + "]" }},
	{"a flat row", none, flat},
	{"cell columns", none, func(g plainGame) string {
		return "," + numbers(g.Cells(), "pos_%02d", ",", 1) + ",winner\n0," + strings.Join(marks(g, ",", "0.0", "1.0", "-1.0"), ",") + ","
	}},
	{"a UCI row", none, func(g plainGame) (text string) {
		for i := range g.Cells() {
			text += strings.Replace(string(g.rows[g.Rows-1-i%g.Rows][i/g.Rows]), ".", "b", 1) + ","
		}
		return text + "win"
	}},
	{"a request", none, func(g plainGame) string {
		return fmt.Sprintf(`{"action": "act", %s, "state": {"observation": {"board": [%s], "mark": %d}}}`, configuration(g), flat(g), g.Turn())
	}},
}

var sizes = []notation.Size{standard.Size, {Columns: 8, Rows: 7, Line: 4}, {Columns: 4, Rows: 4, Line: 3}, {Columns: 9, Rows: 10, Line: 5}, {Columns: 5, Rows: 8, Line: 4}}

func TestAPositionInAnyFormOnAnyBoardReadsBackAsItself(t *testing.T) {
	dice := rand.New(rand.NewPCG(15, 15))
	for _, size := range sizes {
		for range 12 {
			g := randomGame(size, dice)
			for i, form := range slices.Concat(moveForms, boardForms) {
				want, p := g.moves, plainParser(size)
				if i >= len(moveForms) {
					want = g.picture()
				}
				if size == standard.Size {
					p = standard
				}
				p.Options = form.options
				text := form.write(g)
				if got := read(p, text+"\n\n"+text); !slices.Equal(got.answers, []string{want, want}) {
					t.Fatalf("%s, %v, twice in a file:\n%s\ngave %q, not %s: %s", form.name, size, text, got.answers, want, got.messages)
				}
				if got := records.One(p, text); got.Err != nil || got.Game.String() != want {
					t.Fatalf("%s, %v, by itself:\n%s\ngave %v, %v, not %s", form.name, size, text, got.Game, got.Err, want)
				}
			}
		}
	}
}

func TestEveryBoardOfAGameHasAnOrderOfMoves(t *testing.T) {
	dice := rand.New(rand.NewPCG(16, 16))
	for _, size := range sizes {
		for range 40 {
			played, p := randomGame(size, dice), plainParser(size)
			board, _ := parsePlain(size, played.picture())
			ordered, reach := p.Order(board)
			if reach != notation.Reachable || ordered.(plainGame).picture() != played.picture() || ordered.Len() != played.Len() {
				t.Fatalf("%v, %s: got %v, %d", size, played, ordered, reach)
			}
		}
	}
}

// On a small board, every position that play reaches can be listed.
func TestABoardIsUnreachableExactlyWhenNoGameHasIt(t *testing.T) {
	const discs = 7
	size := sizes[2]
	reached := map[string]bool{}
	var play func(moves string)
	play = func(moves string) {
		if g, err := parsePlain(size, moves); err == nil && !reached[g.picture()] {
			for column := '1'; column <= '4' && len(moves) < discs; column++ {
				play(moves + string(column))
			}
			reached[g.picture()] = true
		}
	}
	play("")
	dice, seen := rand.New(rand.NewPCG(17, 17)), map[bool]int{}
	for range 2000 {
		cells, heights := []byte("..../..../..../...."), [4]int{}
		for _, n := range dice.Perm(1 + dice.IntN(discs)) {
			column := dice.IntN(4)
			for heights[column] == 4 {
				column = dice.IntN(4)
			}
			heights[column]++
			cells[(4-heights[column])*5+column] = "xo"[n%2]
		}
		if g, err := parsePlain(size, string(cells)); err == nil {
			_, reach := plainParser(size).Order(g)
			if seen[reached[string(cells)]]++; (reach == notation.Reachable) != reached[string(cells)] {
				t.Fatalf("%s: got %d", cells, reach)
			}
		}
	}
	if seen[true] < 100 || seen[false] < 100 {
		t.Errorf("too few of one kind: %v", seen)
	}
}
