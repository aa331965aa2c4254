package coach_test

import (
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
		appears(coach.Win, played, "2535344551", "4", "d3"),
		appears(coach.Win, better, "2535344551", "6", "d3"),
		nearMiss(coach.Win, better, "53325323", "4", "the threat can't be played yet"),
		appears(coach.Block, played, "546453334", "3", "c4"),
		nearMiss(coach.Block, played, "44553", "2", "the other threat wins as soon"),
		appears(coach.MissedBlock, played, "546453334", "1", "c4"),
		nearMiss(coach.MissedBlock, played, "44553", "1", "no move stops both threats"),
		appears(coach.UnderThreat, played, "5332532", "4", "d2"),
		nearMiss(coach.UnderThreat, played, lastColumn+"5", "5", "there is no other move"),
		appears(coach.WastedThreat, played, "53325323", "4", "d2"),
		nearMiss(coach.WastedThreat, played, "53325326", "4", "the game is still won"),
		appears(coach.DoubleThreat, played, "53435334", "6", "d3 g1"),
		appears(coach.DoubleThreat, reply, "5343533", "4", "d3 g1"),
		appears(coach.DoubleThreat, better, "53435334", "1", "d3 g1"),
		appears(coach.DoubleThreat, prevented, "44445", "3", "b1 f1"),
		nearMiss(coach.DoubleThreat, played, "475717", "3", "the opponent wins first"),
		appears(coach.StackedThreats, played, "44544553", "7", "f1 f2"),
		nearMiss(coach.StackedThreats, played, "4372441444715611565532775223", "7", "the opponent has the lower cell too"),
		nearMiss(coach.StackedThreats, played, "4345447515555441736677723221", "7", "the opponent wins before the column fills"),
		appears(coach.SevenTrap, played, "34433545", "5", "f3 f4"),
		appears(coach.SevenTrap, played, "76677565", "5", "d3 d4"),
		nearMiss(coach.SevenTrap, played, "44544553", "7", "the lines pass through the column, and make no 7"),
		nearMiss(coach.SevenTrap, played, "4372441444715611565532775223", "7", "the threats don't win"),
		appears(coach.Zugzwang, played, lastColumn, "5", "e3"),
		nearMiss(coach.Zugzwang, played, "44544553", "7", "every reply loses, but to a threat"),
		appears(coach.OwnParity, played, "173417265774212271344312726134", "3", "e3"),
		appears(coach.OwnParity, played, "244433422417477373371372116", "2", "e2"),
		appears(coach.OwnParity, reply, "325215645434434", "4", "c5"),
		appears(coach.OwnParity, better, twoThreats, "6", "e3"),
		nearMiss(coach.OwnParity, played, "55343533146762664356561221", "3", "the threat on d5 only draws"),
		nearMiss(coach.OwnParity, played, "56574334654447412571", "5", "f4 wins, but is on the opponent's row"),
		appears(coach.LastingThreat, played, "56574334654447412571", "5", "f4"),
		nearMiss(coach.LastingThreat, played, twoThreats, "6", "the threat on e4 loses"),
		appears(coach.WrongParity, played, twoThreats, "6", "e4"),
		nearMiss(coach.WrongParity, played, "56574334654447412571", "5", "the threat on f4 wins all the same"),
		appears(coach.Centre, played, "353335345", "4", "d2"),
		nearMiss(coach.Centre, played, "2535344551", "4", "the central move wins at once"),
		appears(coach.LeftCentre, played, "353335345", "7", "d2 g1"),
		nearMiss(coach.LeftCentre, played, "444545545", "7", "the best move is on the other edge"),
		nearMiss(coach.LeftCentre, played, "4244433334", "3", "moves further out hold the draw"),
		appears(coach.KeyCell, reply, "44444116666", "4", "f5"),
		nearMiss(coach.KeyCell, reply, "4244433334", "3", "the opponent doesn't need the cell"),
		appears(coach.OpenedCell, played, "44451445", "5", "e4"),
		nearMiss(coach.OpenedCell, played, "53253337", "4", "the cell above wins, but so do others"),
	},
	"simpei": {
		appears(coach.Win, played, "BGHK/FLO/2", "I", "I"),
		appears(coach.Win, better, "KOP/FG/2", "B", "H"),
		nearMiss(coach.Win, played, "BCES/JMNZ/1", "S-D", "it makes four"),
		appears(coach.Block, played, "MNOV/FGPS/1", "V-H", "H"),
		nearMiss(coach.Block, played, "BQTX/DJLV/1", "T-H", "two other reaches remain"),
		appears(coach.MissedBlock, played, "MNOV/FGPS/1", "M-W", "H"),
		nearMiss(coach.MissedBlock, played, "MNOQ/FGPS/1", "M-W", "nothing stops a hard reach"),
		appears(coach.OpenedReach, played, "GH/F/2", "I(G>B,H>C)", "D"),
		nearMiss(coach.OpenedReach, played, "GH/F/2", "B", "the reach was there before"),
		appears(coach.Reach, played, "L I", "G", "B Q"),
		appears(coach.Reach, reply, "L", "I", "B Q"),
		nearMiss(coach.Reach, played, "L M", "G", "the reach leads nowhere"),
		appears(coach.DoubleReach, played, "RT/SX/1", "Z", "V W"),
		nearMiss(coach.DoubleReach, played, "DF/IZ/1", "H", "a fling stops both reaches"),
		appears(coach.HardReach, played, "L I O", "M", "E Q"),
		appears(coach.HardReach, reply, "L I", "O", "E Q"),
		appears(coach.HardReach, better, "L I O", "Q", "E Q"),
		appears(coach.HardReach, prevented, "L I", "G", "E Q"),
		nearMiss(coach.HardReach, played, "L I", "G", "a fling stops the open pair"),
		appears(coach.Zugzwang, played, "CFRX/JKNU/1", "R-G", "K"),
		nearMiss(coach.Zugzwang, played, "IQTY/BENP/1", "Q-Z", "every reply loses, but to a reach"),
		appears(coach.FlingDefends, played, "JR/GL/1", "D(G>S)", "G S"),
		appears(coach.FlingDefends, better, "JR/GL/1", "B", "G S"),
		nearMiss(coach.FlingDefends, played, "GH/F/2", "I(G>B,H>J)", "the piece itself blocks"),
		appears(coach.FlingAttacks, played, "DF/CR/1", "B(C>G)", "C G"),
		nearMiss(coach.FlingAttacks, played, "L I Q", "O(L>B)", "G wins with no fling"),
		appears(coach.BadThree, played, "ENOZ/FGPS/1", "Z-Q(P>H)", "F G H"),
		nearMiss(coach.BadThree, played, "ENOZ/FGPS/1", "Z-Q(P>I)", "the three have a gap"),
		appears(coach.SpoiledThree, played, "ENOZ/FGPS/1", "Z-Q(P>I)", "H"),
		nearMiss(coach.SpoiledThree, played, "ENOZ/FGPS/1", "Z-Q(P>H)", "the flung piece fills the point instead"),
		appears(coach.MadeFour, played, "BCES/JMNZ/1", "S-D", "B C D E"),
		nearMiss(coach.MadeFour, played, "BCE/JOT/1", "D", "every move loses as soon"),
		appears(coach.FarReply, played, "L", "V", "G H I K M O P Q"),
		appears(coach.FarReply, played, "G", "Q", "B C D F H J K L"),
		nearMiss(coach.FarReply, played, "L", "G", "it loses, but is next to the first piece"),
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
	for code := range coach.Sentences {
		for _, near := range []bool{false, true} {
			if !slices.ContainsFunc(all, func(c reasonCase) bool { return c.code == code && (c.why != "") == near }) {
				t.Errorf("%s lacks a case (near miss: %t)", code, near)
			}
		}
	}
}

func TestSentences(t *testing.T) {
	for _, c := range []struct{ game, pos, move, want string }{
		{"connect4", "5343533", "4", "This allows 6: Blue threatens d3 and g1 at once, and only one can be blocked."},
		{"connect4", "5332532", "4", "It plays under Blue's threat, and hands over d2."},
		{"connect4", "53253337", "4", "Better was 3 7 1 1 3 4 4 4 and so on."},
		{"simpei", "L I O", "Q", "Better was M: Blue has a hard reach on E and Q: no block or fling stops it."},
		{"simpei", "MNOQ/FGPS/1", "M-W", "Best play goes M-W S-H."},
	} {
		if got := explain(t, parse(t, c.game, c.pos), c.move).Sentence(); got != c.want {
			t.Errorf("%s then %s: %q, want %q", c.pos, c.move, got, c.want)
		}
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
