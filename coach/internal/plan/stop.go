package plan

import "slices"

// openLine is a line with none of the holder's discs.
type openLine struct {
	cells Set
	// under are the empty cells below it, and rivals the holder's lines that
	// lack only such cells, the shortest first.
	under  Set
	rivals []Set
	// helpful are the cells that a claim could stop it with.
	helpful Set
}

func (f *finder) openLines() []openLine {
	if f.open != nil {
		return f.open
	}
	byLack := slices.Clone(f.own)
	slices.SortStableFunc(byLack, func(a, b Set) int { return (a & f.empty).Len() - (b & f.empty).Len() })
	holders := Discs(f.board, f.holder)
	for _, cells := range fours {
		if cells&holders != 0 {
			continue
		}
		line := openLine{cells: cells, under: cells.below() & f.empty, helpful: cells & f.empty}
		for _, own := range byLack {
			if own&f.empty&^line.under == 0 {
				line.rivals, line.helpful = append(line.rivals, own), line.helpful|own&f.empty
			}
		}
		f.open = append(f.open, line)
	}
	return f.open
}

// stop returns the plainest reason why the rules so far stop line.
func (f *finder) stop(c choice, line openLine) (Stop, bool) {
	if claimed := line.cells & c.claimed; claimed != 0 {
		return Stop{Line: line.cells, By: Claim, Cells: claimed.first()}, true
	}
	for _, rule := range f.rules {
		if rule.Cells&^line.cells == 0 {
			return Stop{Line: line.cells, By: rule.Type, Cells: rule.Cells}, true
		}
	}
	// If the opponent takes one of these cells, the answer on top lands in the
	// line. A rule diverts that answer from over a pair, and from under what it reserves.
	answered := (line.cells &^ (c.paired<<1 | c.reserved>>1)) >> 1 & f.empty
	if lower := (answered & line.cells).first(); lower != 0 {
		return Stop{Line: line.cells, By: OnTop, Cells: lower | lower<<1}, true
	}
	// So while the line is open, those cells fall to the holder before it is
	// complete, as do the claimed cells under it.
	for _, own := range line.rivals {
		if lacks := own & f.empty; lacks&^(answered|c.claimed) == 0 {
			return Stop{Line: line.cells, By: WinsFirst, Cells: lacks, Own: own}, true
		}
	}
	return Stop{}, false
}
