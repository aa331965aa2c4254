package search

import (
	"os"
	"strconv"
)

// Env is temporary.
func Env(name string, def int) int {
	if v, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return v
	}
	return def
}
