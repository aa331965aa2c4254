//go:build !unix

package sqlite

import (
	"io/fs"
	"os"
)

// writable says why a file can't be written. Windows ignores the mark on a folder.
func writable(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && info.Mode()&0o200 == 0 {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	return err
}
