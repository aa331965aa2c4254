package match

// SPRTBound is the log-likelihood ratio at which an [SPRT] decides: ln 19, for
// error rates of 5%.
const SPRTBound = 2.944438979166440

// SPRT is a sequential probability ratio test of whether entrant a leads by Elo1
// or only by Elo0, which must be less. Give it each game from [Options.Finished].
type SPRT struct {
	Elo0, Elo1 float64
	// Pairs are those that count. One that repeats an earlier pair move for move
	// is no new evidence, and is left out.
	Pairs Pairs
	// Stale is the number of pairs left out since the last that counted.
	Stale int

	waiting *Record
	seen    map[[2]string]bool
}

// Add takes the next game.
func (t *SPRT) Add(record Record) {
	if record.Game == nil {
		return
	}
	first := t.waiting
	if first == nil {
		t.waiting = &record
		return
	}
	t.waiting = nil
	moves := [2]string{first.Game.String(), record.Game.String()}
	if t.seen[moves] {
		t.Stale++
		return
	}
	if t.seen == nil {
		t.seen = map[[2]string]bool{}
	}
	t.seen[moves], t.Stale = true, 0
	t.Pairs.add(*first, record)
}

// LLR returns the evidence so far. At [SPRTBound] or above the test accepts
// Elo1, and at its negative or below, Elo0.
func (t *SPRT) LLR() float64 { return t.Pairs.llr(t.Elo0, t.Elo1) }
