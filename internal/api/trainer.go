package api

import (
	"context"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/trainer"
)

func readTrainer(p *params) trainer.Trainer {
	t, err := readKind(p).Trainer()
	p.check(err)
	return t
}

func describeCourse(_ context.Context, t trainer.Trainer) (trainer.Course, error) { return t.Course() }

type keyRequest struct {
	trainer trainer.Trainer
	game    game.Game
}

func readKey(p *params) keyRequest { return keyRequest{readTrainer(p), readPosition(p).Game} }

func positionKey(_ context.Context, r keyRequest) (trainer.Drill, error) {
	return trainer.Drill{Key: r.trainer.Key(r.game), Pos: r.game.String()}, nil
}

type turnRequest struct {
	trainer trainer.Trainer
	coached
}

func readTurn(p *params) turnRequest { return turnRequest{readTrainer(p), readCoached(p)} }

func trainerTurn(ctx context.Context, r turnRequest) (trainer.Turn, error) {
	return r.trainer.Turn(ctx, r.Game)
}
