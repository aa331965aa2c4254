package proof

// stop looks for a strategy built on the lowest of stoppers in each column.
// With no zugzwang the attacker must in the end play under one of them, while
// all of them are still unplayed, and so loses by at least half that number.
func (p *Prover) stop(t terms, reserve, unplayed int, stoppers Cells) bool {
	for stoppers != 0 {
		stopper := &p.Shape.Cell[stoppers.Lowest()]
		low := p.lowestClaim(t, stopper)
		t = p.claim(t, low)
		reserve += low.reserve
		unplayed += stopper.reserve
		stoppers &^= stopper.Column
	}
	if unplayed>>1 < p.score || !p.cover(t, reserve, noOddClaim) {
		return false
	}
	if !p.mayLose {
		p.proved = unplayed >> 1
	}
	return true
}

// fork looks for a strategy built on an odd cell that two of the defender's
// near lines lack, and that serves as a stopper would.
func (p *Prover) fork(t terms, lacking Cells, near Lines, stoppers Cells) bool {
	s := p.Shape
	for cells := lacking & t.claimable &^ (s.EvenRows | p.threats); cells != 0; cells = cells.Rest() {
		crossing, threats := &s.Cell[cells.Lowest()], p.threats
		for lines := near & crossing.Through; lines != 0; lines = lines.Rest() {
			threats |= s.Line[lines.Lowest()].Cells
		}
		threats &= p.empty &^ crossing.Column
		stacked := threats & (threats << 1)
		if stacked == 0 {
			continue
		}
		upper, low := &s.Cell[stacked.Lowest()], p.lowestClaim(t, crossing)
		with := p.claim(t, low)
		with.open &^= crossing.upFrom & upper.upFrom
		with.claimable &^= upper.Column
		with.base &^= upper.Bit >> 1
		if p.stop(with, low.reserve, min(crossing.reserve, upper.reserve), stoppers&with.claimable) {
			return true
		}
	}
	return false
}

// complete looks for a strategy that claims every cell that one of the
// defender's own lines lacks, all of them even. With no zugzwang it gets them,
// and the cells above the last of them are still empty then.
func (p *Prover) complete(t terms) bool {
	s, lines := p.Shape, p.Mover.Open
	for cells := p.playable; cells != 0; cells = cells.Rest() {
		lines &^= s.Cell[cells.Lowest()].oddFrom
	}
	for ; lines != 0; lines = lines.Rest() {
		lacking := s.Line[lines.Lowest()].Cells & p.empty
		with, reserve, aboveAll := t, 0, t.open
		for ; lacking != 0; lacking = lacking.Rest() {
			cell := &s.Cell[lacking.Lowest()]
			if cell.Bit&t.claimable == 0 || cell.reserve>>1 < p.score {
				break
			}
			low := p.lowestClaim(t, cell)
			with = p.claim(with, low)
			reserve += low.reserve
			aboveAll &= cell.upFrom
		}
		if lacking == 0 {
			with.open &^= aboveAll
			return p.cover(with, reserve, noOddClaim)
		}
	}
	return false
}
