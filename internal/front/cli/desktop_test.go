package cli

import (
	"path/filepath"
	"testing"
)

func TestTheDataFolderFollowsXDG(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	if dir, err := defaultDataDir(); err != nil || dir != filepath.Join(home, "inarow") {
		t.Errorf("got %s, %v", dir, err)
	}
}
