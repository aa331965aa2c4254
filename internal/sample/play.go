package sample

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/inarow/inarow/game"
)

// stride is the least distance between two positions of one game. Closer ones would be
// much alike, and a game for each would take three times the play. It is odd, so that
// the side to move changes.
const stride = 7

// style is how games are played.
type style struct {
	// opening and later are the chances that a move is made at random.
	opening, later float64
	// trial is the number of moves after which the style is judged by what it has found.
	trial float64
}

const openingPlies = 4

// styles are tried in order, each until it finds too little that is new.
var styles = [...]style{
	{opening: 1.0 / 3, trial: 100_000},
	{opening: 1, later: 1.0 / 4, trial: 100_000},
	{opening: 1, later: 1, trial: 500_000},
}

// candidate is a position that a game offers.
type candidate struct {
	game game.Game
	hash hash
}

// playout is what came of some games.
type playout struct {
	candidates []candidate
	moves      int
	err        error
}

// round is what some games in a row are played for.
type round struct {
	Request
	style
	// open are the plies that are wanted, and steered those to be reached by drawing moves.
	open, steered []int
}

// play plays the game with a number, and adds what it offers to p.
func (r *round) play(ctx context.Context, number uint64, p *playout) error {
	dice, rules := rand.New(rand.NewPCG(r.Seed, number)), r.Kind.Sampling
	anchor := r.open[dice.IntN(len(r.open))]
	stops := slices.DeleteFunc(slices.Clone(r.open), func(ply int) bool { return (ply-anchor)%stride != 0 })
	var players [2]game.Player
	for i := range players {
		var err error
		if players[i], err = r.Kind.Player(rules.Levels[dice.IntN(len(rules.Levels))], dice.Uint64()); err != nil {
			return err
		}
	}
	p.moves++ // so that even games of no moves use up a trial
	g := r.Kind.Start
	for _, stop := range stops {
		for ; g.Len() < stop; p.moves++ {
			move, err := r.move(ctx, g, stop, players[g.Turn()-game.First], dice)
			if err == nil {
				g, err = g.Play(move)
			}
			if err != nil || g.Result() != game.Ongoing {
				return err
			}
		}
		if rules.HistoryMatters != nil && rules.HistoryMatters(g) {
			return nil
		}
		if h := hashOf(rules.Key(g)); r.admits(h) && (!r.NoImmediateWins || !winsAtOnce(g)) {
			p.candidates = append(p.candidates, candidate{g, h})
		}
	}
	return nil
}

// move chooses a move on the way to the ply stop.
func (r *round) move(ctx context.Context, g game.Game, stop int, player game.Player, dice *rand.Rand) (string, error) {
	if slices.Contains(r.steered, stop) && g.Len()+stride >= stop {
		draws, err := r.drawingMoves(ctx, g, g.Len()+1 == stop)
		if err != nil {
			return "", err
		}
		if len(draws) > 0 {
			return draws[dice.IntN(len(draws))], nil
		}
	}
	chance := r.later
	if g.Len() < openingPlies {
		chance = r.opening
	}
	if dice.Float64() < chance {
		legal := g.Legal()
		return legal[dice.IntN(len(legal))], nil
	}
	choice, err := player.Choose(ctx, g, game.Limits{})
	return choice.Move, err
}

// drawingMoves lists the moves to a drawn position. Draws are rare, so a game that
// finds one stays in it, and its last move goes to a position that the set admits.
func (r *round) drawingMoves(ctx context.Context, g game.Game, last bool) (moves []string, err error) {
	analysis, err := r.Kind.Analyzer.Analyze(ctx, g)
	for _, m := range analysis.Moves {
		if m.Value.Outcome != game.Draw {
			continue
		}
		if next, err := g.Play(m.Move); err == nil && (!last || r.admits(hashOf(r.Kind.Sampling.Key(next)))) {
			moves = append(moves, m.Move)
		}
	}
	return moves, err
}

func winsAtOnce(g game.Game) bool {
	return slices.ContainsFunc(g.Legal(), func(move string) bool {
		next, err := g.Play(move)
		return err == nil && next.Result() == game.WonBy(g.Turn())
	})
}
