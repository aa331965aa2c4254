package datafile

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// Load decodes up to limit bytes of a file, and names the file in decode's error.
func Load[T any](path string, limit int64, decode func([]byte) (T, error)) (loaded T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return loaded, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return loaded, err
	}
	if loaded, err = decode(data); err != nil {
		return loaded, fmt.Errorf("%s: %w", path, err)
	}
	return loaded, nil
}

// Replace keeps the old file whole until the new one is. Links and devices
// are written through, since renaming would replace them.
func Replace(path string, data []byte) error {
	const mode = 0o644
	if old, err := os.Lstat(path); err != nil || !old.Mode().IsRegular() {
		return os.WriteFile(path, data, mode)
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := cmp.Or(err, draft.Chmod(mode), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
