//go:build !amd64 || race

package table

import "sync/atomic"

func publish(slot *uint64, entry uint64) { atomic.StoreUint64(slot, entry) }
