package order

// History remembers which cells have lately settled searches for each side. It
// steers neighbouring lines of play to the same replies, so that they transpose.
type History [2][64]int16

const (
	historyCeiling = 256
	historyInertia = 3 // Each result moves a bonus an eighth of the way.
)

// Bonus returns the priority to add to a move to cell.
func (h *History) Bonus(ply int, cell uint) int { return int(h[ply&1][cell&63]) }

// Reward notes that a move to cell settled a search.
func (h *History) Reward(ply int, cell uint) {
	bonus := &h[ply&1][cell&63]
	*bonus += (historyCeiling - *bonus) >> historyInertia
}

// Penalise notes that a move to cell was tried before the one that did.
func (h *History) Penalise(ply int, cell uint) {
	bonus := &h[ply&1][cell&63]
	*bonus -= *bonus >> historyInertia
}
