package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePageIsCurrent(t *testing.T) {
	want, err := render()
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(pagePath)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), bytes.ReplaceAll(want, []byte("\r"), nil)) {
		t.Error("docs/simpei-openings.md is stale: run go generate ./simpei/internal/openings")
	}
}

func TestALineThatDoesNotWinIsRefused(t *testing.T) {
	if notes, err := slips("L I G O(L>P)"); err == nil {
		t.Errorf("got %q, want an error", notes)
	}
}
