//go:build unix

package table

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// reserve maps pages outside Go's heap, where a refusal is an error and not a
// crash, and where the table doesn't raise the garbage collector's target.
func reserve(size int) (Memory, error) {
	mapped, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return Memory{}, err
	}
	aligned := mapped[-uintptr(unsafe.Pointer(&mapped[0]))%hugePage:][:size]
	adviseHugePages(aligned)
	return Memory{
		Table:   unsafe.Slice((*Bucket)(unsafe.Pointer(&aligned[0])), size/BucketBytes),
		release: func() { _ = unix.Munmap(mapped) }, // It fails only for a range that isn't mapped.
	}, nil
}
