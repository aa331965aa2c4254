// Package keeper opens the database of a server's rooms, and tries again until
// it can. The server meanwhile serves everything else.
package keeper

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inarow/inarow/internal/room"
)

// retryInterval is short, since a server that waits to take over from another
// leaves the players waiting too.
const retryInterval = time.Second

// Rooms is an open database.
type Rooms struct {
	Hub *room.Hub
	// Ping says why the database can't store a move just now. It may be nil.
	Ping func(context.Context) error
}

// Fault is a database's error, with what the keeper must know of it.
type Fault struct {
	// Err is for the owner, and says what to do.
	Err error
	// Summary is for anyone, and so names no path or host.
	Summary string
	// Final ends the tries: what the database needs is not done under a running server.
	Final bool
}

func (f *Fault) Error() string { return f.Err.Error() }
func (f *Fault) Unwrap() error { return f.Err }

// FaultOf returns the Fault in err. Any other error is one that may pass.
func FaultOf(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	return &Fault{Err: err, Summary: "the server can't use its database"}
}

// Keeper has the rooms, or the reason why not. It is safe for concurrent use.
type Keeper struct {
	state  atomic.Pointer[state]
	stop   context.CancelFunc
	trying sync.WaitGroup
}

type state struct {
	Rooms
	err error
}

// Start returns after the first try. It calls report with each new fault, and
// with nil when a later try works.
func Start(ctx context.Context, open func(context.Context) (Rooms, error), report func(*Fault)) *Keeper {
	k := &Keeper{}
	ctx, k.stop = context.WithCancel(ctx)
	var reported string
	try := func() (again bool) {
		rooms, err := open(ctx)
		k.state.Store(&state{rooms, err})
		if err == nil && reported != "" {
			report(nil)
		}
		if err == nil || ctx.Err() != nil {
			return false
		}
		fault := FaultOf(err)
		if fault.Error() != reported {
			reported = fault.Error()
			report(fault)
		}
		return !fault.Final
	}
	if try() {
		k.trying.Go(func() {
			for again := true; again; again = try() {
				select {
				case <-ctx.Done():
					return
				case <-time.After(retryInterval):
				}
			}
		})
	}
	return k
}

// Of returns a keeper of a hub that is open already.
func Of(hub *room.Hub) *Keeper {
	return Start(context.Background(), func(context.Context) (Rooms, error) { return Rooms{Hub: hub}, nil }, nil)
}

// Hub returns the rooms, or why the database is not open.
func (k *Keeper) Hub() (*room.Hub, error) {
	s := k.state.Load()
	return s.Hub, s.err
}

// Ready says why a move could not be stored just now.
func (k *Keeper) Ready(ctx context.Context) error {
	s := k.state.Load()
	if s.err != nil || s.Ping == nil {
		return s.err
	}
	return s.Ping(ctx)
}

// Close ends the tries, and closes the hub.
func (k *Keeper) Close() error {
	k.stop()
	k.trying.Wait()
	if hub, err := k.Hub(); err == nil {
		return hub.Close()
	}
	return nil
}
