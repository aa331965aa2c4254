//go:build unix && !linux

package child

import "syscall"

// dieWithParent has no means here: an orphan only sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
