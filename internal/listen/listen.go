// Package listen opens a server's socket, and says where it can be reached.
package listen

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"syscall"
)

// errAddrInUseWindows is WSAEADDRINUSE.
const errAddrInUseWindows = syscall.Errno(10048)

// On opens addr, or says why it can't and what to do.
func On(ctx context.Context, addr string) (net.Listener, error) {
	_, port, _ := net.SplitHostPort(addr) // Listen refuses a bad one
	config := net.ListenConfig{Control: noticeLostPeers}
	config.SetMultipathTCP(false) // older kernels refuse that option on its sockets
	listener, err := config.Listen(ctx, "tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, errAddrInUseWindows) {
		return nil, fmt.Errorf("port %s is already in use, perhaps by another inarow: stop that, or choose another port with --addr", port)
	}
	return listener, err
}

// URLs returns where this machine reaches a listener, and where others on
// its network do. The second is empty if they can't.
func URLs(listening net.Addr) (local, network string) {
	addr := listening.(*net.TCPAddr)
	at := func(ip net.IP) string { return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(addr.Port)) }
	switch {
	case addr.IP.IsLoopback():
		return at(addr.IP), ""
	case !addr.IP.IsUnspecified():
		return at(addr.IP), at(addr.IP)
	}
	if ip := networkIP(); ip != nil {
		network = at(ip)
	}
	return at(net.IPv4(127, 0, 0, 1)), network
}

// networkIP returns this machine's IPv4 address on its first live network.
func networkIP() net.IP {
	interfaces, _ := net.Interfaces() // none is a fair answer to a failure
	for _, candidate := range interfaces {
		if candidate.Flags&net.FlagRunning == 0 || candidate.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addrs, _ := candidate.Addrs()
		for _, addr := range addrs {
			if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP
			}
		}
	}
	return nil
}
