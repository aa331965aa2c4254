//go:build unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives a program its own process group, which whatever it starts joins.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
}

// killFamily fails only when nothing is left to kill.
func killFamily(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	_ = leader.Kill() // in case it left the group
}
