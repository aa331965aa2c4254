// Command inarow plays, teaches and solves Four in a Row and Simpei. With no
// arguments it serves the game in a browser; "inarow help" lists the rest.
package main

import (
	"os"

	"github.com/inarow/inarow/internal/front/cli"
	"github.com/inarow/inarow/internal/games/all"
)

func main() { os.Exit(cli.Main(all.Games)) }
