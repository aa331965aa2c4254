package table

import (
	"math"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adviseHugePages spares most probes a miss in the TLB. It is only advice, and
// the table works the same without it.
func adviseHugePages(pages []byte) { _ = unix.Madvise(pages, unix.MADV_HUGEPAGE) }

// memoryLimit returns the memory of the machine or the container. Linux grants
// larger mappings, and then kills the process that uses them.
func memoryLimit() uint64 {
	limit := uint64(math.MaxUint64)
	var info unix.Sysinfo_t
	if unix.Sysinfo(&info) == nil {
		limit = uint64(info.Totalram) * uint64(info.Unit) //nolint:unconvert // Totalram is narrower on 32-bit systems.
	}
	for _, path := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		text, _ := os.ReadFile(path) // A missing file, like "max", sets no limit.
		if bytes, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
			limit = min(limit, bytes)
		}
	}
	return limit
}
