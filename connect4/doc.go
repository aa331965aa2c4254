// Package connect4 holds the rules and the notation of Four in a Row (Connect
// Four) on the standard board of 7 columns and 6 rows.
//
// A [Game] checks every move and remembers it, and is what players and solvers
// take. A [Position] is two words, checks nothing and allocates nothing, and is
// what a search is written with.
//
// # Notation
//
// A game is its columns, 1 to 7 from the left, as in "4453". A cell is a column
// letter and a row from the bottom, as in "d1". [Parse] also reads moves and
// boards as people and other programs write them.
package connect4

// ID names this game in commands and routes.
const ID = "connect4"

// The size of the board.
const (
	Columns = 7
	Rows    = 6
)
