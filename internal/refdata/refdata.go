// Package refdata gives tests the published reference data that the project
// may not carry itself: Pascal Pons's benchmark sets and John Tromp's UCI rows.
package refdata

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the file called name in the folder that $INAROW_REFERENCE_DATA
// names. It skips the test when that is unset, and fails it when the file is
// missing.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("INAROW_REFERENCE_DATA")
	if dir == "" {
		tb.Skip("INAROW_REFERENCE_DATA is not set")
	}
	path := filepath.Join(dir, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Fatal(err)
	}
	return path
}
