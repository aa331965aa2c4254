package games

import (
	"github.com/inarow/inarow/game"
)

// Ending says why a game is over.
type Ending string

// The endings that the rules know.
const (
	EndingLine       Ending = "line"
	EndingFullBoard  Ending = "full_board"
	EndingRepetition Ending = "repetition"
	EndingMoveLimit  Ending = "move_limit"
)

// View is all that a front end needs in order to draw a game and take a move,
// with no rules of its own. Its lists are never nil.
type View struct {
	Game string `json:"game"`
	Pos  string `json:"pos"`
	// Setup is the grid or set-up that Pos begins with, if any.
	Setup  string      `json:"setup"`
	Moves  []string    `json:"moves"`
	Turn   game.Side   `json:"turn"`
	Result game.Result `json:"result"`
	Legal  []string    `json:"legal"`
	Ending Ending      `json:"ending,omitempty"`
	// Pieces maps each taken cell to its owner.
	Pieces map[string]game.Side `json:"pieces"`
	// Hand counts each side's pieces still to place, in a game that has a hand.
	Hand    []int     `json:"hand,omitempty"`
	Last    *LastMove `json:"last,omitempty"`
	Winning []string  `json:"winning"`
	Options []Option  `json:"options"`
	Notes   []Note    `json:"notes"`
	Threats []Threat  `json:"threats"`
	// Unreachable marks a Setup that no order of moves reaches.
	Unreachable bool     `json:"unreachable,omitempty"`
	Opening     *Opening `json:"opening,omitempty"`
}

// Opening names the beginning of a game, in a game whose openings have names.
type Opening struct {
	// Family is the code that the first moves gave the game. It stays to the end.
	Family string `json:"family,omitempty"`
	// Code names the position itself, for as long as it is on a known line.
	Code string `json:"code,omitempty"`
	// Trap is whether the move that began that line loses.
	Trap bool `json:"trap,omitempty"`
	// Line is the rest of it.
	Line []string `json:"line,omitempty"`
}

// LastMove is what the last move did on the board. A pass has no To.
type LastMove struct {
	Move   string    `json:"move"`
	Side   game.Side `json:"side"`
	From   string    `json:"from,omitempty"`
	To     string    `json:"to,omitempty"`
	Flings []Fling   `json:"flings,omitzero"`
}

// Fling is the path of a flung piece.
type Fling struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Option is a move up to its flings: each Caught piece must go to one of the
// Landings.
type Option struct {
	Move     string   `json:"move"`
	From     string   `json:"from,omitempty"`
	To       string   `json:"to,omitempty"`
	Caught   []string `json:"caught,omitzero"`
	Landings []string `json:"landings,omitzero"`
}

// Note is something about the last move that a newcomer would take for a bug.
type Note struct {
	Code  string    `json:"code"`
	Side  game.Side `json:"side"`
	Cells []string  `json:"cells"`
}

// Threat is an empty Cell on which a side would win, together with Cells.
type Threat struct {
	Side  game.Side `json:"side"`
	Cell  string    `json:"cell"`
	Cells []string  `json:"cells"`
	// Row, from 1, and Playable are for a game in which pieces fall.
	Row      int   `json:"row,omitempty"`
	Playable *bool `json:"playable,omitempty"`
}

// View describes g.
func (d *Descriptor) View(g game.Game) View {
	view := View{
		Game: d.ID, Pos: g.String(), Turn: g.Turn(), Result: g.Result(),
		Moves: append([]string{}, g.Moves()...), Legal: append([]string{}, g.Legal()...),
		Pieces:  map[string]game.Side{},
		Winning: []string{}, Options: []Option{}, Notes: []Note{}, Threats: []Threat{},
	}
	if _, won := view.Result.Winner(); won {
		view.Ending = EndingLine
	}
	if played := len(view.Moves); played > 0 {
		view.Last = &LastMove{Move: view.Moves[played-1], Side: view.Turn.Other()}
	}
	d.Describe(g, &view)
	view.Unreachable = view.Setup != "" && d.Unreachable(g)
	return view
}

// Sides are both sides, in order.
var Sides = [...]game.Side{game.First, game.Second}
