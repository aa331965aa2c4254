package board

// Node is a position, with what the search would otherwise work out again at
// every step.
type Node struct {
	Mover, Occupied uint64
	// Each side's threats, as cells.
	MoverThreats, OtherThreats uint64
	// The lines that hold no disc of the opposite side.
	MoverLines, OtherLines uint64
	// The lines that hold two or more of that side's discs.
	MoverTwos, OtherTwos uint64
}

// NewNode works a node out from the discs alone.
func NewNode(mover, occupied uint64) Node {
	other := mover ^ occupied
	return Node{
		Mover: mover, Occupied: occupied,
		MoverThreats: Threats(mover, occupied), OtherThreats: Threats(other, occupied),
		MoverLines: Lines(All &^ other), OtherLines: Lines(All &^ mover),
		MoverTwos: twos(mover), OtherTwos: twos(other),
	}
}

func twos(discs uint64) uint64 {
	var once, twice uint64
	for ; discs != 0; discs &= discs - 1 {
		lines := Through[Lowest(discs)]
		twice |= once & lines
		once |= lines
	}
	return twice
}

// Play sets child to the node after a move to cell, which leaves the mover
// with threats.
func (n *Node) Play(child *Node, cell uint, threats uint64) {
	move, lines := uint64(1)<<(cell&63), Through[cell&63]
	child.Mover, child.Occupied = n.Mover^n.Occupied, n.Occupied|move
	child.MoverThreats, child.OtherThreats = n.OtherThreats&^move, threats
	child.MoverLines, child.OtherLines = n.OtherLines&^lines, n.MoverLines
	child.MoverTwos, child.OtherTwos = n.OtherTwos, n.MoverTwos|lines&^n.OtherLines
}

// Moves describes some moves of a node, from left to right. The arrays have an
// eighth element so that vector code can work on four at a time.
type Moves struct {
	// Threats are the mover's after the move, and Safe are the opponent's moves
	// that don't then lose at once.
	Threats, Safe [8]uint64
	Cell          [8]uint8
}
