//go:build !unix

package child

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

// killFamily reaches only the program itself, there being no process groups. It
// fails only when that has already ended.
func killFamily(leader *os.Process) { _ = leader.Kill() }
