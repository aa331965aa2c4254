// Package solver gives the exact value of every Simpei position, from a table
// that is embedded in the program.
//
// The table covers all 12,102,165 positions up to symmetry, set-ups that no game
// reaches included. A position that neither side can force to an end is a draw.
// [Build] makes the table by retrograde analysis.
//
// [Solver.Lookup] gives the value of a position alone. [Solver.Value] and
// [Solver.Analyze] give that of a game, whose history may let the loser escape
// by repetition or by the move limit.
package solver

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/binary"
	"errors"
	"sync"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/shipped"
	"github.com/inarow/inarow/simpei"
)

// Positions is the number of positions up to symmetry, seen from the side to move.
const Positions = 12_102_165

//go:generate go run ../../cmd/inarow table build --output table.bin
//go:embed table.bin
var embedded []byte

var openEmbedded = sync.OnceValues(func() (*table, error) {
	if shipped.Apart {
		return openTable(shipped.Fetch("simpei/solver/table.bin"))
	}
	return openTable(embedded)
})

// Solver looks positions up. It implements [game.Analyzer], and is safe for
// concurrent use. A damaged table makes its methods fail with
// [game.CodeDamagedData].
type Solver struct {
	open func() (*table, error)
}

func (s *Solver) table() (*table, error) {
	if s.open == nil {
		return nil, errors.New("the solver has no table: make it with New or Load")
	}
	return s.open()
}

// New returns a solver on the embedded table, which all such solvers share. It
// costs nothing until it is used, and then unpacks only the parts that it needs.
func New() *Solver { return &Solver{openEmbedded} }

// Load returns a solver on a table that [Build] made. It keeps data, which the
// caller must not change.
func Load(data []byte) (*Solver, error) {
	t, err := openTable(data)
	if err != nil {
		return nil, err
	}
	return &Solver{func() (*table, error) { return t, nil }}, nil
}

// Lookup returns the worth of a position to the side to move. It refuses a won
// position with [game.CodeGameOver]. Once the table is open it allocates nothing.
func (s *Solver) Lookup(p simpei.Position) (game.Value, error) {
	if result := p.Result(); result != game.Ongoing {
		return game.Value{}, game.OverError(result)
	}
	if err := p.Validate(); err != nil {
		return game.Value{}, err
	}
	t, err := s.table()
	if err != nil {
		return game.Value{}, err
	}
	n, err := t.lookup(nodeOf(p).Position)
	return valueOf(n), err
}

// LookupMove returns the worth of a move to the side that makes it. Like
// [simpei.Position.Play], it doesn't check that the move is legal.
func (s *Solver) LookupMove(p simpei.Position, m simpei.Move) (game.Value, error) {
	next := p.Play(m)
	if next.Result() != game.Ongoing {
		return valueOf(winsNow), nil
	}
	value, err := s.Lookup(next)
	return value.Before(), err
}

// Value returns the worth of a game to the side to move.
func (s *Solver) Value(ctx context.Context, g game.Game) (game.Value, error) {
	played, err := inPlay(ctx, g)
	if err != nil {
		return game.Value{}, err
	}
	if len(played.Repeated()) == 0 && g.Len()+longestWin <= game.MaxMoves {
		return s.Lookup(played.Position())
	}
	analysis, err := s.Analyze(ctx, g)
	return analysis.Value, err
}

// Analyze returns the worth of every legal move as well.
func (s *Solver) Analyze(ctx context.Context, g game.Game) (game.Analysis, error) {
	played, err := inPlay(ctx, g)
	if err != nil {
		return game.Analysis{}, err
	}
	t, err := s.table()
	if err != nil {
		return game.Analysis{}, err
	}
	p, h := played.Position(), newHistory(ctx, t, played)
	moves := make([]game.MoveValue, 0, p.CountMoves())
	for m := range p.Moves() {
		value := valueOf(winsNow)
		if next := p.Play(m); next.Result() == game.Ongoing {
			value = h.value(next, game.MaxMoves-g.Len()-1).Before()
		}
		if h.err != nil {
			return game.Analysis{}, h.err
		}
		moves = append(moves, game.MoveValue{Move: m.String(), Value: value})
	}
	return game.NewAnalysis(moves), nil
}

func inPlay(ctx context.Context, g game.Game) (simpei.Game, error) {
	played, err := game.InPlay[simpei.Game](g)
	return played, cmp.Or(err, played.Position().Validate(), ctx.Err())
}

// Info describes a packed table.
type Info struct {
	Version  int    `json:"version"`
	Bytes    int    `json:"bytes"`
	Checksum uint32 `json:"checksum"`
}

// Info returns the table's format version, size and checksum.
func (s *Solver) Info() (Info, error) {
	t, err := s.table()
	if err != nil {
		return Info{}, err
	}
	return Info{formatVersion, len(t.data), binary.LittleEndian.Uint32(t.data[checksumAt:])}, nil
}
