package games

import (
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

// The faults of a set-up that any game can have. They are answers, and not refusals.
const (
	FaultFloating = "floating_disc"
	FaultTooFew   = "too_few"
	FaultTooMany  = "too_many"
)

// Setup says whether some pieces make a position.
type Setup struct {
	// Pos, Turn and Result are set when there are no Faults.
	Pos    string      `json:"pos,omitempty"`
	Turn   game.Side   `json:"turn,omitempty"`
	Result game.Result `json:"result,omitempty"`
	// EitherTurn is set where the pieces don't show who is to move.
	EitherTurn bool `json:"either_turn,omitempty"`
	// Swappable is set where the counts are wrong, and would be right had the other
	// colour begun.
	Swappable bool    `json:"swappable,omitempty"`
	Faults    []Fault `json:"faults"`
}

// Fault is something wrong with a set-up: the Cells that float, the Count of pieces
// that a Side lacks or has too many, or the Code with which the rules refuse it.
type Fault struct {
	Code  game.Code `json:"code"`
	Side  game.Side `json:"side,omitempty"`
	Count int       `json:"count,omitempty"`
	Cells []string  `json:"cells,omitempty"`
}

// SetUp lists all that is wrong with some pieces or, if nothing is, returns their
// position. The turn counts only where either side may be to move.
func (d *Descriptor) SetUp(pieces map[string]game.Side, turn game.Side) (Setup, game.Game) {
	var counts [3]int
	for _, side := range pieces {
		counts[side]++
	}
	lead := counts[game.First] - counts[game.Second]
	setup := Setup{Faults: append(d.floating(pieces), d.miscounted(counts)...), Swappable: lead == -1}
	if len(setup.Faults) > 0 {
		return setup, nil
	}
	g, err := d.Parse(d.arrange(pieces, turn))
	other, otherErr := d.Parse(d.arrange(pieces, turn.Other()))
	if err != nil && otherErr != nil {
		setup.Faults = []Fault{{Code: game.CodeOf(err)}}
		return setup, nil
	}
	if err != nil {
		g = other
	}
	setup.Pos, setup.Turn, setup.Result = g.String(), g.Turn(), g.Result()
	setup.EitherTurn = err == nil && otherErr == nil && g.Turn() != other.Turn()
	return setup, g
}

func (d *Descriptor) floating(pieces map[string]game.Side) []Fault {
	var cells []string
	for y, row := range d.Board.Rows {
		for x, cell := range row {
			hasGap := func(below []string) bool { return pieces[below[x]] == 0 }
			if d.Board.Gravity && pieces[cell] != 0 && slices.ContainsFunc(d.Board.Rows[y+1:], hasGap) {
				cells = append(cells, cell)
			}
		}
	}
	if slices.Sort(cells); cells == nil {
		return []Fault{}
	}
	return []Fault{{Code: FaultFloating, Cells: cells}}
}

func (d *Descriptor) miscounted(counts [3]int) (faults []Fault) {
	for i, most := range d.View(d.Start).Hand {
		if side := Sides[i]; counts[side] > most {
			faults = append(faults, Fault{Code: FaultTooMany, Side: side, Count: counts[side] - most})
		}
	}
	switch lead := counts[game.First] - counts[game.Second]; {
	case faults != nil:
	case lead < 0:
		faults = []Fault{{Code: FaultTooFew, Side: game.First, Count: -lead}}
	case lead > 1:
		faults = []Fault{{Code: FaultTooFew, Side: game.Second, Count: lead - 1}}
	}
	return faults
}

// arrange writes a picture, unless the game has a form of its own.
func (d *Descriptor) arrange(pieces map[string]game.Side, turn game.Side) string {
	if d.Arrange != nil {
		return d.Arrange(pieces, turn)
	}
	rows := make([]string, len(d.Board.Rows))
	for y, row := range d.Board.Rows {
		for _, cell := range row {
			rows[y] += string(".xo"[pieces[cell]])
		}
	}
	return strings.Join(rows, "/")
}
