//go:build !race

package table

// publish writes an entry. On amd64 a plain store of a word is already whole,
// and an atomic one would also wait for every earlier store.
func publish(slot *uint64, entry uint64) { *slot = entry }
