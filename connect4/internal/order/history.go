package order

// History remembers which moves have lately settled searches. It steers
// neighbouring lines of play to the same replies, so that they transpose.
type History struct {
	// bySide is indexed by the side and its move.
	bySide [2][64]int16
	// byReply is indexed by the side, the move that it answers, and its move.
	byReply [2][64][64]int16
	// latest is the last move that settled a search at each ply.
	latest [64]uint8
}

// A reward moves a bonus towards its ceiling, and a penalty towards zero, by a
// share of the way that the shift gives.
const (
	sideCeiling, sideRewardShift = 600, 4
	replyCeiling, replyShift     = 500, 2
	sidePenaltyShift             = 2
	latestBonus                  = 50
)

// Bonus returns the priority to add to a move to cell, after one to last.
func (h *History) Bonus(ply int, last, cell uint8) int {
	bonus := int(h.bySide[ply&1][cell&63]) + int(h.byReply[ply&1][last&63][cell&63])
	if h.latest[ply&63] == cell {
		bonus += latestBonus
	}
	return bonus
}

// Reward notes that a move to cell settled a search.
func (h *History) Reward(ply int, last, cell uint8) {
	side, reply := &h.bySide[ply&1][cell&63], &h.byReply[ply&1][last&63][cell&63]
	*side += (sideCeiling - *side) >> sideRewardShift
	*reply += (replyCeiling - *reply) >> replyShift
	h.latest[ply&63] = cell
}

// Penalise notes that a move to cell was tried before the one that did.
func (h *History) Penalise(ply int, last, cell uint8) {
	side, reply := &h.bySide[ply&1][cell&63], &h.byReply[ply&1][last&63][cell&63]
	*side -= *side >> sidePenaltyShift
	*reply -= *reply >> replyShift
}
