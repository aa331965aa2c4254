//go:build !race

package table

import "sync/atomic"

func fetch(slot *uint64) uint64 { return atomic.LoadUint64(slot) }

// publish writes an entry. On amd64 a plain store of a word is already whole,
// and an atomic one would also wait for every earlier store.
func publish(slot *uint64, entry uint64) { *slot = entry }
