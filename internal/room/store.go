package room

import (
	"errors"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Store keeps rooms. It is safe for concurrent use, and what it has accepted
// survives a crash. It keeps times to the millisecond. Package roomtest holds
// the tests that every Store must pass.
type Store interface {
	// Load returns a room, or ErrNoSuchRoom.
	Load(id string) (Record, error)
	// Save stores all of a room but History and Seen, in place of its previous
	// version. If that isn't the stored one, it returns ErrConflict.
	Save(Record) error
	// NoteSeen sets a player's Seen.
	NoteSeen(id string, who Role, at time.Time) error
	// DeleteUnjoined deletes the rooms made by a time that have a free seat.
	DeleteUnjoined(createdBy time.Time) error
	// Close finishes the writes in progress. Later ones return ErrClosed.
	Close() error
}

// A Store's own errors.
var (
	ErrConflict = errors.New("the room was changed by another process")
	ErrClosed   = errors.New("the database is closed")
)

// HistoryLength is how many earlier rounds a Record holds. All are stored.
const HistoryLength = 20

// Record is what is stored of a room.
type Record struct {
	ID, Game string
	Pace     Pace
	// MoveSeconds is the time limit for a move, or 0 for none.
	MoveSeconds int
	// Version counts stored changes, from 1. Epoch counts those that reuse move numbers.
	Version, Epoch   int
	Created, Updated time.Time
	// TurnBegan is when the side to move got the turn.
	TurnBegan time.Time
	// Cancelled says that the host called the invitation off.
	Cancelled bool

	Seats  [2]Occupant  // by Role
	Seen   [2]time.Time // each player's last sign of life
	Draws  int
	Offers Offers
	Round  Round
	// History ends with the round before this one.
	History []Round
}

// Occupant is who has a seat.
type Occupant struct {
	Name       string
	SecretHash []byte // nil while the seat is free
	Wins       int
}

// Round is one game of a room.
type Round struct {
	Number   int
	HostSide game.Side
	Pos      string
	Result   game.Result
	Ending   games.Ending
}
