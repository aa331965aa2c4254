// Package released holds the program to what version 1 promised: its Go API,
// the answers of its commands and routes, and the files that it wrote. The tests
// see only the public packages and the built command. Additions pass, and
// anything lost or changed fails.
//
// If a released answer was wrong, overrule it. This saves today's answer to each
// failing question in testdata/corrected, with the reason:
//
//	go test ./internal/released -run TestRoutes -overrule 'why the old answer was wrong'
//
// To add a question, or to pin a newer release, record from that release:
//
//	go test ./internal/released -record -binary /path/to/inarow -source /path/to/checkout
//
// Add -run TestAPI, or another test's name, to record only that part.
package released

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const moduleRoot = "../.."

var (
	record   = flag.Bool("record", false, "rewrite the recordings from -binary and -source")
	overrule = flag.String("overrule", "", "accept the answers that differ, for this `reason`")
	binary   = flag.String("binary", "", "ask the program at this absolute `path`, instead of building one")
	source   = flag.String("source", "", "read the Go API from the checkout in this `folder`")
)

var buildDir string

func TestMain(m *testing.M) {
	m.Run()
	os.RemoveAll(buildDir)
}

// watchSources makes go test notice an edit anywhere in the program. Its cache
// knows the files that a test looks at, but not those that a child process reads.
var watchSources = sync.OnceValue(func() error {
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name := entry.Name(); entry.IsDir() && path != moduleRoot && (name == "node_modules" || strings.HasPrefix(name, ".")) {
			return fs.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
})

var build = sync.OnceValues(func() (output []byte, err error) {
	if err := watchSources(); err != nil {
		return nil, err
	}
	if buildDir, err = os.MkdirTemp("", "inarow-released"); err != nil {
		return nil, err
	}
	return exec.Command("go", "build", "-buildvcs=false", "-o", buildDir, moduleRoot+"/cmd/inarow").CombinedOutput()
})

// inarow returns a command that runs the program under test in dir.
func inarow(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	path := *binary
	if path == "" {
		if *record {
			t.Fatal("-record needs -binary")
		}
		if output, err := build(); err != nil {
			t.Fatalf("building the command: %v\n%s", err, output)
		}
		path = filepath.Join(buildDir, "inarow")
	}
	cmd := exec.CommandContext(t.Context(), path, args...)
	cmd.Dir = dir
	return cmd
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
