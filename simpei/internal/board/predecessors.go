package board

// maxGaps bounds the runs round one point: each ends at one of the other three pieces.
const maxGaps = PiecesPerSide - 1

// SlidePredecessors yields each position of eight pieces from which a slide or
// a pass leads to p without winning. It may yield one more than once.
func (p Position) SlidePredecessors(yield func(Position) bool) {
	if p.Swap().Targets() == 0 && !yield(p.Swap()) {
		return
	}
	for to, victims := range p.arrivals {
		for origins := Neighbours(to) &^ (p.Other | victims); origins != 0; origins &= origins - 1 {
			if !yield(Position{p.Other ^ to | Lowest(origins), victims}) {
				return
			}
		}
	}
}

// PlacePredecessors yields each position from which a placement leads to p
// without winning.
func (p Position) PlacePredecessors(yield func(Position) bool) {
	for to, victims := range p.arrivals {
		if before := (Position{p.Other ^ to, victims}); before.Targets()&to != 0 && !yield(before) {
			return
		}
	}
}

// arrivals yields each piece that may have been the last one played, with each
// way that the mover's pieces may have stood before it arrived.
//
// A fling empties runs between the piece and its partners. So any choice of the
// runs that are empty now may have been caught, with any of the mover's pieces
// as the ones that landed. Caught then rules out the boards on which the piece
// would have enclosed more than that.
func (p Position) arrivals(yield func(to, victims Set) bool) {
	var buffer [maxGaps]Set
	for pieces := p.Other &^ Completions(p.Other); pieces != 0; pieces &= pieces - 1 {
		to := Lowest(pieces)
		if Caught(p.Other, p.Mover, to) == 0 && !yield(to, p.Mover) {
			return
		}
		gaps := appendGaps(buffer[:0], p.Other, to)
		for choice := 1; choice < 1<<len(gaps); choice++ {
			var lifted Set
			for i, gap := range gaps {
				if choice>>i&1 != 0 {
					lifted |= gap
				}
			}
			if lifted&p.Mover != 0 {
				continue
			}
			for landed := FirstSubset(p.Mover, Count(lifted)); landed != 0; landed = NextSubset(landed, p.Mover) {
				victims := p.Mover ^ landed | lifted
				if Caught(p.Other, victims, to) == lifted && !yield(to, victims) {
					return
				}
			}
		}
	}
}

// appendGaps appends each run of one or two points between to and a piece of own.
func appendGaps(gaps []Set, own, to Set) []Set {
	for _, step := range steps {
		run := caught(own, All&^own, to, step)
		if back := run & (to - 1); back != 0 {
			gaps = append(gaps, back)
		}
		if ahead := run &^ (to - 1); ahead != 0 {
			gaps = append(gaps, ahead)
		}
	}
	return gaps
}
