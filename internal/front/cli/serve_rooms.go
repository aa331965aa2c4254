package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/inarow/inarow/internal/front/server"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/keeper"
	"github.com/inarow/inarow/internal/room/sqlite"
)

// keepRooms opens the database, and tells the owner while it can't.
func (a *app) keepRooms(ctx context.Context, f serveFlags, config server.Config) *keeper.Keeper {
	open := func(ctx context.Context) (keeper.Rooms, error) { return openRooms(ctx, f.databaseFlags, config) }
	return keeper.Start(ctx, open, func(fault *keeper.Fault) {
		if fault == nil {
			fmt.Fprintln(a.stderr, "inarow: games between friends are on")
			return
		}
		next := "and the server keeps trying"
		if fault.Final {
			next = "and they stay off until the server is started again"
		}
		fmt.Fprintf(a.stderr, "inarow: games between friends are off: %v\nEverything else works, %s.\n", fault, next)
	})
}

// openRooms is one try at opening the database.
func openRooms(ctx context.Context, f databaseFlags, config server.Config) (keeper.Rooms, error) {
	if address, _ := f.postgres(); address != nil { // serverConfig has refused a bad one
		return openSharedRooms(ctx, *address, config)
	}
	dir, err := f.folder()
	if err != nil {
		return keeper.Rooms{}, err
	}
	store, err := sqlite.Host(dir)
	if err != nil {
		return keeper.Rooms{}, err
	}
	return keeper.Rooms{Hub: room.NewHub(store, config.Catalog, time.Now, config.Log), Ping: store.Ping}, nil
}
