// Package librarytest checks the module as a stranger's program sees it.
package librarytest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const module = "github.com/inarow/inarow"

// TestReadmeExampleRunsInAnotherModule fetches the working tree through a local
// git URL, so that a file missing from git, or a module too big to fetch, fails.
func TestReadmeExampleRunsInAnotherModule(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := exec.LookPath("git"); err != nil || testing.Short() {
		t.Skip("needs git, and a few seconds")
	}
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(readme), "```go\n")
	example, _, found := strings.Cut(example, "```")
	if !found {
		t.Fatal("README.md has no Go example")
	}

	origin, outside := t.TempDir(), t.TempDir()
	useOnlyOwnGitConfig(t, map[string]string{
		"user.name": "test", "user.email": "test@example.com",
		"url." + fileURL(origin) + ".insteadOf": "https://" + module,
	})
	run(t, origin, "git", "init", "--quiet", "--bare")
	run(t, root, "git", "--git-dir", origin, "--work-tree", root, "add", "--all")
	run(t, root, "git", "--git-dir", origin, "--work-tree", root, "commit", "--quiet", "--message", "The working tree")

	// A module cache of its own keeps this copy out of the user's, which serves
	// the dependencies instead of the network.
	downloads := filepath.Join(run(t, root, "go", "env", "GOMODCACHE"), "cache", "download")
	for name, value := range map[string]string{
		"GOPROXY":    fileURL(downloads) + "," + run(t, root, "go", "env", "GOPROXY"),
		"GOMODCACHE": t.TempDir(), "GOFLAGS": "-modcacherw -mod=mod",
		"GONOPROXY": module, "GOSUMDB": "off", "GOWORK": "off", "GOTOOLCHAIN": "local",
	} {
		t.Setenv(name, value)
	}
	if err := os.WriteFile(filepath.Join(outside, "main.go"), []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, outside, "go", "mod", "init", "example.com/outside")
	run(t, outside, "go", "get", module+"@HEAD")
	output := run(t, outside, "go", "run", ".")
	for line := range strings.SplitSeq(output, "\n") {
		if !strings.Contains(example, "// "+line+"\n") {
			t.Errorf("the example printed %q, which none of its comments shows", line)
		}
	}
}

func useOnlyOwnGitConfig(t *testing.T, settings map[string]string) {
	t.Helper()
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "gitconfig"))
	for name, value := range settings {
		run(t, t.TempDir(), "git", "config", "--global", name, value)
	}
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(output))
}
