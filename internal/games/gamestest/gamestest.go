// Package gamestest lets the tests of a package share one catalog, and so one
// table.
package gamestest

import (
	"sync"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
)

// Catalog returns every game, with the zero Options.
var Catalog = sync.OnceValue(func() games.Catalog {
	c, err := all.Games.Open(games.Options{})
	if err != nil {
		panic(err)
	}
	return c
})
