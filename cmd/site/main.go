// Command site writes the whole game as static files, which any web host can
// serve. It needs only Go, and is run from a checkout:
//
//	go run ./cmd/site DIR
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games/all"
)

const usage = `Usage: go run ./cmd/site DIR

Write the whole game to the folder DIR, as static files for any web host.`

func main() {
	if len(os.Args) == 2 && (os.Args[1] == "-h" || os.Args[1] == "--help") {
		fmt.Println(usage)
		return
	}
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, dir string) error {
	if err := checkFolder(dir); err != nil {
		return err
	}
	source, err := compile(ctx)
	if err != nil {
		return err
	}
	files, err := assemble(ctx, source, all.Games)
	if err != nil {
		return err
	}
	size := 0
	// Each file comes after those that it names, so the folder is a whole site at
	// every moment. An older version's assets stay, for the pages that are open.
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := datafile.Replace(path, f.content); err != nil {
			return err
		}
		size += len(f.content)
	}
	fmt.Printf("Wrote %d files, %.1f MB, to %s. Serve that folder from any web host, or with: inarow serve --site %[3]s\n",
		len(files), float64(size)/1e6, dir)
	return nil
}

// checkFolder refuses to overwrite someone else's page.
func checkFolder(dir string) error {
	page, err := os.ReadFile(filepath.Join(dir, "index.html"))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !bytes.Contains(page, []byte(descriptionTag)):
		return fmt.Errorf("%s holds another site's index.html: choose a folder of its own", dir)
	}
	return err
}
