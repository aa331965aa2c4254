// Package shipped lets the browser's engine download the large data files that
// every other build embeds. With the build tag apart, code such as
//
//	if shipped.Apart {
//		return shipped.Fetch("path/in/the/module.bin")
//	}
//	return embedded
//
// has no use for the embedded bytes, and so the linker leaves them out.
package shipped

// Fetch returns a file by its path in the module, and waits for as long as that
// takes. A program that is built apart must set it.
var Fetch func(path string) []byte
