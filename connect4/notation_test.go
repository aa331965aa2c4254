package connect4_test

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/refdata"
)

// picture fills in the empty rows above the given ones.
func picture(rows ...string) string {
	return strings.Repeat("......./", connect4.Rows-len(rows)) + strings.Join(rows, "/")
}

func uciRow(p connect4.Position) string {
	var cells []string
	for i := range 42 {
		side, _ := p.At(connect4.CellAt(connect4.Column(i/6), i%6))
		cells = append(cells, []string{"b", "x", "o"}[side])
	}
	return strings.Join(cells, ",")
}

func kaggle(p connect4.Position) string {
	cells := strings.NewReplacer("/", "", ".", "0,", "x", "1,", "o", "2,").Replace(p.String())
	return fmt.Sprintf(`{"board":[%s],"mark":%d}`, strings.TrimSuffix(cells, ","), p.Turn())
}

var (
	uci4453     = strings.Repeat("b,", 12) + "o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b" + strings.Repeat(",b", 12)
	kaggle4453  = `{"board":[` + strings.Repeat("0,", 28) + `0,0,0,2,0,0,0,0,0,2,1,1,0,0],"mark":1}`
	picture4453 = picture("...o...", "..oxx..")
)

var accepted = map[string][]string{
	"start": {"", "  ", "start", "START", picture("......."), strings.Repeat("b,", 41) + "b", kaggle(connect4.Position{})},
	"4453": {
		"4453", "4 4 5 3", "4,4,5,3", "4;4; 5;3", "4-4-5-3", "4–4—5−3", "ddec", "D D E C", "４４５３",
		"Ｄ，ｄ、５　３", "4ー4ー5ー3", "\t4453\r\n", "start 4453",
	},
	picture("...o...", "...x...") + " 53": {picture("...o...", "...x...") + " 53", picture("...O...", "...X...") + "  e, c"},
	picture4453: {
		picture4453, strings.ReplaceAll(picture4453, "/", " / "),
		uci4453, uci4453 + ",win", uci4453 + ",-1", uci4453 + ",", strings.ToUpper(uci4453 + ",draw"),
		strings.ReplaceAll(uci4453+",loss", ",", ";"), strings.ReplaceAll(uci4453, ",", "\t"),
		`"` + strings.ReplaceAll(uci4453, ",", `", "`) + `"`,
		kaggle4453, strings.Replace(kaggle4453, `,"mark":1`, "", 1),
		strings.Replace(kaggle4453, "{", `{"remainingOverageTime": 60.0, "step": 4, `, 1),
		strings.ReplaceAll(kaggle4453, `"`, "'"), strings.ReplaceAll(kaggle4453, "1", "1.0"),
	},
	picture4453 + " 1": {kaggle4453 + " 1"},
}

func TestEveryInputForm(t *testing.T) {
	for want, forms := range accepted {
		for _, text := range forms {
			equal(t, text, mustParse(t, text).String(), want)
		}
	}
}

var refused = []struct {
	text    string
	code    game.Code
	message string
}{
	{"1111111", connect4.CodeColumnFull, "move 7: column 1 is full"},
	{"408", connect4.CodeNoSuchColumn, "move 2: there is no column 0: columns count from 1 to 7"},
	{"448", connect4.CodeNoSuchColumn, "move 3: there is no column 8"},
	{"4h", game.CodeBadNotation, `move 2: "h" is not a column`},
	{"4/4", game.CodeBadNotation, `move 2: "/" is not a column`},
	{"4\xff", game.CodeBadNotation, "move 2"},
	{"71717171", game.CodeGameOver, "move 8: the game is over: the first player won"},
	{"b,b,b,b,b,b,b", connect4.CodeColumnFull, "move 7: column 2 is full"},
	{picture("...x...") + " 48", connect4.CodeNoSuchColumn, "move 2"},

	{"......./...x...", connect4.CodeBadGrid, "not 2"},
	{picture("...x.."), connect4.CodeBadGrid, "row 6 from the top has 6"},
	{picture("...y..."), connect4.CodeBadGrid, `d1 is "y"`},
	{uci4453[2:], connect4.CodeBadGrid, "42 cells, not 41"},
	{uci4453[2:] + ",win", connect4.CodeBadGrid, "42 cells, not 41"},
	{uci4453 + ",b", connect4.CodeBadGrid, "42 cells, not 43"},
	{uci4453 + ",maybe", connect4.CodeBadGrid, `not "maybe"`},
	{"q" + uci4453[1:], connect4.CodeBadGrid, `a1 is "q"`},
	{`{"board":[0,1]}`, connect4.CodeBadGrid, "42 cells, not 2"},
	{`{"board":"x"}`, connect4.CodeBadGrid, `"board" holds something else`},
	{`{"board":[0,`, connect4.CodeBadGrid, "cut short"},
	{`{board}`, connect4.CodeBadGrid, "not JSON"},
	{strings.Replace(kaggle4453, "0", "3", 1), connect4.CodeBadGrid, "a6 is not"},
	{strings.Replace(kaggle4453, "0", "0.5", 1), connect4.CodeBadGrid, "a6 is not"},
	{strings.Replace(kaggle4453, "0", "null", 1), connect4.CodeBadGrid, "a6 is not"},
	{strings.Replace(kaggle4453, ":1}", ":0}", 1), connect4.CodeBadGrid, "1 or 2, not 0"},

	{strings.Replace(kaggle4453, ":1}", ":2}", 1), connect4.CodeDiscCounts, `the first is to move, but "mark" is 2`},
	{picture("...x...", "......."), connect4.CodeFloatingDisc, "d2 is above an empty cell"},
	{picture("...o..."), connect4.CodeDiscCounts, "the first player has 0 and the second 1"},
	{picture("..xx..."), connect4.CodeDiscCounts, "the first player has 2 and the second 0"},
	{picture("ooo....", "xxxx..o"), connect4.CodePlayAfterWin, "after the first player made four"},
	{picture("oooo...", "xxxx..x"), connect4.CodePlayAfterWin, "after the second player made four"},
	{picture("x......", "ooxo...", "xxxx.oo"), connect4.CodePlayAfterWin, "after the first player made four"},
	{picture("x.....x", "x..o..x", "x.ooo.x", "x.ooo.x"), connect4.CodePlayAfterWin, "after the first player made four"},
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range refused {
		_, err := connect4.Parse(c.text)
		if game.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%q: got %v (%s), want %q (%s)", c.text, err, game.CodeOf(err), c.message, c.code)
		}
	}
}

func TestEveryPositionOfAGameReadsBackFromEachGrid(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		for p := (connect4.Position{}); p.Result() == game.Ongoing; {
			if c := connect4.Column(dice.IntN(7)); p.CanPlay(c) {
				p = p.Play(c)
			}
			for _, text := range []string{p.String(), uciRow(p), kaggle(p)} {
				equal(t, text, mustParse(t, text).Position(), p)
			}
		}
	}
}

func TestEveryPublishedUCIRowHasEightDiscs(t *testing.T) {
	file, err := os.Open(refdata.Path(t, "connect4/uci-8ply.csv.gz"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	rows, count := bufio.NewScanner(unpacked), 0
	for rows.Scan(); rows.Scan(); count++ { // the first is the header
		equal(t, rows.Text(), mustParse(t, rows.Text()).Position().Plies(), 8)
	}
	equal(t, "rows", count, 67557)
}

// FuzzParse covers moves and all three grids: whatever is accepted reads back
// from its canonical form, and whatever is not has a code and a short message.
func FuzzParse(f *testing.F) {
	for _, forms := range accepted {
		for _, text := range forms {
			f.Add(text)
		}
	}
	for _, c := range refused {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := connect4.Parse(text)
		if err != nil {
			if game.CodeOf(err) == "" || len(err.Error()) > 400 {
				t.Fatalf("%q: %v", text, err)
			}
			return
		}
		equal(t, text, mustParse(t, g.String()), g)
		equal(t, text, mustParse(t, g.Position().String()).Position(), g.Position())
	})
}
