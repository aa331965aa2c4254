package board

// Line is one of the 22 lines.
type Line struct {
	Points Set
	step   uint
}

// Lines lists every line, in the order of their first points.
var Lines = findLines()

func findLines() (lines [22]Line) {
	found := lines[:0]
	for rest := All; rest != 0; rest &= rest - 1 {
		first := Lowest(rest)
		for _, step := range steps {
			var points Set
			for p := first; p&All != 0; p <<= step {
				points |= p
			}
			if first>>step&All == 0 && Count(points) >= 3 {
				found = append(found, Line{points, step})
			}
		}
	}
	return lines
}

// Completions returns the points of l that would stand in exactly three with
// own, whether or not they are empty.
func (l Line) Completions(own Set) Set { return completions(own, l.step) & l.Points }

// Enclosers returns the points of l from which own would enclose, along l,
// pieces of opp.
func (l Line) Enclosers(own, opp Set) Set { return enclosers(own, opp, l.step) & l.Points }

// Pairs returns the pieces of own in l that stand next to another.
func (l Line) Pairs(own Set) Set {
	own &= l.Points
	return own & (own<<l.step | own>>l.step)
}

// Three returns own's unbroken run of exactly three in l, if there is one.
func (l Line) Three(own Set) Set {
	own &= l.Points
	if Count(own) == 3 && l.Pairs(own) == own {
		return own
	}
	return 0
}

// Completions returns the points that would stand in exactly three with own.
//
// A sliding piece comes from the other world, so it never leaves a line of the
// point where it arrives. This function, Enclosers and Caught therefore hold
// for own before or after the piece is lifted.
func Completions(own Set) Set {
	return (completions(own, across) | completions(own, rising) |
		completions(own, down) | completions(own, falling)) & All
}

// completions finds the ends of pairs and the gaps between two pieces, where
// no further piece makes the run a four.
func completions(own Set, step uint) Set {
	back, ahead := own<<step, own>>step
	back2, ahead2 := back<<step, ahead>>step
	return back&back2&^(back2<<step|ahead) |
		ahead&ahead2&^(ahead2>>step|back) |
		back&ahead&^(back2|ahead2)
}

// Enclosers returns the points from which own would enclose pieces of opp,
// whether or not they are empty.
func Enclosers(own, opp Set) Set {
	return (enclosers(own, opp, across) | enclosers(own, opp, rising) |
		enclosers(own, opp, down) | enclosers(own, opp, falling)) & All
}

func enclosers(own, opp Set, step uint) Set {
	ahead, back := own<<step&opp, own>>step&opp
	return (ahead|ahead<<step&opp)<<step | (back|back>>step&opp)>>step
}

// Caught returns the pieces of opp that own encloses by arriving on to.
func Caught(own, opp, to Set) Set {
	return caught(own, opp, to, across) | caught(own, opp, to, rising) |
		caught(own, opp, to, down) | caught(own, opp, to, falling)
}

// caught keeps the pieces that runs from both ends reach: one from to, and one
// that comes the opposite way from a piece of own.
func caught(own, opp, to Set, step uint) Set {
	toAhead, toBack := to<<step&opp, to>>step&opp
	ownAhead, ownBack := own<<step&opp, own>>step&opp
	return (toAhead|toAhead<<step&opp)&(ownBack|ownBack>>step&opp) |
		(toBack|toBack>>step&opp)&(ownAhead|ownAhead<<step&opp)
}
