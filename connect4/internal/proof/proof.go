package proof

// Side is what one player has.
type Side struct {
	Discs, Threats Cells
	// Open holds the lines with no disc of the other side. Of those, the ones
	// in Near lack at most two discs, and the ones in Far at most three.
	Open, Near, Far Lines
}

// Position is a board whose mover has no win at once.
type Position struct {
	Mover, Other Side
	// Left is the number of empty cells.
	Left int
}

// Prover looks for a strategy after each of a position's moves. Set its Shape
// and its Position, call Ask, and then Try the moves.
type Prover struct {
	Shape *Shape
	Position
	// Unstopped is the fewest lines that a strategy left, after the last move
	// that failed. It tells how near the move came.
	Unstopped int

	// What holds for all the moves.
	score  int
	shadow Lines
	// lacking is the empty cells of the defender's near lines.
	lacking Cells
	// Zugzwang refutes a strategy when it comes with a reserve of fatalParity
	// that is fatalReserve or more.
	fatalParity, fatalReserve int
	// blamed holds the lines that defeated an earlier move.
	blamed Lines

	// What holds for the move being tried.
	empty, playable, pairable, threats Cells
	// met holds the lines that cover has tried to stop.
	met Lines
	// mayLose says that the strategy proves only the score that was asked for.
	mayLose bool
	proved  int
}

// Far is the value of Unstopped when no strategy came near.
const Far = 7

// Ask sets the question: which moves score at least score?
func (p *Prover) Ask(score int) {
	p.score, p.fatalParity, p.fatalReserve, p.blamed = score, p.Left&1, 2*max(1-score, 0), 0
	p.shadow, p.lacking = p.shade(p.Shape.Lifted(p.Mover.Open), 0, p.Mover.Open&p.Mover.Near, p.Mover.Discs)
}

// shade adds what the defender's near lines put in shadow, and what they lack.
func (p *Prover) shade(shadow Lines, lacking Cells, near Lines, discs Cells) (Lines, Cells) {
	for s := p.Shape; near != 0; near = near.Rest() {
		cells := s.Line[near.Lowest()].Cells &^ discs
		shadow |= s.Cell[cells.Lowest()].Above & s.Cell[cells.Highest()].Above
		lacking |= cells
	}
	return shadow, lacking
}

// Try returns a lower bound on the score of a move to cell, if it finds one as
// high as was asked. The move leaves the mover with threats, and must not let
// the other side win at once.
func (p *Prover) Try(cell uint8, threats Cells) (bound int, ok bool) {
	move := &p.Shape.Cell[cell]
	// What defeated one move nearly always defeats another that is far from it.
	if p.blamed != 0 && p.blamed&move.upFrom == 0 && threats == p.Mover.Threats {
		return 0, false
	}
	p.threats, p.met, p.mayLose, p.proved, p.Unstopped = threats, 0, false, p.score, Far
	if p.defend(move) {
		return p.proved, true
	}
	if p.met&move.Above == 0 {
		p.blamed = p.met
	}
	return 0, false
}

// defend tries the commitments that fix the reserve's parity or force a win.
// cover finds the rest.
func (p *Prover) defend(move *Cell) bool {
	s, discs := p.Shape, p.Mover.Discs|move.Bit
	occupied := discs | p.Other.Discs
	p.empty, p.playable = s.All&^occupied, s.Playable(occupied)
	urgent := p.playable & s.TwoShort(p.Other.Discs)
	p.pairable = p.playable &^ urgent

	nearer := p.Mover.Open & p.Mover.Far & move.Through
	shadow, lacking := p.shade(p.shadow, p.lacking, nearer, discs)
	// A claim two cells above a playable one diverts the answer to that one.
	t := terms{open: p.Other.Open &^ move.Through, shadow: shadow, claimable: p.empty &^ (p.playable | urgent<<2), base: p.playable}

	odd, even := p.threats&t.claimable&^s.EvenRows, p.threats&t.claimable&s.EvenRows
	// Every stopper makes the win come sooner, but rules out other commitments.
	var extra Cells
	if p.score > 1 {
		extra = even
	}
	mayDraw := p.score <= 0

	// Stoppers never leave the reserve. The side that moves with an even number
	// of cells left is safe with one odd stopper, and the other with none or two.
	if p.fatalParity == 0 {
		for rest := odd; rest != 0; {
			column := s.Cell[rest.Lowest()].Column
			if p.stop(t, 0, 0, odd&column|extra&^column) {
				return true
			}
			rest &^= column
		}
		return mayDraw && p.cover(t, 0, noOddClaim) ||
			lacking&(lacking<<1) != 0 && p.fork(t, lacking, p.Mover.Open&p.Mover.Near|nearer, extra)
	}
	if mayDraw && p.cover(t, 0, noOddClaim) || !mayDraw && (even != 0 && p.stop(t, 0, 0, even) || p.complete(t)) {
		return true
	}
	if odd.Rest() == 0 {
		return false
	}
	left, right := s.Cell[odd.Lowest()].Column, s.Cell[odd.Highest()].Column
	return left != right && p.stop(t, 0, 0, odd&(left|right)|extra&^(left|right))
}
