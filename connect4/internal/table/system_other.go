//go:build !linux

package table

import "runtime"

func adviseHugePages([]byte) {}

// memoryLimit returns half of WebAssembly's address space, and elsewhere a
// size that leaves the decision to the system.
func memoryLimit() uint64 {
	if runtime.GOARCH == "wasm" {
		return 2 << 30
	}
	return 1 << 40
}
