package server

import (
	"net/url"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/trainer"
)

func TestTrainerRoutes(t *testing.T) {
	s := newServer(t)
	for _, id := range []string{"connect4", "simpei"} {
		route := "/api/v1/" + id + "/trainer"
		var course trainer.Course
		get(t, s, route).decode(&course)
		for _, drill := range []trainer.Drill{course.Finish[0], course.Reach[0]} {
			var turn trainer.Turn
			var keyed trainer.Drill
			get(t, s, route+"/turn?pos="+url.QueryEscape(drill.Pos)).decode(&turn)
			get(t, s, route+"/key?pos="+url.QueryEscape(drill.Pos)).decode(&keyed)
			if keyed != drill || turn.Key != drill.Key || len(turn.Choices) == 0 {
				t.Errorf("%+v gave %+v and %+v", drill, keyed, turn)
			}
		}
	}
	get(t, s, "/api/v1/connect4/trainer/turn?pos=1212121").refused(400, game.CodeGameOver)
}

func TestAGameNeedsNoTrainer(t *testing.T) {
	s := newServer(t, func(c *Config) {
		kind, descriptor := *c.Catalog[0], *all.Games[0]
		descriptor.Training, kind.Descriptor = nil, &descriptor
		c.Catalog = append(c.Catalog[:0:0], &kind)
	})
	for _, route := range []string{"trainer", "trainer/turn", "trainer/key"} {
		get(t, s, "/api/v1/connect4/"+route).refused(404, trainer.CodeNoTrainer)
	}
}
