//go:build unix && !linux

package ugi

import "syscall"

// dieWithParent has no means here: an orphaned engine only sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
