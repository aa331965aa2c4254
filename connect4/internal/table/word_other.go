//go:build (!amd64 && !wasm) || race

package table

import "sync/atomic"

func fetch(slot *uint64) uint64 { return atomic.LoadUint64(slot) }

func publish(slot *uint64, entry uint64) { atomic.StoreUint64(slot, entry) }
