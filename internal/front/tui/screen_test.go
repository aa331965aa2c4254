package tui

import (
	"image"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
)

// lateGame is 24 moves of a drawn game, from which solving is quick.
const lateGame = "547125662261271266215743"

// driver runs a model as bubbletea would, but finishes each command before the
// next key, so that no test waits or races.
type driver struct {
	*model
	t    *testing.T
	quit bool
}

func configFor(t *testing.T, gameID, position, level string) Config {
	t.Helper()
	kind, err := gamestest.Catalog().Game(gameID)
	if err != nil {
		t.Fatal(err)
	}
	start, err := kind.Parse(position)
	if err != nil {
		t.Fatal(err)
	}
	return Config{Kind: kind, Start: start, Level: level, Human: game.First, Seed: 1, Limits: game.Limits{Depth: 6}, Color: true}
}

func drive(t *testing.T, config Config) *driver {
	d := &driver{model: newModel(t.Context(), config), t: t}
	d.run(d.Init())
	return d
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			d.run(each)
		}
	case tea.QuitMsg:
		d.quit = true
	default:
		d.send(msg)
	}
}

func (d *driver) send(msg tea.Msg) {
	_, cmd := d.Update(msg)
	d.run(cmd)
}

func (d *driver) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		d.run(d.press(key))
	}
}

func (d *driver) clickAt(at image.Point) {
	d.send(tea.MouseClickMsg{X: at.X, Y: at.Y, Button: tea.MouseLeft})
}

func (d *driver) clickOn(cells string) {
	for cell := range strings.FieldsSeq(cells) {
		s, _ := d.board.spot(cell)
		d.clickAt(d.layout().board.middle(s.at))
	}
}

var styleCodes = regexp.MustCompile("\x1b\\[[0-9;]*m")

func (d *driver) text() string { return styleCodes.ReplaceAllString(d.View().Content, "") }

// panelText undoes the wrapping of the text beside the board.
func (d *driver) panelText() string {
	area := d.layout().panel
	var rows []string
	for _, row := range strings.Split(d.text(), "\n")[area.Min.Y:area.Max.Y] {
		rows = append(rows, string([]rune(row)[area.Min.X:area.Max.X]))
	}
	return strings.Join(strings.Fields(strings.Join(rows, " ")), " ")
}

func (d *driver) shows(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.text(), text) && !strings.Contains(d.panelText(), text) {
			d.t.Fatalf("no %q on the screen:\n%s", text, d.text())
		}
	}
}

func (d *driver) gameIs(want string) {
	d.t.Helper()
	if got := d.game.String(); got != want {
		d.t.Fatalf("the game is %q, want %q:\n%s", got, want, d.text())
	}
}

func TestFourInARowByKeysAndMouse(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "start", ""))
	d.keys("1 a enter")
	d.gameIs("111")
	d.keys("u u right enter")
	d.gameIs("12")
	d.shows("(o)", "Red played 2.", "Blue to move.")
	d.keys("n 1 1 2 2")
	d.clickOn("d6 d1 e3 e3 c5")
	d.gameIs("112244553")
	d.shows("Blue wins!")
	if n := strings.Count(d.text(), "[x]"); n != 5 {
		t.Errorf("%d discs are marked as winning, want 5", n)
	}
	d.keys("6 enter")
	d.gameIs("112244553")
	if d.keys("q"); !d.quit {
		t.Error("q didn't quit")
	}
}

func TestAFullColumnCostsNoTurn(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "111111", "easy"))
	d.keys("1")
	d.gameIs("111111")
	d.shows("Column 1 is full.", "Your move.")
}

func TestSimpeiFlingsAndSlides(t *testing.T) {
	d := drive(t, configFor(t, "simpei", "start", ""))
	d.keys("b")
	d.shows("G, H, K or L")
	d.keys("l i o q m g")
	d.shows("Fling the piece on L", "^L^")
	d.keys("m")
	d.shows("M isn't free, so nothing can land there.")
	d.keys("esc")
	d.gameIs("L I O Q M")
	d.clickOn("G E")
	d.gameIs("L I O Q M G(L>E)")
	d.shows("(G)", "(E)")

	d = drive(t, configFor(t, "simpei", "ENOZ/FGPS/1", ""))
	d.keys("o z")
	d.shows("Slide Z", "^Z^")
	d.keys("q h")
	d.gameIs("ENOZ/FGPS/1 Z-Q(P>H)")

	d = drive(t, configFor(t, "simpei", "BFN/GHZ/1", ""))
	d.keys("i j j")
	d.shows("Fling the piece on H")
	d.keys("c")
	d.gameIs("BFN/GHZ/1 I(G>C,H>J)")

	d = drive(t, configFor(t, "simpei", "BCDS/GHRT/1", ""))
	d.shows("Press Enter to pass.")
	d.keys("enter")
	d.gameIs("BCDS/GHRT/1 pass")
	d.shows("the turn passes")
}

func TestWholeGamesAgainstEveryLevelByArrowsAlone(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, kind := range gamestest.Catalog() {
		for _, level := range kind.Levels() {
			position := "start"
			if kind.ID == "connect4" && level == "perfect" {
				position = lateGame
			}
			config := configFor(t, kind.ID, position, level)
			config.Human = games.Sides[dice.IntN(2)]
			d := drive(t, config)
			for turn := 0; !d.over(); turn++ {
				if turn > 3*game.MaxMoves {
					t.Fatalf("%s %s is stuck:\n%s", kind.ID, level, d.text())
				}
				d.keys([]string{"left", "right", "up", "down"}[dice.IntN(4)] + " enter")
			}
			g := d.game
			d.shows(d.status(), map[string]string{"connect4": "r review", "simpei": "Tab review"}[kind.ID], g.Moves()[g.Len()-1])
		}
	}
}

func TestUndoGoesBackToThePersonsTurn(t *testing.T) {
	config := configFor(t, "connect4", "start", "hard")
	config.Human = game.Second
	d := drive(t, config)
	d.keys("1 u")
	d.gameIs("4")
	d.keys("u")
	d.gameIs("4")
	d.shows(nothingToUndo)
}

func TestUndoBringsBackTheGameThatANewOneReplaced(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "start", ""))
	d.keys("4 4 5 n n")
	d.gameIs("start")
	d.keys("u")
	d.gameIs("445")
}

func TestSimpeisLettersAreNoCommandsAfterTheEnd(t *testing.T) {
	d := drive(t, configFor(t, "simpei", "L B H D", ""))
	d.keys("p n u q")
	if d.gameIs("L B H D P"); d.quit {
		t.Error("q quit")
	}
}

func TestAReplyOnItsWayIsDropped(t *testing.T) {
	for key, want := range map[string]string{"u": "start", "n": "start", "l": "4", "r": "4"} {
		d := drive(t, configFor(t, "connect4", "start", "easy"))
		reply := d.press("4")()
		d.shows("thinking")
		d.press("5") // out of turn
		d.press(key)
		d.send(reply)
		d.gameIs(want)
	}
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	config := configFor(t, "connect4", "start", "")
	config.Pace = time.Microsecond
	d := drive(t, config)
	falling := d.press("4")
	d.clickOn("d1")
	d.run(falling)
	d.gameIs("4")
	d.shows("(x)")
}

func TestHintsComeInTwoSteps(t *testing.T) {
	d := drive(t, configFor(t, "simpei", "CFG/KO/2", ""))
	d.keys("?")
	d.shows("*F*", "*G*", "Ask again")
	d.keys("?")
	d.shows("Play H.")
}

func TestTheLargestBoardSaysWhatIsAnEstimate(t *testing.T) {
	config := configFor(t, "connect4-9x10", "start", "")
	impatient := *config.Kind
	impatient.Patience, config.Kind = time.Millisecond, &impatient
	d := drive(t, config)
	d.keys("9 1 i 1 9 h h")
	d.shows("This is an estimate. Try 9.")
	d.keys("5 r")
	d.shows("Move 6, Red 5: blunder (estimate)")
}

func TestAHintInALostGameSaysHowTheOpponentWins(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "4444434513315315", ""))
	d.keys("?")
	d.keys("?")
	d.shows("Play ", "waiting")
}

func TestAReviewMarksTheBetterMoveThatItNames(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "56", ""))
	d.keys("r right right")
	j := d.review.moves.Exact[d.review.shown-1]
	if j.Number != 2 || j.BetterLine[0] == j.Best[0] {
		t.Fatalf("want a move with several better ones, and got %+v", j)
	}
	named, _ := d.game.Prefix(1).Play(j.BetterLine[0])
	if cell := d.Kind.View(named).Last.To; d.reviewScene().marks[cell] != markHint {
		t.Errorf("%s is not marked", cell)
	}
}

func TestAPlansRulesLeaveRoomForTheBetterMove(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "44444345133153", ""))
	d.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	d.keys("r")
	d.shows("Move 14, Red 3: blunder", "f3.", "Better was", "b2.", "Blue answers")
}

func TestReviewFindsTheDecidingMoveAndPlaysOnFromIt(t *testing.T) {
	d := drive(t, configFor(t, "simpei", "start", "1"))
	d.keys("tab")
	d.shows(nothingToReview)

	d = drive(t, configFor(t, "simpei", "L I O Q", "1"))
	d.keys("tab")
	d.shows("decided the game", "Move 3, Red O: blunder", "*G*")
	d.keys("left")
	d.shows("Move 2, Blue I: blunder")
	d.keys("enter")
	d.gameIs("L")
	d.shows("Your move.")
}

func TestButtonsCanBeClicked(t *testing.T) {
	d := drive(t, configFor(t, "connect4", "start", "easy"))
	for y, row := range strings.Split(d.text(), "\n") {
		if x := strings.Index(row, "level"); x >= 0 {
			d.clickAt(image.Pt(x, y))
		}
	}
	d.shows("Computer (hard)")
}

func TestEveryWindowSizeIsFilledExactly(t *testing.T) {
	for _, c := range [][3]string{{"connect4", "4453", "h"}, {"simpei", "L I O Q M", "g"}, {"simpei", "L I O Q M", "tab"}} {
		d := drive(t, configFor(t, c[0], c[1], ""))
		if d.press(c[2]); d.review != nil {
			d.run(d.judgeNext())
		}
		for _, width := range []int{1, 2, 22, 30, 45, 60, 76, 80, 200} {
			for _, height := range []int{1, 3, 10, 12, 22, 24, 50} {
				d.send(tea.WindowSizeMsg{Width: width, Height: height})
				if w, h := lipgloss.Size(d.text()); w != width || h != height {
					t.Fatalf("%d×%d drawn in a window of %d×%d", w, h, width, height)
				}
				if l := d.layout(); width >= 30 && height >= 22 && (l.cramped || l.panel.Overlaps(l.board.area())) {
					t.Fatalf("no room at %d×%d:\n%s", width, height, d.text())
				}
			}
		}
	}
}

func TestTheMouseFollowsAResize(t *testing.T) {
	d := drive(t, configFor(t, "simpei", "start", ""))
	d.send(tea.WindowSizeMsg{Width: 40, Height: 18})
	for y, row := range strings.Split(d.text(), "\n") {
		if before, _, found := strings.Cut(row, " K "); found {
			d.clickAt(image.Pt(len([]rune(before))+1, y))
		}
	}
	d.gameIs("K")
	d.shows("(xK)")
}

func TestWithoutColourThereAreOnlyShapes(t *testing.T) {
	colours := regexp.MustCompile("\x1b\\[([0-9]+;)*([349][0-9]|10[0-7])[;m]")
	for _, colored := range []bool{true, false} {
		config := configFor(t, "connect4", "112244553", "")
		config.Color = colored
		d := drive(t, config)
		d.shows("[x]", " o ")
		if got := colours.MatchString(d.View().Content); got != colored {
			t.Errorf("with Color %v, colours on the screen: %v", colored, got)
		}
	}
}

func TestTheLevelKeysReachTheLadder(t *testing.T) {
	for _, c := range []struct{ id, from, key, want string }{
		{"connect4", "perfect", "l", "rung-1"},
		{"connect4", "rung-5", "-", "rung-4"},
		{"simpei", "rung-5", "+", "rung-6"},
		{"simpei", "rung-1", "-", "perfect"},
	} {
		d := drive(t, configFor(t, c.id, "start", c.from))
		d.press(c.key)
		d.shows("Computer (" + c.want + ")")
	}
}
