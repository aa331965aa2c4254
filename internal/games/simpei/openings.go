package simpei

import (
	"slices"
	"strings"
	"sync"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/simpei"
)

// replyPlies is how long a game is when its opening gets a name.
const replyPlies = 2

// namedLines are written for a first piece on L, and hold in every rotation and
// reflection. A name arises with the last move before the colon, and lasts
// through the moves after it.
var namedLines = []struct {
	code  string
	trap  bool
	lines []string
}{
	{"side", false, []string{"L M:"}},
	{"diagonal", false, []string{"L I:"}},
	{"corner", false, []string{"L Q:"}},
	{"centre", true, []string{"L H: D(H>F)"}},
	{"opposite", true, []string{"L G: B(G>C) G D(C>Q)"}},
	{"far", true, []string{"L B: H", "L C: K", "L D: K", "L E: K"}},
	{"lower", true, intoLowerWorld("L", "G")},

	{"long_diagonal", false, []string{"L I G: O(L>P) N(O>J)"}},
	{"old_defence", true, []string{"L I J: O(L>W)", "L I D: O(L>Y)"}},
	{"longest_defence", false, []string{"L M G:"}},
	{"corner_attack", false, []string{"L Q D: H"}},
	{"offered_pair", false, []string{"L Q G: B(G>C,L>F)"}},
	{"caught_pair", true, []string{"L M K: J(K>B,L>E)"}},
	{"lower_third", true, slices.Concat(intoLowerWorld("L I", "M"), intoLowerWorld("L M", "I"), intoLowerWorld("L Q", "I"))},
	{"fling_attack", true, []string{
		"L I O: Q M G(L>E)", "L I Q: O(L>B) L G", "L I B: O(L>Q) L G", "L I F: O(L>C) L Q", "L I C: O(L>F) L Q",
		"L I H: O(L>B) L G(H>Q)", "L I K: O(L>B) L G(K>Q)", "L I M: O(L>B) L Q(M>G)",
		"L M I: E(I>R) I K(L>Q)", "L M E: K(L>G) L C(G>J)", "L M H: C(H>N) H K(L>E)",
		"L Q I: G(L>P) L O(P>B)", "L Q E: G(L>P) L O(P>B)", "L Q M: I(M>O) M G(L>E)",
	}},
	{"bad_three", true, []string{
		"L I E: O(L>M) L Q(M>N) M(I>P) I(L>B,M>R)", "L I E: O(L>M) L Q(M>N) P(O>M) O(L>B,P>R)",
		"L I P: O(L>N) L Q(P>E) M(I>P) I(L>B,M>R)", "L I N: O(L>P) L Q(P>E) M(I>P) I(L>B,M>R)",
	}},
}

// intoLowerWorld returns a line for each lower point that can follow stem.
func intoLowerWorld(stem, answer string) (lines []string) {
	for _, point := range simpei.LowerWorld.Names() {
		lines = append(lines, stem+" "+point+": "+answer)
	}
	return lines
}

// namedPositions has every image of every position in namedLines, so that a
// position is known whatever the order of the moves that led to it.
var namedPositions = sync.OnceValue(func() map[simpei.Position]games.Opening {
	named := map[simpei.Position]games.Opening{}
	for s := range simpei.Symmetries {
		for _, name := range namedLines {
			for _, line := range name.lines {
				stem, rest, _ := strings.Cut(line, ":")
				var written []string
				var reached []simpei.Position
				position := simpei.New().Position()
				for text := range strings.FieldsSeq(stem + rest) {
					move, _ := simpei.ParseMove(text) // a test plays every line
					position = position.Play(s.Move(move))
					written, reached = append(written, s.Move(move).String()), append(reached, position)
				}
				for i := len(strings.Fields(stem)) - 1; i < len(reached); i++ {
					if _, known := named[reached[i]]; !known {
						named[reached[i]] = games.Opening{Code: name.code, Trap: name.trap, Line: written[i+1:]}
					}
				}
			}
		}
	}
	return named
})

// openingOf returns what a game's opening is called, or nil if it has no name yet.
func openingOf(g simpei.Game) *games.Opening {
	opening := namedPositions()[g.Position()]
	if g.Setup() == "" && g.Len() >= replyPlies {
		opening.Family = namedPositions()[g.Prefix(replyPlies).(simpei.Game).Position()].Code
	}
	if opening.Family == "" && opening.Code == "" {
		return nil
	}
	return &opening
}
