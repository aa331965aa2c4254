package cli

import (
	"os"
	"path/filepath"
	"runtime"
)

// defaultDataDir returns where this system's programs keep a user's data.
func defaultDataDir() (string, error) {
	base, err := os.Getenv("XDG_DATA_HOME"), error(nil)
	switch {
	case filepath.IsAbs(base):
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%, which doesn't roam
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	return filepath.Join(base, "inarow"), err
}
