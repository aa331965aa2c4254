package proof

// noOddClaim stands for the smallest odd claim when there is none. Taking it
// from any reserve leaves a negative number.
const noOddClaim = 1 << 10

// terms is a strategy in the making.
type terms struct {
	// open holds the attacker's lines that no commitment stops.
	open, shadow Lines
	// The cells above and among the playable ones that no commitment uses.
	claimable, base Cells
}

// lowestClaim returns the cell at which the fullest claim on cell begins.
func (p *Prover) lowestClaim(t terms, cell *Cell) *Cell {
	return &p.Shape.Cell[(t.claimable & cell.sameParity).Lowest()]
}

// claim adds a claim that begins at low. The defender won't answer in the cell
// under it, so the attacker may get that cell on top of its own disc, unless
// the cell is playable already.
func (p *Prover) claim(t terms, low *Cell) terms {
	under, exposed := low.Bit>>1, low.under
	if under&p.playable != 0 {
		exposed = 0
	}
	stopper := &p.Shape.Cell[(low.claims & p.threats).Lowest()]
	return terms{t.open &^ (low.alternateFrom | stopper.upFrom), t.shadow &^ exposed, t.claimable &^ low.Column, t.base &^ under}
}

// smallestWith returns the smallest odd claim that the attacker can use up,
// once another begins at low.
func (p *Prover) smallestWith(smallestOdd int, low *Cell) int {
	if low.reserve&1 == 0 || low.claims&p.threats != 0 {
		return smallestOdd
	}
	return min(smallestOdd, low.reserve)
}

// worst returns the largest reserve with the fatal parity. The attacker chooses
// which claims to use up, and changes the parity only by using up all of an odd
// one.
func (p *Prover) worst(reserve, smallestOdd int) int {
	return reserve - smallestOdd&-((reserve^p.fatalParity)&1)
}

// cover adds commitments until every open line is stopped or in shadow. It
// takes one such line, and tries each way to stop it.
func (p *Prover) cover(t terms, reserve, smallestOdd int) bool {
	left := t.open &^ t.shadow
	if left == 0 {
		p.mayLose = p.mayLose || p.worst(reserve, smallestOdd) >= 0
		return true
	}
	p.Unstopped = min(p.Unstopped, left.Count())
	// These have the fewest ways, so a hopeless search ends soonest.
	if near := left & p.Other.Near; near != 0 {
		left = near
	}
	s, taken := p.Shape, left^left.Rest()
	line := &s.Line[left.Lowest()]
	p.met |= taken

	if p.score < 0 && (line.needs&p.empty).Count() > (p.Left|1)-p.fatalReserve {
		t.open &^= taken
		p.mayLose = true
		return p.cover(t, reserve, smallestOdd)
	}

	var unaffordable Cells
	for cells := (line.Cells | line.needs&p.threats) & t.claimable; cells != 0; cells = cells.Rest() {
		cell := &s.Cell[cells.Lowest()]
		low := p.lowestClaim(t, cell)
		if smallest := p.smallestWith(smallestOdd, low); p.worst(reserve+low.reserve, smallest) >= p.fatalReserve {
			unaffordable |= cell.Bit
		} else if p.cover(p.claim(t, low), reserve+low.reserve, smallest) {
			return true
		}
		// A claim that begins higher has a smaller reserve.
		if cell == low || p.score >= 0 {
			continue
		}
		if smallest := p.smallestWith(smallestOdd, cell); p.worst(reserve+cell.reserve, smallest) < p.fatalReserve {
			with := p.claim(t, cell)
			with.base &^= cell.Column
			if p.cover(with, reserve+cell.reserve, smallest) {
				return true
			}
		}
	}
	pairable, twinnable := line.Cells&t.base&p.pairable, unaffordable&line.Cells&^s.EvenRows
	return pairable.Rest() != 0 && p.pair(t, pairable, reserve, smallestOdd) ||
		twinnable != 0 && p.twin(t, twinnable, reserve, smallestOdd)
}

// pair goes on from each pair of cells.
func (p *Prover) pair(t terms, cells Cells, reserve, smallestOdd int) bool {
	for ; cells != 0; cells = cells.Rest() {
		a := &p.Shape.Cell[cells.Lowest()]
		for others := cells.Rest(); others != 0; others = others.Rest() {
			b := &p.Shape.Cell[others.Lowest()]
			// The defender may now play a or b, so it can't claim the cells on top.
			onTop := a.Column&^a.sameParity | b.Column&^b.sameParity
			with := terms{t.open &^ (a.Through & b.Through), t.shadow &^ (a.Above | b.Above), t.claimable &^ onTop, t.base &^ (a.Bit | b.Bit)}
			if p.cover(with, reserve, smallestOdd) {
				return true
			}
		}
	}
	return false
}

// twin goes on from a claim on one of the odd cells, together with a claim on
// another or on an odd threat. The two add an even number to the reserve.
func (p *Prover) twin(t terms, cells Cells, reserve, smallestOdd int) bool {
	s := p.Shape
	stoppers := p.threats & t.claimable &^ s.EvenRows
	for ; cells != 0; cells = cells.Rest() {
		a := p.lowestClaim(t, &s.Cell[cells.Lowest()])
		for others := (cells | stoppers) &^ a.Column; others != 0; others = others.Rest() {
			b := p.lowestClaim(t, &s.Cell[others.Lowest()])
			both := reserve + a.reserve + b.reserve
			if p.worst(both, smallestOdd) >= p.fatalReserve {
				continue
			}
			stopped := a.alternateFrom
			if b.claims&stoppers == 0 {
				stopped &= b.alternateFrom
			}
			with := p.claim(p.claim(t, a), b)
			with.open = t.open &^ stopped
			if p.cover(with, both, smallestOdd) {
				return true
			}
		}
	}
	return false
}
