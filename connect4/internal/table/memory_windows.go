package table

import "golang.org/x/sys/windows"

// reserve asks the system for the pages first, because Go's heap would crash
// on a refusal.
func reserve(size int) (Memory, error) {
	trial, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return Memory{}, err
	}
	if err := windows.VirtualFree(trial, 0, windows.MEM_RELEASE); err != nil {
		return Memory{}, err
	}
	return Memory{Table: make(Table, size/BucketBytes)}, nil
}
