package sized_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/connect4/sized/internal/plain"
	"github.com/inarow/inarow/game"
)

var usual = sized.Size{Columns: 7, Rows: 6, InARow: 4}

// randomGame returns a game at each of its moves, from the start to the end.
func randomGame(random *rand.Rand, size sized.Size) []sized.Game {
	g, _ := sized.New(size)
	games := []sized.Game{g}
	for g.Result() == game.Ongoing {
		if next, err := g.Drop(random.IntN(size.Columns)); err == nil {
			g, games = next, append(games, next)
		}
	}
	return games
}

func TestTheUsualSizeAgreesWithItsOwnPackage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		for _, g := range randomGame(random, usual) {
			want, _ := connect4.Parse(g.String())
			p, q := g.Position(), want.Position()
			got := fmt.Sprint(g, g.Moves(), g.Legal(), g.Result(), g.Threatens(), p, p.Winning(), p.Threats(game.First), p.Threats(game.Second))
			//nolint:staticcheck // The cells are bytes, and print as their names.
			if want := fmt.Sprint(want, want.Moves(), want.Legal(), want.Result(), want.Threatens(), q, q.Winning(), q.Threats(game.First), q.Threats(game.Second)); got != want {
				t.Fatalf("got  %s\nwant %s", got, want)
			}
			if converted, _ := sized.PositionOf(want); converted != p {
				t.Fatalf("%s converts to %s", g, converted)
			}
			for score := -(42 - p.Plies()) / 2; score <= (43-p.Plies())/2; score++ {
				if v := sized.Value(p, score); v != connect4.Value(q, score) {
					t.Fatalf("in %s the score %d is %s", g, score, v)
				}
			}
			// One cell of the picture is changed, which mostly makes it a bad one.
			picture := []byte(p.String())
			picture[8*random.IntN(6)+random.IntN(7)] = ".xo"[random.IntN(3)]
			_, err := sized.Parse(usual, string(picture)+" 4")
			if _, want := connect4.Parse(string(picture) + " 4"); !reflect.DeepEqual(err, want) {
				t.Fatalf("%s gave %v, want %v", picture, err, want)
			}
		}
	}
}

func TestEverySizeKeepsToItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, size := range plain.Sizes(sized.MaxColumns, sized.MaxRows) {
		games := randomGame(random, size)
		last := games[len(games)-1]
		for _, g := range games[len(games)-3:] {
			p := g.Position()
			var winning, threats []sized.Cell
			for i := range size.Cells() {
				cell := sized.Cell{Column: i / size.Rows, Row: i % size.Rows}
				completes := func(side game.Side) bool {
					return slices.ContainsFunc(size.LinesThrough(cell), func(line []sized.Cell) bool {
						return !slices.ContainsFunc(line, func(c sized.Cell) bool {
							owner, _ := p.At(c.Column, c.Row)
							return c != cell && owner != side
						})
					})
				}
				if owner, taken := p.At(cell.Column, cell.Row); taken && completes(owner) {
					winning = append(winning, cell)
				} else if !taken && completes(game.First) {
					threats = append(threats, cell)
				}
			}
			var found []sized.Cell
			for _, threat := range p.Threats(game.First) {
				found = append(found, threat.Cell)
			}
			if !slices.Equal(p.Winning(), winning) || !slices.Equal(found, threats) {
				t.Fatalf("%s %s: got %v and %v, want %v and %v", size, g, p.Winning(), found, winning, threats)
			}

			rest := strings.Join(last.Moves()[g.Len():], "")
			fromMoves, err1 := sized.Parse(size, g.String())
			fromPicture, err2 := sized.Parse(size, p.String()+" "+rest)
			if err1 != nil || err2 != nil || fromMoves != g || last.Prefix(g.Len()) != g || fromPicture.Position() != last.Position() || fromPicture.Setup() != p.String() {
				t.Fatalf("%s %s reads back as %s, %v and %s, %v", size, g, fromMoves, err1, fromPicture, err2)
			}
			for _, v := range []game.Value{{Outcome: game.Win, Plies: 1}, {Outcome: game.Loss, Plies: 2}} {
				want := int(v.Outcome) * ((size.Cells() + 1 - (p.Plies() + v.Plies - 1)) / 2)
				if got := sized.Score(p, v); want != 0 && (got != want || sized.Value(p, got) != v) {
					t.Fatalf("%s %s: %s scores %d, want %d", size, g, v, got, want)
				}
			}
		}
	}
}

func TestNotationOnTheLargestBoard(t *testing.T) {
	size := sized.Size{Columns: 9, Rows: 10, InARow: 5}
	for text, want := range map[string]string{
		"I h 9,8":                          "9898",
		"i1 i2 i3 i4 i5 i6 i7 i8 i9 i10":   "9999999999",
		"99999999999":                      "move 11: column 9 is full",
		"12121212":                         "12121212",
		"1212121213":                       "move 10: the game is over: the first player won",
		"j":                                `move 1: "j" is not a column: use 1 to 9, or a to i`,
		`{"columns":8,"rows":7,"board":0}`: "the configuration is for 8 columns, 7 rows and 5 in a row, which is connect5-8x7, but this game has 9 columns, 10 rows and 5 in a row",
	} {
		g, err := sized.Parse(size, text)
		if got := g.String(); err != nil && err.Error() != want || err == nil && got != want {
			t.Errorf("%s gave %s, %v, want %s", text, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("connect4-4x4", "..../..../.o../.xx. 41")
	f.Add("CONNECT5-9X10", "a1 a2 i1")
	f.Add("connect3-04x+4", `{"board":[0],"configuration":{"rows":5}}`)
	f.Fuzz(func(t *testing.T, id, text string) {
		size, err := sized.ParseSize(id)
		if err != nil && game.CodeOf(err) != sized.CodeBadSize || err == nil && !strings.EqualFold(size.String(), id) {
			t.Fatalf("%q is read as %s, %v", id, size, err)
		}
		if g, err := sized.Parse(size, text); err == nil {
			if again, err := sized.Parse(size, g.String()); err != nil || again != g {
				t.Errorf("%s reads back as %s, %v", g, again, err)
			}
		} else if game.CodeOf(err) == "" {
			t.Errorf("%v has no code", err)
		}
	})
}
