//go:build !unix && !windows

package table

func reserve(size int) (Memory, error) {
	return Memory{Table: make(Table, size/BucketBytes)}, nil
}
