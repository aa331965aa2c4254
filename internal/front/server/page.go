package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// contentTypes overrides the system's table, which on Windows can be wrong.
var contentTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".svg":         "image/svg+xml",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
}

// pagePatterns keep whatever else is in a site's folder private.
var pagePatterns = []string{"index.html", "sw.js", "manifest.webmanifest", "icon-*.png", "assets/*.*"}

// mountPage gives each file of the page a route.
func (s *Server) mountPage() error {
	if s.config.Page == nil {
		return nil
	}
	for _, pattern := range pagePatterns {
		names, _ := fs.Glob(s.config.Page, pattern) // it fails only for a bad pattern
		for _, name := range names {
			content, err := fs.ReadFile(s.config.Page, name)
			if err != nil {
				return err
			}
			file := newPageFile(name, content)
			s.router.add("GET "+(&url.URL{Path: "/" + name}).EscapedPath(), file, false)
			if name == "index.html" {
				s.router.add("GET /{$}", file, false)
			}
		}
	}
	return nil
}

// pageFile serves one file, which it compresses once.
type pageFile struct {
	name    string
	hash    string
	content []byte
	gzipped func() []byte
}

func newPageFile(name string, content []byte) *pageFile {
	sum := sha256.Sum256(content)
	return &pageFile{
		name: name, hash: fmt.Sprintf("%x", sum[:12]), content: content,
		gzipped: sync.OnceValue(func() []byte {
			// None of these can fail: the level is valid, and the writer is memory.
			var packed bytes.Buffer
			w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
			_, _ = w.Write(content)
			_ = w.Close()
			return packed.Bytes()
		}),
	}
}

func (f *pageFile) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(f.name, "assets/") { // the name changes with the content
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	content, tag := f.content, f.hash
	if contentType, isText := contentTypes[path.Ext(f.name)]; isText {
		header.Set("Content-Type", contentType)
		if acceptsGzip(r) {
			content, tag = f.gzipped(), tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
		}
	}
	header.Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, f.name, time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if strings.EqualFold(name, "gzip") {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
