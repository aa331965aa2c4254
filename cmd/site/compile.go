package main

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/inarow/inarow/internal/reloop"
)

const module = "github.com/inarow/inarow"

// coldPackages do no searching. Compiling them without inlining saves 50 KB.
var coldPackages = []string{
	"compress/...", "crypto/...", "encoding/json", "fmt", "net/...", "os", "reflect", "strconv", "strings", "time",
	"golang.org/...", module + "/coach", module + "/match", module + "/internal/...",
}

// source is what the site is made of.
type source struct {
	// checkout has the data files, and the parts of web that only the site uses.
	checkout fs.FS
	engine   []byte
	// runtime is the script that this version of Go runs its WebAssembly with.
	runtime []byte
}

// compile builds the engine.
func compile(ctx context.Context) (s source, err error) {
	root, err := goCommand(ctx, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return s, fmt.Errorf("the site is built in a checkout of inarow: %w", err)
	}
	goroot, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return s, err
	}
	scratch, err := os.MkdirTemp("", "inarow-engine")
	if err != nil {
		return s, err
	}
	defer os.RemoveAll(scratch)
	// With no paths or commit stamped in, the same code gives the same file, and
	// so a new version of the page alone doesn't make players download it again.
	wasm := filepath.Join(scratch, "engine.wasm")
	build := []string{"build", "-tags=apart", "-trimpath", "-buildvcs=false", "-ldflags=-w", "-o", wasm}
	for _, pattern := range coldPackages {
		build = append(build, "-gcflags="+pattern+"=-l")
	}
	if _, err := goCommand(ctx, append(build, module+"/cmd/site/engine")...); err != nil {
		return s, err
	}
	s.checkout = os.DirFS(root)
	if s.engine, err = os.ReadFile(wasm); err != nil {
		return s, err
	}
	if s.engine, err = reloop.Rewrite(s.engine, reloop.Engines); err != nil {
		return s, err
	}
	s.runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return s, err
}

// goCommand runs go for js/wasm, and returns what it prints.
func goCommand(ctx context.Context, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaint.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
