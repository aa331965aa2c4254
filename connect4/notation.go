package connect4

import (
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
)

const startWord = "start"

var (
	shape  = notation.Size{Columns: Columns, Rows: Rows, Line: 4}
	parser = notation.Parser{Game: ID, Size: shape, Rules: parseCanonical}
)

// Parse reads a game in any of these forms:
//
//	start                   the empty board, as is ""
//	4453                    moves; also "4 4 5 3", "4,4;5-3", "DDEC" or "４４５３"
//	1. d1 d2 2. e1 c1       cells, with or without move numbers and a result
//	R4 Y4 R5 Y3             moves with their colours
//	https://…?pos=4453      a link
//	......./…/...x... 53    a picture: six rows, top first; moves may follow
//	| |X|O|X|X| | |         six such lines, as programs and NumPy print a board
//	[[0,0,…],…]             a board as an array, flat or nested
//	b,b,…,x,o,…,b,win       a UCI row: 42 cells from a1 to g6; an outcome may follow
//	{"board":[…],"mark":1}  a Kaggle ConnectX observation, request or replay
//
// A refusal is a [*game.Error]. When a move is at fault, the game up to that
// move comes with it. Text with two readings is refused with [CodeAmbiguous].
func Parse(text string) (Game, error) {
	r := parser.Parse(text)
	g, _ := r.Game.(Game)
	return g, r.Err
}

// parseCanonical reads columns from 1, after a picture and a space if there is one.
func parseCanonical(text string) (game.Game, error) {
	var g Game
	if strings.Contains(text, "/") {
		start, err := fromPicture(text)
		if err != nil {
			return g, err
		}
		g, text = From(start), strings.TrimPrefix(text[pictureLength:], " ")
	}
	var err error
	for i := 0; i < len(text) && err == nil; i++ {
		g, err = g.Drop(Column(text[i] - '1'))
	}
	return g, err
}
