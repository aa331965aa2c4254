package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/front/server"
	"github.com/inarow/inarow/internal/listen"
)

const (
	defaultAddr = "127.0.0.1:4343"
	// drainTime lets the longest search finish after SIGTERM. Ctrl-C only
	// waits for answers that are nearly out.
	drainTime     = 35 * time.Second
	interruptTime = 200 * time.Millisecond
	// serverGCPercent halves the number of garbage collections. Each scans every
	// connection's stack, and so delays the moves of a busy server.
	serverGCPercent = 200
)

type serveFlags struct {
	databaseFlags
	addr, log, publicURL, site           string
	noOpen                               bool
	cors, frameAncestors, trustedProxies []string
}

func newServeCommand(a *app) *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game and the HTTP API",
		Long: `Serve the game and the HTTP API, print their URL, and open a browser where there
is a desktop. SIGTERM lets the requests in progress finish.`,
		Example: `  inarow serve --addr :4343                   let the home network in
  inarow serve --cors http://localhost:5173   let your own page call the API`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), f) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", defaultAddr, "listen on `HOST:PORT`; port 0 picks a free one")
	f.addTo(cmd)
	flags.BoolVar(&f.noOpen, "no-open", false, "don't open a browser")
	flags.StringSliceVar(&f.cors, "cors", nil, "let pages from `ORIGIN` (or *) call the read-only routes")
	flags.StringSliceVar(&f.frameAncestors, "frame-ancestors", nil, "let pages from `ORIGIN` (or *) embed a board in a frame")
	flags.StringVar(&f.publicURL, "public-url", "", "build invitations on `URL`, such as https://example.org/play")
	flags.StringVar(&f.site, "site", "", "serve the static site in `DIR`, so that browsers do their own searches")
	flags.StringSliceVar(&f.trustedProxies, "trusted-proxy", nil, "believe X-Forwarded-For from `ADDRESS`, an IP address or a CIDR range")
	flags.StringVar(&f.log, "log", "text", "log requests on standard error in `FORMAT`: text, json or off")
	complete(cmd, "log", func() []string { return []string{"text", "json", "off"} })
	a.searchFlags(cmd)
	return cmd
}

func (a *app) serve(ctx context.Context, f serveFlags) error {
	config, err := a.serverConfig(f)
	if err != nil {
		return err
	}
	listener, err := listen.On(ctx, f.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	// With spare processors the runtime notices a request at once, even while
	// every search thread is busy and a question is starting.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), config.Threads+2)))
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(serverGCPercent))
	}

	config.Rooms = a.keepRooms(ctx, f, config)
	defer config.Rooms.Close()
	var local string
	local, config.NetworkURL = listen.URLs(listener.Addr())
	if listener.Addr().(*net.TCPAddr).IP.IsLoopback() && config.PublicURL == "" && len(config.TrustedProxies) == 0 {
		config.LocalOnly = true
		config.LocalName, _, _ = net.SplitHostPort(f.addr) // checkAddr has passed it
	}
	s, err := server.New(config)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "inarow is ready at %s\n", local)
	if shared := cmp.Or(config.PublicURL, config.NetworkURL); shared != "" && shared != local {
		fmt.Fprintf(a.stdout, "Others reach it at %s\n", shared)
	}
	if !f.noOpen {
		go openBrowser(local)
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace := interruptTime
	if stop, _ := errors.AsType[signalError](context.Cause(ctx)); stop.signal == syscall.SIGTERM {
		grace = drainTime
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	return s.Shutdown(drain)
}
