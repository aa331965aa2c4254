package proof

import "github.com/inarow/inarow/connect4/internal/board"

// noOddClaim stands for the smallest odd claim when there is none. Taking it
// from any reserve leaves a negative number.
const noOddClaim = 64

// strategy is what stays fixed while cover tries commitments. It fits in 32
// bytes, the most that Go clears in WebAssembly without calling the host.
type strategy struct {
	playable, pairable uint64
	// Zugzwang refutes the strategy when it comes with a reserve of
	// fatalParity that is fatalReserve or more.
	fatalParity, fatalReserve int32
	// worstReserve is the largest reserve at which the strategy that cover
	// found can meet zugzwang. It is negative if it never can.
	worstReserve int
}

// The lines through a cell or any cell above it, and through a cell or every
// second cell above it.
var upFrom, alternateFrom [64]uint64

func init() {
	for cell := 53; cell >= 0; cell-- {
		if cell&7 < 6 {
			upFrom[cell] = board.Through[cell] | upFrom[cell+1]
			alternateFrom[cell] = board.Through[cell] | alternateFrom[cell+2]
		}
	}
}

// lowestClaim returns the cell at which a claim that includes cell begins.
func lowestClaim(claimable uint64, cell uint) uint {
	return board.Lowest(claimable & (0b010101 << (cell & 0b111001)))
}

// reserveOf counts a claimed cell, the one under it and those above it.
func reserveOf(cell uint) int { return 7 - int(cell&7) }

// exposedUnder returns the lines that lose their shadow to a claim that begins
// at low. The defender won't answer in the cell under it, so the attacker may
// get that cell on top of its own disc, unless the cell is playable already.
func (s *strategy) exposedUnder(low uint) uint64 {
	under := (low - 1) & 63
	return board.Through[under] & (s.playable>>under&1 - 1)
}

// worst returns the largest reserve with the fatal parity. The attacker chooses
// which claims to use up, and changes the parity only by using up all of an odd
// one.
func (s *strategy) worst(reserve, smallestOdd int) int {
	return reserve - smallestOdd&-((reserve^int(s.fatalParity))&1)
}

// cover adds commitments until every open line is stopped or in shadow. It
// takes one such line, and tries each way to stop it. claimable and base are
// the cells above and among the playable ones that no commitment uses yet.
func (s *strategy) cover(open, shadow, claimable, base uint64, reserve, smallestOdd int) bool {
	left := open &^ shadow
	if left == 0 {
		s.worstReserve = s.worst(reserve, smallestOdd)
		return true
	}
	line := board.CellsOf[board.Lowest(left)]

	var unaffordable uint64
	for cells := line & claimable; cells != 0; cells &= cells - 1 {
		low := lowestClaim(claimable, board.Lowest(cells))
		size, smallest := reserveOf(low), smallestOdd
		if size&1 == 1 {
			smallest = min(smallest, size)
		}
		if s.worst(reserve+size, smallest) >= int(s.fatalReserve) {
			unaffordable |= 1 << low
			continue
		}
		if s.cover(open&^alternateFrom[low], shadow&^s.exposedUnder(low),
			claimable&^board.Column(low), base&^(1<<low>>1), reserve+size, smallest) {
			return true
		}
	}

	for cells := line & base & s.pairable; cells&(cells-1) != 0; {
		a := board.Lowest(cells)
		cells &= cells - 1
		for others := cells; others != 0; others &= others - 1 {
			b := board.Lowest(others)
			// The defender may now play a or b, so it can't claim the cells on top.
			claimsOnTop := (0b101010<<a)&board.Column(a) | (0b101010<<b)&board.Column(b)
			exposed := board.Through[(a+1)&63] | board.Through[(b+1)&63]
			if s.cover(open&^(board.Through[a]&board.Through[b]), shadow&^exposed,
				claimable&^claimsOnTop, base&^(1<<a|1<<b), reserve, smallestOdd) {
				return true
			}
		}
	}

	// Two odd claims that go together add an even number to the reserve.
	for cells := line & unaffordable & board.OddRows; cells&(cells-1) != 0; {
		a := board.Lowest(cells)
		cells &= cells - 1
		for others := cells; others != 0; others &= others - 1 {
			b := board.Lowest(others)
			both := reserve + reserveOf(a) + reserveOf(b)
			if s.worst(both, smallestOdd) < int(s.fatalReserve) &&
				s.cover(open&^(board.Through[a]&board.Through[b]), shadow&^(s.exposedUnder(a)|s.exposedUnder(b)),
					claimable&^(board.Column(a)|board.Column(b)), base&^((1<<a|1<<b)>>1), both, smallestOdd) {
				return true
			}
		}
	}
	return false
}
