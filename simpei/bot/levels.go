package bot

import (
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei/internal/board"
)

// Depths count a fling as a ply of its own, after the move that encloses.
const (
	blockDepth     = 2
	flingDepth     = 3
	readOnDepth    = 4
	hardReachDepth = 5
)

// Level1 is for learning the moves. It wins if it can. Otherwise it never
// encloses unless it must, stops the opponent's reach, and with none to stop
// makes as many reaches as it can.
func Level1(seed uint64) game.Player {
	return newPlayer(1, seed, func(c *choices) int {
		c.prefer(enclosesNothing)
		if c.before.Swap().Wins() != 0 {
			c.maximise(safety)
		} else {
			c.maximise(reachesMade)
		}
		return blockDepth
	})
}

// Level2 also encloses and flings. It never allows a win on the next move if
// it can avoid that, and among such moves makes as many reaches as it can.
func Level2(seed uint64) game.Player {
	return newPlayer(2, seed, func(c *choices) int {
		c.maximise(safety)
		c.maximise(reachesMade)
		return flingDepth
	})
}

// Level3 is as safe as [Level2], but judges a board by scoring all 22 lines.
// When a fling leaves the opponent badly off, it reads on to its own next move.
func Level3(seed uint64) game.Player {
	return newPlayer(3, seed, func(c *choices) int {
		c.maximise(safety)
		return c.judgeByLines()
	})
}

// Level4 adds hard reaches to [Level3]. It makes one when it can, and avoids
// every move after which the opponent could make one, whenever it has another.
func Level4(seed uint64) game.Player {
	return newPlayer(4, seed, func(c *choices) int {
		if c.maximise(safety) == safe {
			if c.prefer(makesHardReach) {
				return hardReachDepth
			}
			c.prefer(c.deniesHardReach)
		}
		c.judgeByLines()
		return hardReachDepth
	})
}

func enclosesNothing(m candidate) bool { return m.move.Caught == 0 }

// safe is the safety of a move that allows no win.
const safe = 0

// safety is lower for each point on which a move lets the opponent win, so a
// level that can't stop every reach still stops what it can.
func safety(m candidate) int { return safe - board.Count(m.after.Wins()) }

func reachesMade(m candidate) int { return m.after.Swap().CountReaches() }

func makesHardReach(m candidate) bool { return m.after.FacesHardReach() }

// deniesHardReach needs a safe move, after which no reply ends the game.
func (c *choices) deniesHardReach(m candidate) bool {
	for reply := range m.after.Moves {
		c.nodes++
		if m.after.Play(reply).FacesHardReach() {
			return false
		}
	}
	return true
}
