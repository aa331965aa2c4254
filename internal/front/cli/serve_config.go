package cli

import (
	"cmp"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/inarow/inarow/internal/front/server"
	"github.com/inarow/inarow/web"
)

// serverConfig checks serve's flags, and turns them into the server's terms.
func (a *app) serverConfig(f serveFlags) (config server.Config, err error) {
	if a.search.Threads == 0 {
		a.search.Threads = a.threads() // before serve adds its spare processor
	}
	config = server.Config{Page: web.Files(), Threads: a.search.Threads}
	if config.Site = f.site != ""; config.Site {
		config.Page = os.DirFS(f.site)
		for _, name := range []string{"index.html", "sw.js"} {
			if _, err := os.Stat(filepath.Join(f.site, name)); err != nil {
				return config, usagef("--site must be a folder that \"go run ./cmd/site DIR\" wrote: %v", err)
			}
		}
	}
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
	for _, text := range f.frameAncestors {
		ancestor, err := parseFrameAncestor(text)
		if err != nil {
			return config, err
		}
		config.FrameAncestors = append(config.FrameAncestors, ancestor)
	}
	for _, text := range f.trustedProxies {
		proxy, err := parseProxy(text)
		if err != nil {
			return config, err
		}
		config.TrustedProxies = append(config.TrustedProxies, proxy)
	}
	if _, err := f.postgres(); err != nil {
		return config, err
	}
	if f.publicURL != "" {
		config.PublicURL, err = parsePublicURL(f.publicURL)
	}
	return config, cmp.Or(err, checkAddr(f.addr))
}

func checkAddr(addr string) error {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return usagef("--addr must be HOST:PORT or :PORT, as in %s, not %q", defaultAddr, addr)
	}
	return nil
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

// policySource is the origins that a content security policy can name. A URL's host may
// also hold the policy's own punctuation.
var policySource = regexp.MustCompile(`^https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?$`)

func parseFrameAncestor(text string) (string, error) {
	if text == "*" {
		return text, nil
	}
	origin, err := parseOrigin("--frame-ancestors", text)
	if err == nil && !policySource.MatchString(origin) {
		err = usagef("--frame-ancestors needs a host of ASCII letters, digits, hyphens and dots, "+
			"as in https://example.org or https://*.example.org, not %q", text)
	}
	return origin, err
}

// parsePublicURL returns an origin and a path, with no closing slash.
func parsePublicURL(text string) (string, error) {
	if u, err := url.Parse(text); err == nil && !strings.ContainsAny(text, "?#") && u.User == nil {
		if origin, err := parseOrigin("", u.Scheme+"://"+u.Host); err == nil {
			return origin + strings.TrimSuffix(path.Clean("/"+u.EscapedPath()), "/"), nil
		}
	}
	return "", usagef("--public-url must be a scheme, a host and perhaps a path, as in https://example.org/play, not %q", text)
}

// parseProxy reads a range of addresses, or a single one.
func parseProxy(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	proxies, err := netip.ParsePrefix(text)
	if err != nil {
		return proxies, usagef("--trusted-proxy must be an IP address or a range, as in 127.0.0.1 or 10.0.0.0/8, not %q", text)
	}
	return proxies, nil
}
