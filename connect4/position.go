package connect4

import (
	"math/bits"

	"github.com/inarow/inarow/connect4/internal/board"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

// Position is the discs on the board. The zero value is the empty board, and
// equal boards compare equal.
type Position struct {
	mover    uint64
	occupied uint64
}

// Bitboards returns the discs of the side to move, and all the discs. Bit
// 8×column + row stands for a cell, both counted from 0.
func (p Position) Bitboards() (mover, occupied uint64) { return p.mover, p.occupied }

// Plies returns the number of discs on the board.
func (p Position) Plies() int { return bits.OnesCount64(p.occupied) }

// Turn returns the side to move, or that would move had the game not ended.
func (p Position) Turn() game.Side { return game.First + game.Side(p.Plies()&1) }

// Result says whether the game is over, and who won.
func (p Position) Result() game.Result {
	switch {
	case board.HasFour(p.mover ^ p.occupied):
		return game.WonBy(p.Turn().Other())
	case p.occupied == board.All:
		return game.Drawn
	default:
		return game.Ongoing
	}
}

// CanPlay reports whether c is a column with room. It doesn't ask whether the
// game is over.
func (p Position) CanPlay(c Column) bool { return board.Playable(p.occupied)&columnCells(c) != 0 }

// Play returns the position after a disc drops in c. It checks nothing: the
// column must have room, and the game must not be over.
func (p Position) Play(c Column) Position {
	// Adding a column's bottom bit carries up to its lowest free cell.
	return Position{p.mover ^ p.occupied, p.occupied | (p.occupied + CellAt(c, 0).bit())}
}

// Validate refuses, with a [*game.Error], discs that can't be a position. Only
// an illegal move given to [Position.Play] leads to those.
func (p Position) Validate() error {
	if outside := p.occupied &^ board.All; outside != 0 {
		c := Cell(board.Lowest(outside)).Column()
		if c >= Columns {
			return shape.NoSuchColumn(0, int(c)+1)
		}
		return notation.ColumnFull(0, int(c)+1)
	}
	_, err := grid{p.discs(game.First), p.discs(game.Second)}.position()
	return err
}

// Wins reports whether the side to move makes four by playing c.
func (p Position) Wins(c Column) bool {
	return board.HasFour(p.mover | board.Playable(p.occupied)&columnCells(c))
}

// Mirror returns the position with left and right exchanged.
func (p Position) Mirror() Position {
	return Position{board.Mirror(p.mover), board.Mirror(p.occupied)}
}

// Height returns the number of discs in c, which is the row that the next one
// lands in.
func (p Position) Height(c Column) int { return bits.OnesCount64(p.occupied & columnCells(c)) }

// At returns the side whose disc is in cell, and false if it is empty.
func (p Position) At(cell Cell) (game.Side, bool) {
	switch {
	case p.occupied&cell.bit() == 0:
		return 0, false
	case p.mover&cell.bit() != 0:
		return p.Turn(), true
	default:
		return p.Turn().Other(), true
	}
}

func (p Position) discs(side game.Side) uint64 {
	if side == p.Turn() {
		return p.mover
	}
	return p.mover ^ p.occupied
}

func columnCells(c Column) uint64 { return board.FirstColumn << (board.Stride * uint(c)) }
