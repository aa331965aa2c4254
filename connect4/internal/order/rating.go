package order

import "github.com/inarow/inarow/connect4/internal/proof"

// Rating is the weighted sum of the features of a move to cell in the prover's
// position, which leaves the mover with threats and the opponent with the moves
// in safe.
func Rating(w *Weights, p *proof.Prover, cell uint8, threats, safe proof.Cells) int {
	s, move := p.Shape, &p.Shape.Cell[cell]
	playable := s.Playable(p.Mover.Discs | p.Other.Discs | move.Bit)
	// A threat directly above one of the opponent's is never reached.
	useful := threats &^ (p.Other.Threats << 1)
	mine, theirs := p.Mover.Open, p.Other.Open
	myNear, theirNear := mine&p.Mover.Near, theirs&p.Other.Near

	return int(w.Feature[OddThreats])*(useful&^playable&^s.EvenRows).Count() +
		int(w.Feature[EvenThreats])*(useful&^playable&s.EvenRows).Count() +
		int(w.Feature[StackedThreats])*(useful&(useful>>1)).Count() +
		int(w.Feature[ThreatsInColumn])*(threats&move.Column).Count() +
		int(w.Feature[Forcing])*(threats&playable).Count() +
		int(w.Feature[Replies])*safe.Count() +
		int(w.Feature[UnshadowedTheirs])*(theirs&^move.Through&^s.Lifted(mine)).Count() +
		int(w.Feature[MineHere])*(mine&move.Through).Count() +
		int(w.Feature[TheirsHere])*(theirs&move.Through).Count() +
		int(w.Feature[MineAbove])*(mine&move.Above).Count() +
		int(w.Feature[TheirsAbove])*(theirs&move.Above).Count() +
		int(w.Feature[MyNearHere])*(myNear&move.Through).Count() +
		int(w.Feature[TheirNearHere])*(theirNear&move.Through).Count() +
		int(w.Feature[MyNearAbove])*(myNear&move.Above).Count() +
		int(w.Feature[TheirNearAbove])*(theirNear&move.Above).Count() +
		int(w.Feature[UnderMyThreat])*(move.Bit<<1&p.Mover.Threats).Count()
}
