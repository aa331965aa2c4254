package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// sentences state each pattern. {first} is the first of its {cells}.
var sentences = map[Code]string{
	CodeWin:         "{side} wins at once on {first}.",
	CodeBlock:       "It stops {side} from winning on {first}.",
	CodeMissedBlock: "{side} was about to win on {first}, and this doesn't stop it.",
	CodeZugzwang:    "{side} has only to wait: the opponent must move, and every move loses at once.",

	CodeFasterWin:      "No move wins sooner.",
	CodeHoldsDraw:      "It leaves the opponent no forced win.",
	CodeLongestDefence: "Every move loses, and none holds out longer.",

	CodeUnderThreat:    "It plays under {side}'s threat, and hands over {first}.",
	CodeWastedThreat:   "It plays under {side}'s own threat on {first}, which is now simply blocked.",
	CodeDoubleThreat:   "{side} threatens {cells} at once, and only one can be blocked.",
	CodeStackedThreats: "{side} has threats on {cells}, one on top of the other: blocking the lower opens the upper.",
	CodeSevenTrap:      "{side} has the seven trap: a row and a diagonal threaten {cells}, one on top of the other.",
	CodeOwnParity:      "{side} has a threat on {first}, on a row that tends to fall to {side} as the columns fill. It decides the game.",
	CodeWrongParity:    "The threat on {first} is on the wrong row for {side}: as the column fills, the opponent gets that cell.",
	CodeLastingThreat:  "{side} has a threat on {first} that can't be blocked yet, and it decides the game.",
	CodeCentre:         "Near the centre a disc lies on the most lines, and here every move further out does worse.",
	CodeLeftCentre:     "It leaves the centre: every move this far out does worse than {move}, which lies on more lines.",
	CodeKeyCell:        "Both sides needed {first}, and {side} gets there first.",
	CodeOpenedCell:     "It lets {side} play {first}, the only reply that gains.",

	CodeOpenedReach:  "The move itself opens the way: {side} wins with {move}.",
	CodeReach:        "{side} has a reach on {cells}, and keeps the upper hand after every answer.",
	CodeDoubleReach:  "{side} has a double reach, on {cells}, and no move stops both lines.",
	CodeHardReach:    "{side} has a hard reach on {cells}: no block or fling stops it.",
	CodeFlingDefends: "{side}'s fling breaks up the reach.",
	CodeFlingAttacks: "{side}'s fling wins by force, and only a fling does.",
	CodeBadThree:     "The fling gives {side} a bad three on {cells}. It doesn't win until a piece slides out and back in.",
	CodeSpoiledThree: "The fling spoils {side}'s three: {first} would now make four, which doesn't win.",
	CodeMadeFour:     "Four in a line don't win: it must be exactly three.",
	CodeFarReply:     "The second piece must go next to the first, in the upper world. Anywhere else loses in two moves.",
}

// english returns r's text, where it follows previous and the sides have names.
func english(r, previous Reason, names [2]string) string {
	name := names[r.Side-game.First]
	switch {
	case r.Code == CodeNoShortReason || r.Code == CodePlan && len(r.Path) > picturedPlies:
		return englishAhead(r, previous, name)
	case r.Code == CodePlan:
		return leadIn(r, previous) + r.Plan.Text
	case r.Code == CodeLongestDefence && r.By == ByBetter:
		return leadIn(r, previous) + "It loses too, but holds out longest."
	case r.Code == CodeFasterWin && r.By == ByBetter:
		return leadIn(r, previous) + "It wins sooner."
	default:
		return leadIn(r, previous) + statement(r, name)
	}
}

func statement(r Reason, name string) string {
	first := ""
	if len(r.Cells) > 0 {
		first = r.Cells[0]
	}
	return strings.NewReplacer(
		"{side}", name, "{move}", r.Move, "{first}", first, "{cells}", list(r.Cells),
	).Replace(sentences[r.Code])
}

func leadIn(r, previous Reason) string {
	if n := len(previous.Path); r.By == previous.By && n <= len(r.Path) && slices.Equal(r.Path[:n], previous.Path) {
		if n == len(r.Path) {
			return ""
		}
		return "Then, after " + quote(r.Path[n:]) + ": "
	}
	switch {
	case r.By == ByReply:
		return "This allows " + quote(r.Path[1:]) + ": "
	case r.By == ByBetter:
		return "Better was " + quote(r.Path) + ": "
	case r.By == ByPrevented:
		return "Most other moves lose quickly, as in " + quote(r.Path) + ": "
	case r.By == ByThreatened && len(r.Path) > 0:
		return "Best play goes " + quote(r.Path) + ": "
	case len(r.Path) > 1:
		return "Play goes on with " + quote(r.Path[1:]) + ": "
	default:
		return ""
	}
}

var lookSentences = map[LookCode]string{
	LookWin:       "You can win right now. Look at {cells}.",
	LookDefend:    "Your opponent is about to win. Look at {cells}.",
	LookAttack:    "You can build something that can't be stopped. Look at {cells}.",
	LookDanger:    "Your opponent is preparing something with {cells}.",
	LookParity:    "Think about who gets which rows as the columns fill. Look at {cells}.",
	LookFling:     "Look for a way to fling {cells}.",
	LookCentre:    "Think about the centre.",
	LookArea:      "A best move is among {cells}.",
	LookPromising: "The most promising move is among {cells}.",
	LookLost:      "Every move loses.",
	LookFree:      "Every move is as good as any other here.",
}

func englishLook(look Look) string {
	return strings.ReplaceAll(lookSentences[look.Code], "{cells}", list(look.Cells))
}

// list joins words as in "a, b and c".
func list(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// quotedPlies is the longest line that a sentence writes out.
const quotedPlies = 8

func quote(moves []string) string {
	if len(moves) > quotedPlies {
		return fmt.Sprintf("%s and %d more moves", moves[0], len(moves)-1)
	}
	return strings.Join(moves, " ")
}
