// Package web holds the built page. Its source is in src, and `npm run build` writes dist.
package web

import (
	"embed"
	"io/fs"
)

//go:embed dist/page
var dist embed.FS

// Files returns the page's files, with index.html at the root. A file under
// assets/ has a hash of its content in its name, so it may be cached for ever.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist/page")
	if err != nil {
		panic(err) // Sub fails only on an invalid name, and this one is constant.
	}
	return files
}
