package probing

// Window is the range of scores that a caller needs told apart.
type Window struct{ Low, High int }

// The windows for an exact score, and for only its sign.
var (
	AnyScore   = Window{-Aborted, Aborted}
	AnyOutcome = Window{-1, 1}
)

// Clamp returns the score in w that is nearest to score.
func (w Window) Clamp(score int) int { return min(max(score, w.Low), w.High) }

// Negated returns the window as the opponent sees it.
func (w Window) Negated() Window { return Window{-w.High, -w.Low} }

// WinWith returns the score of a win by a move made with left cells empty.
func WinWith(left int) int { return (left + 1) >> 1 }

// Score returns the score of root, which has left empty cells, clamped to
// wanted. root must have no win on the move, and a move that doesn't lose at once.
func (c *Call[Root]) Score(root Root, left int, wanted Window) (int, error) {
	c.root = root
	possible := Window{wanted.Clamp(-max(WinWith(left-3), 0)), wanted.Clamp(WinWith(left - 2))}
	for possible.Low < possible.High {
		beta := nextProbe(possible, left)
		bound, err := c.probe(beta)
		if err != nil {
			return 0, err
		}
		if bound >= beta {
			possible.Low = possible.Clamp(bound)
		} else {
			possible.High = possible.Clamp(bound)
		}
	}
	return possible.Low, nil
}

// quickMoves is how soon a win must come for the first probes to find it. A
// search that shallow costs next to nothing when it fails, and when it succeeds
// it spares a search that might wander to the end of the game.
const quickMoves = 7

// nextProbe picks the next question, "at least beta?", for a score known to lie
// in possible. After the probes for a quick win and a quick loss it works
// outwards from zero, because the costly positions have small scores.
func nextProbe(possible Window, left int) int {
	quickWin := WinWith(left - 2*quickMoves)
	switch {
	case quickWin > 1 && possible.Low < quickWin && quickWin <= possible.High:
		return quickWin
	case quickWin > 1 && possible.Low <= -quickWin && -quickWin < possible.High:
		return 1 - quickWin
	case possible.Low > 0:
		return possible.Low + 1
	}
	return min(1, possible.High)
}
