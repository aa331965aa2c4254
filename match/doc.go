// Package match plays games between two players, of any game, and reports the
// score, the difference in strength, and how often each found a best move.
package match
