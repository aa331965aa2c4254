// Package match plays games between two players, of any game, and reports the
// score and the difference in strength.
package match
