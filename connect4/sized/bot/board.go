package bot

import (
	"math/rand/v2"
	"sync"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
)

// A cell's number is stride × column + row, and so fits a byte. So does a line's:
// there are at most 254. The spare row keeps the cell above the top off the board.
const stride = sized.MaxRows + 1

func numberOf(c sized.Cell) uint8 { return uint8(stride*c.Column + c.Row) }

// A position's score is a sum over the lines, for the side that the bot plays. A
// line with both colours is worth nothing, and any other is worth this much, by
// the length of a line and its number of discs.
var lineWorth = [...][]int{3: {0, 4, 28}, 4: {0, 1, 5, 28}, 5: {0, 1, 3, 9, 28}}

// wariness is what the opponent's line that lacks one disc counts beyond that.
const wariness = 2

// A line's state holds the bot's discs in its low three bits, and the opponent's
// in the next three. disc is what one adds, for the bot and for the opponent.
var disc = [2]uint8{1, 8}

// shape is what is the same for every position of a size.
type shape struct {
	sized.Size
	centreFirst []int
	// through lists the lines through each cell.
	through [256][]uint8
	// cellSums is the exclusive or of each line's cells.
	cellSums [256]uint8
	// gain is what a disc is worth to the side that adds it to a line in a state.
	gain [2][64]int16
}

var shapes sync.Map

func shapeOf(size sized.Size) *shape {
	if known, ok := shapes.Load(size); ok {
		return known.(*shape)
	}
	s, lines := &shape{Size: size, centreFirst: size.CentreFirst()}, 0
	for i := range size.Cells() {
		first := sized.Cell{Column: i / size.Rows, Row: i % size.Rows}
		for _, line := range size.LinesThrough(first) {
			if line[0] != first {
				continue
			}
			for _, cell := range line {
				s.through[numberOf(cell)] = append(s.through[numberOf(cell)], uint8(lines))
				s.cellSums[lines] ^= numberOf(cell)
			}
			lines++
		}
	}
	for state := range uint8(64) {
		s.gain[0][state] = int16(s.worth(state+disc[0]) - s.worth(state))
		s.gain[1][state] = int16(s.worth(state) - s.worth(state+disc[1]))
	}
	shapes.Store(size, s)
	return s
}

func (s *shape) worth(state uint8) int {
	switch own, theirs := int(state&7), int(state>>3); {
	case own > 0 && theirs > 0 || own+theirs >= s.InARow:
		return 0
	case theirs == s.InARow-1:
		return -lineWorth[s.InARow][theirs] - wariness
	default:
		return lineWorth[s.InARow][own] - lineWorth[s.InARow][theirs]
	}
}

// board is a position, with what the search keeps up to date move by move. A side
// is 0 for the bot and 1 for its opponent.
type board struct {
	*shape
	states [256]uint8
	// gaps is the exclusive or of each line's empty cells, and so names the last.
	gaps [256]uint8
	// threats counts the lines that each empty cell would complete for a side.
	threats [2][256]uint8
	// landings has each column's lowest free cell.
	landings [sized.MaxColumns]uint8
	plies    int
	key      uint64
}

// setUp returns the score of p, whose side to move is the bot.
func (b *board) setUp(p sized.Position) (score int) {
	b.shape = shapeOf(p.Size())
	b.gaps = b.cellSums
	for column := range b.Columns {
		b.landings[column] = numberOf(sized.Cell{Column: column})
		for row := range p.Height(column) {
			side := 0
			if owner, _ := p.At(column, row); owner != p.Turn() {
				side = 1
			}
			score += b.gainOf(side, column) * (1 - 2*side)
			b.play(side, column)
		}
	}
	return score
}

func (b *board) left() int { return b.Cells() - b.plies }

func (b *board) isOpen(column int) bool { return int(b.landings[column]) < stride*column+b.Rows }

// gainOf returns what a move adds to the score, as side sees it.
func (b *board) gainOf(side, column int) (sum int) {
	gain := &b.gain[side&1]
	for _, line := range b.through[b.landings[column]] {
		sum += int(gain[b.states[line]&63])
	}
	return sum
}

// play leaves the counts of threats on the cell as they were, ready for undo.
func (b *board) play(side, column int) {
	cell := b.landings[column]
	added, threats := disc[side&1], &b.threats[side&1]
	lacksOne := added * uint8(b.InARow-1)
	for _, line := range b.through[cell] {
		b.gaps[line] ^= cell
		if b.states[line] += added; b.states[line] == lacksOne {
			threats[b.gaps[line]]++
		}
	}
	b.landings[column]++
	b.plies++
	b.key ^= discKeys[side&1][cell]
}

func (b *board) undo(side, column int) {
	b.landings[column]--
	b.plies--
	cell := b.landings[column]
	added, threats := disc[side&1], &b.threats[side&1]
	lacksOne := added * uint8(b.InARow-1)
	for _, line := range b.through[cell] {
		if b.states[line] == lacksOne {
			threats[b.gaps[line]]--
		}
		b.states[line] -= added
		b.gaps[line] ^= cell
	}
	b.key ^= discKeys[side&1][cell]
}

func (b *board) wins(side, column int) bool { return b.threats[side&1][b.landings[column]] > 0 }

// discKeys are Albert Zobrist's: a position's key is the exclusive or of its discs'.
var discKeys = func() (keys [2][256]uint64) {
	random := rand.NewPCG(1, 2)
	for side := range keys {
		for cell := range keys[side] {
			keys[side][cell] = random.Uint64()
		}
	}
	return keys
}()

func keyOf(p sized.Position) (key uint64) {
	for column := range p.Size().Columns {
		for row := range p.Height(column) {
			owner, _ := p.At(column, row)
			key ^= discKeys[owner-game.First][numberOf(sized.Cell{Column: column, Row: row})]
		}
	}
	return key
}
