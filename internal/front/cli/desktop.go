package cli

import (
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/pkg/browser"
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

// openBrowser shows url where there is a desktop. A failure needs no message,
// as the URL has been printed.
func openBrowser(url string) {
	desktop := runtime.GOOS == "windows" || runtime.GOOS == "darwin" ||
		os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
	if desktop && os.Getenv("SSH_CONNECTION") == "" {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		_ = browser.OpenURL(url)
	}
}
