// Package docstest checks the manual's links.
package docstest

import (
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const readme = "../../README.md"

func TestLinksResolveAndTheReadmeListsEveryPage(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("no pages: ", err)
	}
	unlisted := slices.Clone(pages)
	for _, page := range append(pages, readme) {
		links, _ := read(t, page)
		for _, link := range links {
			address, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", page, err)
			}
			if address.IsAbs() {
				continue
			}
			target := page
			if address.Path != "" {
				target = filepath.Join(filepath.Dir(page), address.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if address.Fragment != "" {
				if _, anchors := read(t, target); !slices.Contains(anchors, address.Fragment) {
					t.Errorf("%s: %s names no heading", page, link)
				}
			}
			if page == readme {
				unlisted = slices.DeleteFunc(unlisted, func(other string) bool { return other == target })
			}
		}
	}
	for _, page := range unlisted {
		t.Errorf("the README has no link to %s", page)
	}
}

func read(t *testing.T, page string) (links, anchors []string) {
	source, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	// The visitor never fails.
	_ = ast.Walk(markdown.Parser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			links = append(links, string(node.Destination))
		case *ast.Image:
			links = append(links, string(node.Destination))
		case *ast.Heading:
			id, _ := node.AttributeString("id")
			anchors = append(anchors, string(id.([]byte)))
		}
		return ast.WalkContinue, nil
	})
	return links, anchors
}
