package table

// Go has one thread in WebAssembly, where each atomic operation is a call.

func fetch(slot *uint64) uint64 { return *slot }

func publish(slot *uint64, entry uint64) { *slot = entry }
