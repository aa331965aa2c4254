package listen

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// noticeLostPeers drops a connection whose data has gone unacknowledged for 30
// seconds. Linux would go on for a quarter of an hour, and a phone that has lost
// its signal would look connected. Accepted sockets inherit the option.
func noticeLostPeers(_, _ string, socket syscall.RawConn) error {
	const milliseconds = 30_000
	return socket.Control(func(fd uintptr) {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, milliseconds) // the server works without it
	})
}
