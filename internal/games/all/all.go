// Package all lists the games.
package all

import (
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/connect4"
	"github.com/inarow/inarow/internal/games/simpei"
)

// Games is every game of the program.
var Games = games.List{connect4.Descriptor, simpei.Descriptor}
