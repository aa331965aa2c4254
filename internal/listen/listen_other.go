//go:build !linux

package listen

import "syscall"

// noticeLostPeers leaves it to the system to give up on a silent peer.
func noticeLostPeers(string, string, syscall.RawConn) error { return nil }
