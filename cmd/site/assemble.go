package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/wasm"
	"github.com/inarow/inarow/internal/games"
)

const descriptionTag = `<script type="application/json" id="site">`

// description is what the page is told: the type Site, in web/src/lib/site.ts.
type description struct {
	Version string                     `json:"version"`
	Worker  string                     `json:"worker"`
	Files   map[string]string          `json:"files"`
	Answers map[string]json.RawMessage `json:"answers"`
}

type file struct {
	name    string
	content []byte
}

// site is the files so far, and the first error.
type site struct {
	checkout fs.FS
	files    []file
	err      error
}

// assemble returns the site's files, each after those that it names.
func assemble(ctx context.Context, from source, list games.List) ([]file, error) {
	s := &site{checkout: from.checkout}
	s.addFolder("web/dist/page/assets", "assets")
	s.addFolder("web/install", ".")
	d := description{
		Worker:  s.addAsset("worker", ".js", slices.Concat(from.runtime, s.read("web/dist/workers/worker.js"))),
		Files:   map[string]string{"engine": s.addPacked("engine", from.engine)},
		Answers: s.firstAnswers(ctx, list),
	}
	for _, game := range list {
		for _, name := range game.Data {
			d.Files[name] = s.addPacked(game.ID+"-"+strings.TrimSuffix(path.Base(name), path.Ext(name)), s.read(name))
		}
	}
	d.Version = fmt.Sprintf("%x", sha256.Sum256(s.json(precacheList(s.files))))[:16]
	head := fmt.Sprintf(`  <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-maskable.png">
    %s%s</script>
  </head>`, descriptionTag, s.json(d))
	s.add("index.html", bytes.Replace(s.read("web/dist/page/index.html"), []byte("</head>"), []byte(head), 1))
	s.add("sw.js", fmt.Appendf(nil, "const VERSION = %q, FILES = %s;\n%s",
		d.Version, s.json(precacheList(s.files)), s.read("web/dist/workers/serviceWorker.js")))
	return s.files, s.err
}

func (s *site) keep(data []byte, err error) []byte {
	s.err = cmp.Or(s.err, err)
	return data
}

func (s *site) read(name string) []byte { return s.keep(fs.ReadFile(s.checkout, name)) }

// json writes < as an escape, so its text is safe inside a script element.
func (s *site) json(v any) []byte { return s.keep(json.Marshal(v)) }

func (s *site) add(name string, content []byte) { s.files = append(s.files, file{name, content}) }

func (s *site) addFolder(from, to string) {
	entries, err := fs.ReadDir(s.checkout, from)
	s.err = cmp.Or(s.err, err)
	for _, entry := range entries {
		s.add(path.Join(to, entry.Name()), s.read(path.Join(from, entry.Name())))
	}
}

// addAsset puts a hash of the content in the name, which it returns.
func (s *site) addAsset(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := "assets/" + stem + "-" + base32.StdEncoding.EncodeToString(sum[:5]) + extension
	s.add(name, content)
	return name
}

// addPacked adds a compressed asset, since a plain host doesn't compress. Zstandard
// makes the engine an eighth smaller than gzip does. The gzip round it is for its
// checksum, since the page's Zstandard decoder checks none. The file isn't named
// .gz, which some hosts would tell the browser to unpack.
func (s *site) addPacked(stem string, content []byte) string {
	// None of these can fail: the options are valid, and the writer is memory.
	z, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression),
		zstd.WithWindowSize(16<<20), zstd.WithSingleSegment(true), zstd.WithEncoderConcurrency(1))
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(z.EncodeAll(content, nil))
	_ = w.Close()
	return s.addAsset(stem, ".bin", packed.Bytes())
}

// firstAnswers are those that the page needs before it can take a first move.
func (s *site) firstAnswers(ctx context.Context, list games.List) map[string]json.RawMessage {
	catalog, err := list.Open(games.Options{TableMB: 1})
	s.err = cmp.Or(s.err, err)
	defer catalog.Close()
	answers := map[string]json.RawMessage{}
	for _, kind := range catalog {
		target := "api/v1/" + kind.ID + "/position?pos=start"
		_, body := wasm.Answer(ctx, api.Env{Games: catalog}, "/"+target)
		answers[target] = json.RawMessage(body)
	}
	return answers
}

// precacheEntry is Workbox's. A download with another hash, because it is damaged
// or from another version, fails the whole installation.
type precacheEntry struct {
	URL       string  `json:"url"`
	Integrity string  `json:"integrity"`
	Revision  *string `json:"revision"`
}

func precacheList(files []file) (entries []precacheEntry) {
	for _, f := range files {
		sum := sha256.Sum256(f.content)
		entry := precacheEntry{URL: f.name, Integrity: "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
		if !strings.HasPrefix(f.name, "assets/") { // whose names are their revisions
			entry.Revision = new(fmt.Sprintf("%x", sum[:8]))
		}
		entries = append(entries, entry)
	}
	return entries
}
