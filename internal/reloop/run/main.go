// Run runs a js/wasm program in Node, with its engines restructured as the
// site's are. scripts/test-wasm gives it to go test's -exec flag.
package main

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/inarow/inarow/internal/reloop"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: run PROGRAM.wasm [ARGUMENT...]")
	}
	module, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	if module, err = reloop.Rewrite(module, reloop.Engines); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "reloop")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	args[0] = filepath.Join(dir, filepath.Base(args[0]))
	if err := os.WriteFile(args[0], module, 0o600); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	cmd := exec.Command(filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/go_js_wasm_exec"), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd.Run()
}
