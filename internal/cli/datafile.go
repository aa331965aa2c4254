package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// loadFile decodes up to limit bytes of a file, and names the file in decode's error.
func loadFile[T any](path string, limit int64, decode func([]byte) (*T, error)) (*T, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return nil, err
	}
	loaded, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return loaded, nil
}

// replaceFile keeps the old file whole until the new one is. Links and devices
// are written through, since renaming would replace them.
func replaceFile(path string, data []byte) error {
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
