// Command engine is the static site's engine. The site command builds it for
// js/wasm, with the build tag apart.
package main

import (
	"github.com/inarow/inarow/internal/front/wasm"
	"github.com/inarow/inarow/internal/games/all"
)

func main() { panic(wasm.Serve(all.Games)) }
