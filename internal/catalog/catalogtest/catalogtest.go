// Package catalogtest lets the tests of a package share one catalog, and so one
// table.
package catalogtest

import (
	"sync"

	"github.com/inarow/inarow/internal/catalog"
)

// Default returns the catalog with the zero Options.
var Default = sync.OnceValue(func() *catalog.Catalog {
	c, err := catalog.New(catalog.Options{})
	if err != nil {
		panic(err)
	}
	return c
})
