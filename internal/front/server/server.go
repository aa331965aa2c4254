// Package server is the HTTP front end: routing, headers, limits and streams.
// The routes stand in routes.go, and their OpenAPI document in the folder openapi.
package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/inarow/inarow/internal/cores"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/room/keeper"
)

const (
	defaultSearchTimeout = 30 * time.Second
	readTimeout          = 15 * time.Second
	writeTimeout         = 15 * time.Second
	idleTimeout          = 2 * time.Minute
)

// Config sets up a Server. Only Catalog is required.
type Config struct {
	Catalog games.Catalog
	// Page holds index.html, and content-hashed files under assets.
	Page fs.FS
	// Site says that Page is the static site, whose engine runs in the browser.
	// The server then makes no searches.
	Site bool
	// Log gets a line for each request at level Info, and faults at Error.
	Log *slog.Logger
	// Threads is how many cores the clients share. 0 means all.
	Threads int
	// SearchTimeout bounds a request's wait and search. 0 means 30 seconds.
	SearchTimeout time.Duration
	// CORS lists the origins whose pages may read the stateless routes, or "*".
	CORS []string
	// FrameAncestors lists the origins whose pages may frame ours, or "*".
	FrameAncestors []string

	// Rooms holds the games between friends. Without it their routes refuse.
	Rooms *keeper.Keeper
	// PublicURL is where everyone reaches the server, with no closing slash.
	// Failing that, NetworkURL is where its own network does, if it listens there.
	PublicURL, NetworkURL string
	// TrustedProxies are the peers whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
	// LocalOnly refuses a request for any host but this machine, or LocalName.
	LocalOnly bool
	LocalName string
}

// Server answers HTTP requests.
type Server struct {
	config  Config
	policy  string
	prefix  string // the path of PublicURL
	log     *slog.Logger
	router  *router
	cores   *cores.Pool
	quotas  *quotas
	metrics *metrics
	guard   *http.CrossOriginProtection
	http    *http.Server

	pingInterval time.Duration
	streams      sync.WaitGroup
	// running ends when Shutdown begins.
	running context.Context
	stop    context.CancelFunc
}

// New returns a server that is ready to Serve.
func New(config Config) (*Server, error) {
	config.Threads = cmp.Or(config.Threads, runtime.GOMAXPROCS(0))
	config.SearchTimeout = cmp.Or(config.SearchTimeout, defaultSearchTimeout)
	s := &Server{
		config:       config,
		policy:       contentSecurityPolicy + cmp.Or(strings.Join(config.FrameAncestors, " "), "'none'"),
		log:          cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		router:       newRouter(),
		cores:        cores.NewPool(config.Threads),
		guard:        http.NewCrossOriginProtection(),
		quotas:       newQuotas(),
		pingInterval: pingInterval,
	}
	s.running, s.stop = context.WithCancel(context.Background())
	if config.Site {
		s.policy = strings.Replace(s.policy, "script-src", "script-src 'wasm-unsafe-eval'", 1)
	}
	if config.PublicURL != "" {
		public, err := url.Parse(config.PublicURL)
		if err != nil {
			return nil, err
		}
		s.prefix = public.Path
		// A proxy may not pass on the Host that Origin is compared with.
		if err := s.guard.AddTrustedOrigin(public.Scheme + "://" + public.Host); err != nil {
			return nil, err
		}
	}
	s.metrics = newMetrics(s)
	for _, r := range s.routes() {
		s.mount(r)
	}
	if err := s.mountPage(); err != nil {
		return nil, err
	}
	s.http = &http.Server{
		Handler:      s,
		ReadTimeout:  readTimeout,
		WriteTimeout: config.SearchTimeout + writeTimeout,
		IdleTimeout:  idleTimeout,
		ErrorLog:     slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	return s, nil
}

// Serve answers requests from l. It returns nil as soon as Shutdown begins.
func (s *Server) Serve(l net.Listener) error {
	if err := s.http.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown stops taking requests, ends the event streams, and waits for the
// other answers. When ctx ends it drops those that are left.
func (s *Server) Shutdown(ctx context.Context) error {
	s.stop()
	if s.http.Shutdown(ctx) != nil {
		return s.http.Close()
	}
	s.streams.Wait()
	return nil
}
