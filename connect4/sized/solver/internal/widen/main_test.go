package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheCopiesAreCurrent(t *testing.T) {
	for twin := range twins {
		want, err := generate(twin)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(target(twin)); !bytes.Equal(got, want) {
			t.Errorf("package %s is stale: run go generate ./connect4/sized/... (%v)", twin, err)
		}
	}
}
