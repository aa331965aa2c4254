package board

// Position is the pieces of the side to move and of the other side, in a game
// that is still on.
type Position struct{ Mover, Other Set }

// Move is a move as sets. A placement has no From, and a pass is all empty.
type Move struct{ From, To, Caught, Landed Set }

// Swap returns p as if it were the other side's turn.
func (p Position) Swap() Position { return Position{p.Other, p.Mover} }

// Empty returns the points with no piece.
func (p Position) Empty() Set { return All &^ (p.Mover | p.Other) }

// Placing reports whether the mover still has a piece in hand.
func (p Position) Placing() bool { return Count(p.Mover) < PiecesPerSide }

// Targets returns the points on which the mover may arrive.
func (p Position) Targets() Set {
	switch {
	case !p.Placing():
		return Neighbours(p.Mover) & p.Empty()
	case p == Position{}:
		return Centre
	default:
		return p.Empty()
	}
}

// Wins returns the points on which the mover wins at once.
func (p Position) Wins() Set { return Completions(p.Mover) & p.Targets() }

// Play returns the position after a legal move.
func (p Position) Play(m Move) Position {
	return Position{p.Other ^ m.Caught ^ m.Landed, p.Mover ^ m.From ^ m.To}
}

// Landings returns the points to which m may fling.
func (p Position) Landings(m Move) Set { return p.Empty() ^ m.From ^ m.To }

// Steps yields each legal origin and destination with the pieces that it
// catches, and leaves Landed empty. It yields a pass when there is no other.
func (p Position) Steps(yield func(Move) bool) {
	targets := p.Targets()
	if targets == 0 {
		yield(Move{})
		return
	}
	flings := Enclosers(p.Mover, p.Other) & targets
	if flings != 0 {
		flings &^= Completions(p.Mover)
	}
	var sliders Set
	if !p.Placing() {
		sliders = p.Mover
	}
	for ; targets != 0; targets &= targets - 1 {
		m := Move{To: Lowest(targets)}
		if m.To&flings != 0 {
			m.Caught = Caught(p.Mover, p.Other, m.To)
		}
		// A placement has no origins, and goes round once with an empty From.
		for origins := Neighbours(m.To) & sliders; ; {
			m.From = Lowest(origins)
			if !yield(m) {
				return
			}
			if origins ^= m.From; origins == 0 {
				break
			}
		}
	}
}

// Moves yields every legal move.
func (p Position) Moves(yield func(Move) bool) {
	for m := range p.Steps {
		free := p.Landings(m)
		for m.Landed = FirstSubset(free, Count(m.Caught)); ; {
			if !yield(m) {
				return
			}
			if m.Landed = NextSubset(m.Landed, free); m.Landed == 0 {
				break
			}
		}
	}
}

// CountMoves returns the number of legal moves without listing the flings.
func (p Position) CountMoves() int {
	total := 0
	for m := range p.Steps {
		ways, free := 1, Count(p.Landings(m))
		for i := range Count(m.Caught) {
			ways = ways * (free - i) / (i + 1)
		}
		total += ways
	}
	return total
}

// CountReaches returns the number of lines in which the mover can win at once.
func (p Position) CountReaches() int {
	targets := p.Targets()
	if Completions(p.Mover)&targets == 0 {
		return 0
	}
	count := 0
	for _, line := range &Lines {
		if line.Completions(p.Mover)&targets != 0 {
			count++
		}
	}
	return count
}

// FacesHardReach reports whether the mover can't win, and every move lets the
// other side win at once.
func (p Position) FacesHardReach() bool {
	// With nothing to complete, only a fling could hand the other side a line.
	if Completions(p.Other) == 0 && p.Targets()&^Enclosers(p.Mover, p.Other) != 0 {
		return false
	}
	if p.Wins() != 0 {
		return false
	}
	for m := range p.Moves {
		if p.Play(m).Wins() == 0 {
			return false
		}
	}
	return true
}
