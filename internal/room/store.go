package room

import (
	"errors"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// Store keeps rooms. It is safe for concurrent use, and what it has accepted
// survives a crash. It keeps times to the millisecond. TestStore is the suite
// that every Store must pass.
type Store interface {
	// Load returns a room, or ErrNoSuchRoom.
	Load(id string) (Record, error)
	// Save stores all of a room but History, Seen and Elsewhere, in place of its
	// previous version. If that isn't the stored one, it returns ErrConflict.
	Save(Record) error
	// NoteSeen sets a player's Seen.
	NoteSeen(id string, who Role, at time.Time) error
	// DeleteUnjoined deletes the rooms made by a time that have a free seat.
	DeleteUnjoined(createdBy time.Time) error
	// Close finishes the writes in progress. Later ones return ErrClosed.
	Close() error
}

// SharedStore is a Store that several servers use at once, each with a hub.
type SharedStore interface {
	Store
	// CountStream adds a stream of this server's to a room, or with -1 takes one
	// away. Unless the database is failing, the others can see that on return.
	CountStream(id string, who Role, change int)
	// Follow names the one Follower.
	Follow(Follower)
}

// Follower hears of what other servers do. Neither function may block.
type Follower struct {
	// Changed says that a room is no longer as it was loaded.
	Changed func(id string)
	// Missed says that any room may not be. It also follows each failure of the
	// store, as soon as that works again.
	Missed func()
}

// Streams counts a room's open streams, by Role.
type Streams [Watcher + 1]int

// Elsewhere is what a SharedStore knows of the other servers.
type Elsewhere struct {
	Streams Streams
	// ReliableSince is when any server was last out of service.
	ReliableSince time.Time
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

	Elsewhere Elsewhere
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
