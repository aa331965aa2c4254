package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/server"
	"github.com/inarow/inarow/web"
)

const (
	defaultAddr = "127.0.0.1:4343"
	// drainTime lets the longest search finish after SIGTERM. Ctrl-C only
	// waits for answers that are nearly out.
	drainTime     = 35 * time.Second
	interruptTime = 200 * time.Millisecond
)

func init() { register(newServeCommand) }

type serveFlags struct {
	addr, data, log string
	noOpen          bool
	cors            []string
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
	flags.StringVar(&f.data, "data", "", "keep games between friends in `DIR` (default: your data folder)")
	flags.BoolVar(&f.noOpen, "no-open", false, "don't open a browser")
	flags.StringSliceVar(&f.cors, "cors", nil, "let pages from `ORIGIN` (or *) call the read-only routes")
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
	listener, err := listen(ctx, f.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	// With a spare processor the runtime notices a request at once, even while
	// every search thread is busy.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), config.Threads+1)))

	s, err := server.New(config)
	if err != nil {
		return err
	}
	local, _ := serverURLs(listener.Addr())
	fmt.Fprintf(a.stdout, "inarow is ready at %s\n", local)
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

func (a *app) serverConfig(f serveFlags) (config server.Config, err error) {
	if a.search.Threads == 0 {
		a.search.Threads = a.threads() // before serve adds its spare processor
	}
	config = server.Config{Page: web.Files(), Threads: a.search.Threads}
	if config.Catalog, err = a.catalog(); err != nil {
		return config, err
	}
	if config.Log, err = a.logger(f.log); err != nil {
		return config, err
	}
	for _, origin := range f.cors {
		if origin != "*" {
			if origin, err = parseOrigin("--cors", origin); err != nil {
				return config, err
			}
		}
		config.CORS = append(config.CORS, origin)
	}
	return config, nil
}

func (a *app) logger(format string) (*slog.Logger, error) {
	switch format {
	case "text":
		return slog.New(slog.NewTextHandler(a.stderr, nil)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(a.stderr, nil)), nil
	case "off": // faults are still worth a line
		return slog.New(slog.NewTextHandler(a.stderr, &slog.HandlerOptions{Level: slog.LevelWarn})), nil
	}
	return nil, usagef("--log must be text, json or off, not %q", format)
}

// parseOrigin returns a site's address as browsers send it in Origin.
func parseOrigin(flag, text string) (string, error) {
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(text, "/")))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.String() != u.Scheme+"://"+u.Host {
		return "", usagef("%s must be a scheme and a host with no path, as in https://example.org, not %q", flag, text)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return strings.TrimSuffix(u.String(), defaultPort), nil
}
