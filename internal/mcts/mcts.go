// Package mcts has players by Monte Carlo tree search: UCT that passes proven
// wins and losses up its tree, with playouts that take a win and are otherwise
// random. They share no idea with the levels, and their strength is one number,
// so they serve to check ratings from outside.
package mcts

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// longestPlayout is where a playout is called a draw.
const longestPlayout = 200

type position[P, M any] interface {
	Turn() game.Side
	Result() game.Result
	Play(M) P
}

type playedGame[P any] interface {
	game.Game
	Position() P
}

type rules[P, M any] struct {
	// legal appends a position's moves to a list.
	legal func([]M, P) []M
	// canWin reports whether the mover has a winning move.
	canWin func(P) bool
}

// entrant returns players that make so many playouts for each move, or fewer if
// they prove how the game ends.
func entrant[G playedGame[P], P position[P, M], M fmt.Stringer](playouts int, r rules[P, M]) match.Entrant {
	return func(seed uint64) game.Player {
		s := search[P, M]{rules: r, dice: rand.New(rand.NewPCG(seed, 0))}
		return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
			played, err := game.InPlay[G](g)
			if err != nil {
				return game.Choice{}, err
			}
			var root node[M]
			for root.visits == 0 || int(root.visits) < playouts && root.proven == unproven {
				if err := ctx.Err(); err != nil {
					return game.Choice{}, err
				}
				s.descend(&root, played.Position())
				root.visits++
			}
			best := slices.MaxFunc(root.children, func(a, b node[M]) int {
				return cmp.Or(cmp.Compare(a.proven, b.proven), cmp.Compare(a.visits, b.visits), cmp.Compare(a.halfPoints, b.halfPoints))
			})
			return game.Choice{Move: best.move.String(), Nodes: uint64(root.visits)}, nil
		})
	}
}

// unproven ranks between a loss and a win. Draws are never proved.
const unproven = game.Draw

type node[M any] struct {
	move M
	// proven and halfPoints are for the side that made the move.
	proven             game.Outcome
	visits, halfPoints int32
	children           []node[M]
}

type search[P position[P, M], M any] struct {
	rules[P, M]
	dice  *rand.Rand
	moves []M
}

// descend makes one playout through n, whose position is p, and returns its result.
func (s *search[P, M]) descend(n *node[M], p P) (result game.Result) {
	if n.children == nil {
		s.moves = s.legal(s.moves[:0], p)
		n.children = make([]node[M], len(s.moves))
		for i, j := range s.dice.Perm(len(s.moves)) {
			n.children[i].move = s.moves[j]
		}
	}
	child := n.mostPromising()
	switch next := p.Play(child.move); {
	case next.Result() == game.WonBy(p.Turn()):
		result, child.proven = next.Result(), game.Win
	case next.Result() == game.Drawn:
		result = game.Drawn
	case s.canWin(next):
		result, child.proven = game.WonBy(next.Turn()), game.Loss
	case child.visits == 0:
		result = s.playOut(next)
	default:
		result = s.descend(child, next)
	}
	if child.proven == game.Win {
		n.proven = game.Loss
	} else if child.proven == game.Loss && !slices.ContainsFunc(n.children, func(c node[M]) bool { return c.proven != game.Loss }) {
		n.proven = game.Win
	}
	child.visits++
	switch result {
	case game.WonBy(p.Turn()):
		child.halfPoints += 2
	case game.Drawn:
		child.halfPoints++
	}
	return result
}

// mostPromising is UCB1, with a bit count for the logarithm. Division and the
// square root are then all that is left, and those round alike on every machine.
func (n *node[M]) mostPromising() (best *node[M]) {
	log, top := float64(bits.Len32(uint32(n.visits))), -1.0
	for i := range n.children {
		child := &n.children[i]
		if child.visits == 0 {
			return child
		}
		if child.proven == game.Loss {
			continue
		}
		twice := float64(2 * child.visits)
		if bound := float64(child.halfPoints)/twice + math.Sqrt(log/twice); bound > top {
			best, top = child, bound
		}
	}
	return best
}

func (s *search[P, M]) playOut(p P) game.Result {
	for range longestPlayout {
		if result := p.Result(); result != game.Ongoing {
			return result
		}
		if s.canWin(p) {
			return game.WonBy(p.Turn())
		}
		s.moves = s.legal(s.moves[:0], p)
		p = p.Play(s.moves[s.dice.IntN(len(s.moves))])
	}
	return game.Drawn
}
