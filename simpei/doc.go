// Package simpei implements the rules and notation of Simpei, Shimpei
// Takahashi's game of three in a row on two interlocking boards.
//
// The upper world is the 4×4 points B to Q. The lower world is the 3×3 points
// between them, R to Z:
//
//	B───C───D───E
//	│ R │ S │ T │
//	F───G───H───I
//	│ U │ V │ W │
//	J───K───L───M
//	│ X │ Y │ Z │
//	N───O───P───Q
//
// Each side places four pieces, and then slides one a turn to a neighbouring
// point of the other world. The piece just played wins by standing in a line of
// exactly three. If instead it encloses opposing pieces, the mover flings them
// to any empty points.
//
// A [Game] checks every move, reads and writes notation, and knows about
// repetition. A [Position] is for inner loops: its [Position.Moves] and
// [Position.Play] allocate nothing.
package simpei
