package coach

import "github.com/inarow/inarow/game"

// Code names a kind of reason. Codes are stable, and more may be added.
type Code string

// The reasons of both games.
const (
	// CodeWin is a move that wins at once, on Cells[0].
	CodeWin Code = "win"
	// CodeBlock stops Side from winning on Cells[0].
	CodeBlock Code = "block"
	// CodeMissedBlock leaves Side to win on Cells[0], which another move stopped.
	CodeMissedBlock Code = "missed_block"
	// CodeZugzwang is a position in which Side threatens no win, yet every move of
	// the opponent allows one, on one of Cells.
	CodeZugzwang Code = "zugzwang"
)

// The reasons for which no pattern is within sight. They have an Outcome.
const (
	// CodePlan is a Plan that Side holds.
	CodePlan Code = "plan"
	// CodeNoShortReason owns up that the Path is long. It leads to the nearest
	// Plan or, if there is none, to a Pattern.
	CodeNoShortReason Code = "no_short_reason"
	// CodeFasterWin is a move that wins as soon as can be.
	CodeFasterWin Code = "faster_win"
	// CodeHoldsDraw is a move that leaves the opponent no forced win.
	CodeHoldsDraw Code = "holds_draw"
	// CodeLongestDefence is a move that loses as late as can be.
	CodeLongestDefence Code = "longest_defence"
)

// The reasons of Four in a Row. A threat is an empty cell that would complete
// four. The first player's own rows are the odd ones, and the second's the even.
const (
	// CodeUnderThreat drops a disc right under Side's threat on Cells[0].
	CodeUnderThreat Code = "under_threat"
	// CodeWastedThreat drops a disc under the mover's own threat on Cells[0], which
	// the opponent then blocks.
	CodeWastedThreat Code = "wasted_threat"
	// CodeDoubleThreat is two or more threats that can be played at once.
	CodeDoubleThreat Code = "double_threat"
	// CodeStackedThreats is a threat on Cells[0] and another right above it.
	CodeStackedThreats Code = "stacked_threats"
	// CodeSevenTrap is stacked threats from a row and a diagonal shaped like a 7.
	CodeSevenTrap Code = "seven_trap"
	// CodeOwnParity is a threat on one of Side's own rows that decides the game.
	CodeOwnParity Code = "own_parity"
	// CodeWrongParity is a threat on the opponent's rows, whose cell the opponent
	// gets as the column fills.
	CodeWrongParity Code = "wrong_parity"
	// CodeLastingThreat is a threat that decides the game although it is not on
	// one of Side's own rows.
	CodeLastingThreat Code = "lasting_threat"
	// CodeCentre is an opening move near the centre, where every move further out
	// has a worse outcome.
	CodeCentre Code = "centre"
	// CodeLeftCentre plays Cells[1] in the opening, where every move that far out
	// has a worse outcome than the more central Cells[0].
	CodeLeftCentre Code = "left_centre"
	// CodeKeyCell is a cell that the mover needed, and that is now the opponent's
	// only way to gain.
	CodeKeyCell Code = "key_cell"
	// CodeOpenedCell lets Side play Cells[0], on top of the disc, which is its only
	// way to gain.
	CodeOpenedCell Code = "opened_cell"
)

// The reasons of Simpei. A reach is a line in which a side could win with one
// move. The Cells of a fling are each piece's origin and destination, in turn.
const (
	// CodeOpenedReach itself gives Side a win on Cells[0].
	CodeOpenedReach Code = "opened_reach"
	// CodeReach is a reach that a forced win depends on.
	CodeReach Code = "reach"
	// CodeDoubleReach is two or more reaches that no move stops.
	CodeDoubleReach Code = "double_reach"
	// CodeHardReach is a single reach that no move stops.
	CodeHardReach Code = "hard_reach"
	// CodeFlingDefends is a fling that breaks up the opponent's reach.
	CodeFlingDefends Code = "fling_defends"
	// CodeFlingAttacks is a fling that wins by force, where no other kind of move
	// does as well.
	CodeFlingAttacks Code = "fling_attacks"
	// CodeBadThree is three of Side's pieces put in a line by the opponent's fling.
	CodeBadThree Code = "bad_three"
	// CodeSpoiledThree is a fling after which Side's move to Cells[0] would make
	// four instead of three.
	CodeSpoiledThree Code = "spoiled_three"
	// CodeMadeFour puts four in a line, which doesn't win.
	CodeMadeFour Code = "made_four"
	// CodeFarReply puts the game's second piece on none of Cells, the upper points
	// next to the first.
	CodeFarReply Code = "far_reply"
)

// By says how a reason is related to the move that was judged.
type By string

// The relations.
const (
	// ByPlayed is what the move does, or leads to.
	ByPlayed By = "played"
	// ByReply is what the move lets the opponent do.
	ByReply By = "reply"
	// ByBetter is what a better move would have done.
	ByBetter By = "better"
	// ByPrevented is what the opponent would have done after most other moves.
	ByPrevented By = "prevented"
	// ByThreatened is how the opponent wins where every move loses. Only a
	// [Hint]'s Threat has it, and its Path is empty if the pattern stands already.
	ByThreatened By = "threatened"
)

// Reason is a checked fact that bears on a move's value.
type Reason struct {
	Code Code `json:"code"`
	By   By   `json:"by"`
	// Side owns the pattern.
	Side game.Side `json:"side"`
	// Path leads from the position before the judged move to Pos, the board
	// that Cells and Lines are on. After its first move it is best play, but
	// that the move which sets up a plan may win more slowly.
	Path []string `json:"path"`
	Pos  string   `json:"pos,omitempty"`
	// Move makes the pattern, or makes use of it.
	Move string `json:"move"`
	// Forced is true when Side needs several moves to make the pattern, and
	// each threatens to win at once.
	Forced bool `json:"forced,omitempty"`
	// Cells are the cells or points that the code speaks of.
	Cells []string `json:"cells"`
	// Lines are the lines concerned, each from end to end.
	Lines [][]string `json:"lines"`
	// Outcome is what Side gets, for the reasons that are no pattern.
	Outcome *game.Outcome `json:"outcome,omitempty"`
	// Plan stands on the board that Path leads to.
	Plan *Plan `json:"plan,omitempty"`
	// Pattern is the code of what CodeNoShortReason leads to, if that is no plan.
	Pattern Code `json:"pattern,omitempty"`
	// Text is the reason in English.
	Text string `json:"text"`
}

// IsPattern reports whether the reason names a shape on the board, as puzzles'
// themes do, and not a plan or a fact about values.
func (r Reason) IsPattern() bool { return r.Outcome == nil }
