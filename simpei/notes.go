package simpei

import "github.com/inarow/inarow/game"

// NoteCode names something that a newcomer would take for a bug.
type NoteCode string

// The notes, spelled as in the HTTP API.
const (
	// NoteFour is four in a line, which doesn't win.
	NoteFour NoteCode = "four"
	// NoteBadThree is a three made by the opponent's fling, which doesn't win.
	NoteBadThree NoteCode = "bad_three"
	// NoteLeftoverThree is a three left by sliding out of a four, which doesn't win.
	NoteLeftoverThree NoteCode = "leftover_three"
	// NotePass is a turn skipped because no piece could slide.
	NotePass NoteCode = "pass"
)

// Note is a surprise that a move caused.
type Note struct {
	Code NoteCode
	// Side owns the pieces.
	Side game.Side
	// Points are the line, or for a pass the pieces that were stuck.
	Points Points
}

// Notes returns what the last move caused that needs explaining.
func (g Game) Notes() []Note {
	if g.plies == 0 || g.position.won {
		return nil
	}
	before, after := g.before.position, g.position
	mover := before.Turn()
	if g.last.IsPass() {
		return []Note{{NotePass, mover, after.Pieces(mover)}}
	}
	var notes []Note
	for _, side := range [...]game.Side{mover, mover.Other()} {
		if four := after.Four(side); four != 0 && four != before.Four(side) {
			notes = append(notes, Note{NoteFour, side, four})
		}
		if three := after.Three(side); three != 0 && three != before.Three(side) {
			code := NoteBadThree
			if side == mover {
				code = NoteLeftoverThree
			}
			notes = append(notes, Note{code, side, three})
		}
	}
	return notes
}
