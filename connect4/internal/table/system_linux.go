package table

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"golang.org/x/sys/unix"
)

// adviseHugePages spares most probes a miss in the TLB. It is only advice, and
// the table works the same without it.
func adviseHugePages(pages []byte) { _ = unix.Madvise(pages, unix.MADV_HUGEPAGE) }

// memoryLimit returns the memory of the machine, or of the process's cgroup if
// that is less. Linux grants larger mappings, and then kills the process that
// uses them.
func memoryLimit() uint64 {
	limit := uint64(math.MaxUint64)
	for _, source := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if bytes, err := source(); err == nil { // Having no limit is an error too.
			limit = min(limit, bytes)
		}
	}
	return limit
}
