package simpei

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// Position is the pieces and the side to move. It is a small comparable value,
// and its zero value is the start. It knows nothing of repetition: see [Game].
type Position struct {
	board  board.Position
	second bool // the second player is to move
	won    bool // the last move won
}

// NewPosition returns a set-up. It refuses, with [CodeBadSetup], pieces that
// share a point and counts that don't fit the turn. A three that is already on
// the board has not won.
func NewPosition(first, second Points, turn game.Side) (Position, error) {
	if err := checkSetup(first, second, turn); err != nil {
		return Position{}, err
	}
	pieces := board.Position{Mover: board.Set(first), Other: board.Set(second)}
	if turn == game.Second {
		return Position{board: pieces.Swap(), second: true}, nil
	}
	return Position{board: pieces}, nil
}

// Validate refuses, with [CodeBadSetup], pieces that can't be a position. Only
// an illegal move given to [Position.Play] leads to those.
func (p Position) Validate() error {
	_, err := NewPosition(p.Pieces(game.First), p.Pieces(game.Second), p.Turn())
	return err
}

// String returns the position as a set-up, FIRST/SECOND/TURN: "KOP/FG/2".
func (p Position) String() string {
	return fmt.Sprintf("%s/%s/%d", p.Pieces(game.First), p.Pieces(game.Second), p.Turn())
}

// Turn returns the side to move, or that would move had the game not ended.
func (p Position) Turn() game.Side {
	if p.second {
		return game.Second
	}
	return game.First
}

// Result says whether the last move won. It is never a draw.
func (p Position) Result() game.Result {
	if p.won {
		return game.WonBy(p.Turn().Other())
	}
	return game.Ongoing
}

// Pieces returns the points that hold a side's pieces.
func (p Position) Pieces(side game.Side) Points { return Points(p.seenBy(side).Mover) }

// InHand returns how many pieces a side has yet to place.
func (p Position) InHand(side game.Side) int { return board.PiecesPerSide - p.Pieces(side).Len() }

// Empty returns the points with no piece.
func (p Position) Empty() Points { return Points(p.board.Empty()) }

// seenBy returns the board as if it were side's turn.
func (p Position) seenBy(side game.Side) board.Position {
	if side == p.Turn() {
		return p.board
	}
	return p.board.Swap()
}

// Moves yields every legal move, in a fixed order, and allocates nothing. A
// side that can't slide has one move, the pass. A won position has none.
func (p Position) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if !p.won {
			p.board.Moves(func(m board.Move) bool { return yield(moveOf(m)) })
		}
	}
}

// CountMoves returns the number of legal moves.
func (p Position) CountMoves() int {
	if p.won {
		return 0
	}
	return p.board.CountMoves()
}

// Options returns one entry for each legal origin and destination, in
// alphabetical order. A forced pass is the zero Option.
func (p Position) Options() []Option {
	if p.won {
		return nil
	}
	var options []Option
	for step := range p.board.Steps {
		option := Option{From: pointOf(step.From), To: pointOf(step.To), Caught: Points(step.Caught)}
		if step.Caught != 0 {
			option.Landings = Points(p.board.Landings(step))
		}
		options = append(options, option)
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(a.From, b.From) })
	return options
}

// Play returns the position after m, which it does not check: m must come from
// [Position.Moves], or have passed [Position.Check].
func (p Position) Play(m Move) Position {
	sets := m.sets()
	return Position{
		board:  p.board.Play(sets),
		second: !p.second,
		won:    board.Completions(p.board.Mover)&sets.To != 0,
	}
}

// Perft returns the number of move paths of exactly depth plies, with no regard
// to repetition. It fails when ctx ends, or if depth is beyond [game.MaxMoves].
func (p Position) Perft(ctx context.Context, depth int) (uint64, error) {
	switch {
	case depth <= 0:
		return 1, nil
	case depth > game.MaxMoves:
		return 0, fmt.Errorf("can't count paths of %d plies: no game has more than %d", depth, game.MaxMoves)
	case depth == 1:
		return uint64(p.CountMoves()), nil
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	var total uint64
	for m := range p.Moves() {
		paths, err := p.Play(m).Perft(ctx, depth-1)
		if err != nil {
			return 0, err
		}
		total += paths
	}
	return total, nil
}
