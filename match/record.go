package match

import (
	"context"
	"fmt"
	"io"

	"github.com/inarow/inarow/game"
)

// Record is one game of a match.
type Record struct {
	// Number counts the match's games from 1.
	Number int
	// SideOfA is the side that entrant a played.
	SideOfA game.Side
	// Game holds every legal move played, those of the opening included.
	Game game.Game
	// OpeningMoves is the number of moves that the players didn't choose.
	OpeningMoves int
	// Forfeit, if not nil, is why the side to move in Game lost without playing on.
	Forfeit error
}

// Result returns the game's result, by play or by forfeit.
func (r Record) Result() game.Result {
	switch {
	case r.Game == nil:
		return game.Ongoing
	case r.Forfeit != nil:
		return game.WonBy(r.Game.Turn().Other())
	default:
		return r.Game.Result()
	}
}

// Outcome returns the result as entrant a sees it.
func (r Record) Outcome() game.Outcome {
	switch winner, won := r.Result().Winner(); {
	case !won:
		return game.Draw
	case winner == r.SideOfA:
		return game.Win
	default:
		return game.Loss
	}
}

// play plays r.Game to its end or to a forfeit. An error is no player's fault.
func (r *Record) play(ctx context.Context, a, b game.Player, limits game.Limits) error {
	defer release(a)
	defer release(b)
	if a == nil || b == nil {
		return fmt.Errorf("an entrant made no player for game %d", r.Number)
	}
	for r.Result() == game.Ongoing {
		mover := a
		if r.Game.Turn() != r.SideOfA {
			mover = b
		}
		choice, err := mover.Choose(ctx, r.Game, limits)
		switch code := game.CodeOf(err); {
		case ctx.Err() != nil:
			return ctx.Err()
		case code == game.CodeWrongGame || code == game.CodeDamagedData:
			return err
		case err != nil:
			r.Forfeit = err
		default:
			r.advance(choice.Move)
		}
	}
	return nil
}

func (r *Record) advance(move string) {
	next, err := r.Game.Play(move)
	if err != nil {
		r.Forfeit = fmt.Errorf("illegal move %.40q: %w", move, err)
		return
	}
	r.Game = next
}

// release ignores a failure to close, which can't change a finished game.
func release(player game.Player) {
	if closer, ok := player.(io.Closer); ok {
		_ = closer.Close()
	}
}
