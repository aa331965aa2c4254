package coach_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
)

// reasonCase is a move that must get a reason with these cells or, where why
// is set, a near miss that must not get it.
type reasonCase struct {
	code             coach.Code
	by               coach.By
	pos, move, cells string
	why              string
}

func appears(code coach.Code, by coach.By, pos, move, cells string) reasonCase {
	return reasonCase{code: code, by: by, pos: pos, move: move, cells: cells}
}

func nearMiss(code coach.Code, by coach.By, pos, move, why string) reasonCase {
	return reasonCase{code: code, by: by, pos: pos, move: move, why: why}
}

const (
	played    = coach.ByPlayed
	reply     = coach.ByReply
	better    = coach.ByBetter
	prevented = coach.ByPrevented

	lastColumn = "346316326342266276332271414411777741"
	twoThreats = "611164141237217777764463242242"
)

var reasonCases = map[string][]reasonCase{
	"connect4": {
		appears(coach.CodeWin, played, "2535344551", "4", "d3"),
		appears(coach.CodeWin, better, "2535344551", "6", "d3"),
		nearMiss(coach.CodeWin, better, "53325323", "4", "the threat can't be played yet"),
		appears(coach.CodeBlock, played, "546453334", "3", "c4"),
		nearMiss(coach.CodeBlock, played, "44553", "2", "the other threat wins as soon"),
		appears(coach.CodeMissedBlock, played, "546453334", "1", "c4"),
		nearMiss(coach.CodeMissedBlock, played, "44553", "1", "no move stops both threats"),
		appears(coach.CodeUnderThreat, played, "5332532", "4", "d2"),
		nearMiss(coach.CodeUnderThreat, played, lastColumn+"5", "5", "there is no other move"),
		appears(coach.CodeWastedThreat, played, "53325323", "4", "d2"),
		nearMiss(coach.CodeWastedThreat, played, "53325326", "4", "the game is still won"),
		appears(coach.CodeDoubleThreat, played, "53435334", "6", "d3 g1"),
		appears(coach.CodeDoubleThreat, reply, "5343533", "4", "d3 g1"),
		appears(coach.CodeDoubleThreat, better, "53435334", "1", "d3 g1"),
		appears(coach.CodeDoubleThreat, prevented, "44445", "3", "b1 f1"),
		nearMiss(coach.CodeDoubleThreat, played, "475717", "3", "the opponent wins first"),
		appears(coach.CodeStackedThreats, played, "44544553", "7", "f1 f2"),
		nearMiss(coach.CodeStackedThreats, played, "4372441444715611565532775223", "7", "the opponent has the lower cell too"),
		nearMiss(coach.CodeStackedThreats, played, "4345447515555441736677723221", "7", "the opponent wins before the column fills"),
		appears(coach.CodeSevenTrap, played, "34433545", "5", "f3 f4"),
		appears(coach.CodeSevenTrap, played, "76677565", "5", "d3 d4"),
		nearMiss(coach.CodeSevenTrap, played, "44544553", "7", "the lines pass through the column, and make no 7"),
		nearMiss(coach.CodeSevenTrap, played, "4372441444715611565532775223", "7", "the threats don't win"),
		appears(coach.CodeZugzwang, played, lastColumn, "5", "e3"),
		nearMiss(coach.CodeZugzwang, played, "44544553", "7", "every reply loses, but to a threat"),
		appears(coach.CodeOwnParity, played, "173417265774212271344312726134", "3", "e3"),
		appears(coach.CodeOwnParity, played, "244433422417477373371372116", "2", "e2"),
		appears(coach.CodeOwnParity, reply, "325215645434434", "4", "c5"),
		appears(coach.CodeOwnParity, better, "353335345", "7", "b4"),
		nearMiss(coach.CodeOwnParity, better, twoThreats, "6", "the plan says it all"),
		appears(coach.CodePlan, better, twoThreats, "6", "e3"),
		appears(coach.CodePlan, reply, twoThreats, "6", "c6 e4"),
		appears(coach.CodePlan, reply, "44354", "3", "f3"),
		nearMiss(coach.CodeNoShortReason, reply, "44354", "3", "the plan is far off, but a threat explains the loss"),
		nearMiss(coach.CodePlan, reply, "5343533", "4", "a double threat is quicker"),
		appears(coach.CodeFasterWin, better, "4446", "3", ""),
		appears(coach.CodeLongestDefence, better, "5343533", "4", ""),
		nearMiss(coach.CodeLongestDefence, played, "546453334", "3", "the block is the reason"),
		nearMiss(coach.CodeOwnParity, played, "55343533146762664356561221", "3", "the threat on d5 only draws"),
		nearMiss(coach.CodeOwnParity, played, "56574334654447412571", "5", "f4 wins, but is on the opponent's row"),
		appears(coach.CodeLastingThreat, played, "56574334654447412571", "5", "f4"),
		nearMiss(coach.CodeLastingThreat, played, twoThreats, "6", "the threat on e4 loses"),
		appears(coach.CodeWrongParity, played, twoThreats, "6", "e4"),
		nearMiss(coach.CodeWrongParity, played, "56574334654447412571", "5", "the threat on f4 wins all the same"),
		nearMiss(coach.CodeWrongParity, played, "454444425555572", "2", "the game is lost in three moves"),
		appears(coach.CodeCentre, played, "353335345", "4", "d2"),
		nearMiss(coach.CodeCentre, played, "2535344551", "4", "the central move wins at once"),
		appears(coach.CodeCentre, better, "44", "1", "d3"),
		appears(coach.CodeLeftCentre, played, "44", "5", "d3 e1"),
		nearMiss(coach.CodeLeftCentre, played, "", "1", "the better move's reason is the centre already"),
		nearMiss(coach.CodeLeftCentre, played, "444545545", "7", "the best move is on the other edge"),
		nearMiss(coach.CodeLeftCentre, played, "4244433334", "3", "moves further out hold the draw"),
		appears(coach.CodeKeyCell, reply, "44444116666", "4", "f5"),
		nearMiss(coach.CodeKeyCell, reply, "4244433334", "3", "the opponent doesn't need the cell"),
		appears(coach.CodeOpenedCell, played, "44451445", "5", "e4"),
		nearMiss(coach.CodeOpenedCell, played, "53253337", "4", "the cell above wins, but so do others"),
	},
	"simpei": {
		appears(coach.CodeWin, played, "BGHK/FLO/2", "I", "I"),
		appears(coach.CodeWin, better, "KOP/FG/2", "B", "H"),
		nearMiss(coach.CodeWin, played, "BCES/JMNZ/1", "S-D", "it makes four"),
		appears(coach.CodeBlock, played, "MNOV/FGPS/1", "V-H", "H"),
		nearMiss(coach.CodeBlock, played, "BQTX/DJLV/1", "T-H", "two other reaches remain"),
		appears(coach.CodeMissedBlock, played, "MNOV/FGPS/1", "M-W", "H"),
		nearMiss(coach.CodeMissedBlock, played, "MNOQ/FGPS/1", "M-W", "nothing stops a hard reach"),
		appears(coach.CodeOpenedReach, played, "GH/F/2", "I(G>B,H>C)", "D"),
		nearMiss(coach.CodeOpenedReach, played, "GH/F/2", "B", "the reach was there before"),
		appears(coach.CodeReach, played, "L I", "G", "B Q"),
		appears(coach.CodeReach, reply, "L", "I", "B Q"),
		nearMiss(coach.CodeReach, played, "L M", "G", "the reach leads nowhere"),
		appears(coach.CodeDoubleReach, played, "RT/SX/1", "Z", "V W"),
		nearMiss(coach.CodeDoubleReach, played, "DF/IZ/1", "H", "a fling stops both reaches"),
		appears(coach.CodeHardReach, played, "L I O", "M", "E Q"),
		appears(coach.CodeHardReach, reply, "L I", "O", "E Q"),
		appears(coach.CodeHardReach, better, "L I O", "Q", "E Q"),
		appears(coach.CodeHardReach, prevented, "L I", "G", "E Q"),
		nearMiss(coach.CodeHardReach, played, "L I", "G", "a fling stops the open pair"),
		appears(coach.CodeZugzwang, played, "CFRX/JKNU/1", "R-G", "K"),
		nearMiss(coach.CodeZugzwang, played, "IQTY/BENP/1", "Q-Z", "every reply loses, but to a reach"),
		appears(coach.CodeFlingDefends, played, "JR/GL/1", "D(G>S)", "G S"),
		appears(coach.CodeFlingDefends, better, "JR/GL/1", "B", "G S"),
		nearMiss(coach.CodeFlingDefends, played, "GH/F/2", "I(G>B,H>J)", "the piece itself blocks"),
		appears(coach.CodeFlingAttacks, played, "DF/CR/1", "B(C>G)", "C G"),
		nearMiss(coach.CodeFlingAttacks, played, "L I Q", "O(L>B)", "G wins with no fling"),
		appears(coach.CodeBadThree, played, "ENOZ/FGPS/1", "Z-Q(P>H)", "F G H"),
		nearMiss(coach.CodeBadThree, played, "ENOZ/FGPS/1", "Z-Q(P>I)", "the three have a gap"),
		appears(coach.CodeSpoiledThree, played, "ENOZ/FGPS/1", "Z-Q(P>I)", "H"),
		nearMiss(coach.CodeSpoiledThree, played, "ENOZ/FGPS/1", "Z-Q(P>H)", "the flung piece fills the point instead"),
		appears(coach.CodeNoShortReason, better, "L", "I", "V"),
		nearMiss(coach.CodeNoShortReason, better, "L I O", "Q", "a hard reach is one move away"),
		nearMiss(coach.CodeFasterWin, better, "L I O", "Q", "the hard reach is the reason"),
		appears(coach.CodeHoldsDraw, better, "BCES/JMNZ/1 E-T N-X T-E X-N E-T N-X T-E", "J-U", ""),
		nearMiss(coach.CodeHoldsDraw, played, "L", "M", "it wins"),
		appears(coach.CodeMadeFour, played, "BCES/JMNZ/1", "S-D", "B C D E"),
		nearMiss(coach.CodeMadeFour, played, "BCE/JOT/1", "D", "every move loses as soon"),
		appears(coach.CodeFarReply, played, "L", "V", "G H I K M O P Q"),
		appears(coach.CodeFarReply, played, "G", "Q", "B C D F H J K L"),
		nearMiss(coach.CodeFarReply, played, "L", "G", "it loses, but is next to the first piece"),
	},
}

func TestReasonsAppearWhereTheyMustAndNowhereNear(t *testing.T) {
	for id, cases := range reasonCases {
		for _, c := range cases {
			g := parse(t, id, c.pos)
			j := explain(t, g, c.move)
			checkReasons(t, g, j)
			i := slices.IndexFunc(j.Reasons, func(r coach.Reason) bool { return r.Code == c.code && r.By == c.by })
			if c.why != "" && i >= 0 {
				t.Errorf("%s then %s got %s, though %s", c.pos, c.move, c.code, c.why)
			}
			if c.why == "" && (i < 0 || strings.Join(j.Reasons[i].Cells, " ") != c.cells) {
				t.Errorf("%s then %s: want %s by %s on %s, got %+v", c.pos, c.move, c.code, c.by, c.cells, j.Reasons)
			}
		}
	}
}

func TestEveryCodeHasACaseAndANearMiss(t *testing.T) {
	all := slices.Concat(reasonCases["connect4"], reasonCases["simpei"])
	for _, code := range append(slices.Collect(maps.Keys(coach.Sentences)), coach.CodePlan, coach.CodeNoShortReason) {
		for _, near := range []bool{false, true} {
			if !slices.ContainsFunc(all, func(c reasonCase) bool { return c.code == code && (c.why != "") == near }) {
				t.Errorf("%s lacks a case (near miss: %t)", code, near)
			}
		}
	}
}

func TestSentences(t *testing.T) {
	for _, c := range []struct{ game, pos, move, want string }{
		{"connect4", "5343533", "4", "This allows 6: Blue threatens d3 and g1 at once, and only one can be blocked. " +
			"Better was 6: It loses too, but holds out longest."},
		{"connect4", "5332532", "4", "It plays under Blue's threat, and hands over d2. Better was 3: It loses too, but holds out longest."},
		{"connect4", "444634522464", "1", "This allows 3. No short line shows why Red wins, but after 14 more moves of best play, " +
			"Red has a plan that wins on e6 and g6. Better was 2. No short line shows why Blue holds the draw, " +
			"but after 12 more moves of best play, Blue has a plan that stops every line."},
		{"connect4", "4444442322232", "3", "Red can't lose. Red answers on top where it can, and never plays on an odd row of column 1 or 5; " +
			"if Blue takes f1 or g1, Red takes the other. That stops every line that Blue has left. " +
			"Near the centre a disc lies on the most lines, and here every move further out does worse."},
		{"connect4", "55555224", "1", "This allows 2: Both sides needed b3, and Red gets there first. " +
			"After 2 more moves of best play, Red has a plan that wins on c2. Better was 2. No short line shows why Blue holds the draw, " +
			"but after 10 more moves of best play, Blue has a plan that stops every line."},
		{"connect4", "53333", "4", "This allows 5 and 10 more moves: Blue has a threat on d4 that can't be blocked yet, and it decides the game. " +
			"Better was 5. No short line shows why Red holds the draw, but after 8 more moves of best play, Red has a plan that stops every line."},
		{"simpei", "L I O", "Q", "Better was M: Blue has a hard reach on E and Q: no block or fling stops it."},
		{"simpei", "MNOQ/FGPS/1", "M-W", "Every move loses, and none holds out longer."},
	} {
		if got := explain(t, parse(t, c.game, c.pos), c.move).Sentence(); got != c.want {
			t.Errorf("%s then %s: %q, want %q", c.pos, c.move, got, c.want)
		}
	}
}

func TestAPlansWordsNameACellOnlyWhereAWholeColumnWouldBeUntrue(t *testing.T) {
	const want = "never plays right under b2 or f4, or on an odd row of column 3 or 7."
	if got := coach.Plans(parse(t, "connect4", "446545655343"))[0].Text; !strings.Contains(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestForcedMarksAChainOfThreats(t *testing.T) {
	for move, want := range map[string]bool{"E(I>C)": true, "B": false} {
		j := explain(t, parse(t, "simpei", "L M I"), move)
		if got := slices.ContainsFunc(j.Reasons, func(r coach.Reason) bool { return r.By == played && r.Forced }); got != want {
			t.Errorf("%s: %+v", move, j.Reasons)
		}
	}
}
