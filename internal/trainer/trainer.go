// Package trainer teaches the side that wins a game to beat a perfect defender.
//
// Every move is judged live, by [Trainer.Turn]. All that is stored is a few
// model lines, from which the drills of the [Course] are cut. The learner's
// progress is kept by the page, under the keys that both hand out.
package trainer

import (
	"context"
	"slices"

	"github.com/inarow/inarow/game"
)

// CodeNoTrainer refuses a game that has no [Source].
const CodeNoTrainer game.Code = "no_trainer"

// Source is what a game supplies in order to have a trainer.
type Source struct {
	// Stem is the game up to the winning side's first move. Up to symmetry,
	// there must be no other.
	Stem string
	// Lines is the model lines, as [Trainer.Build] writes them.
	Lines string
	// Forcing lets a run of threats stand in for a plan. Finding one takes many
	// values, so it is for a game that looks them up.
	Forcing bool
}

// Rules are the parts of a game that a trainer works with.
type Rules struct {
	Parse    func(text string) (game.Game, error)
	Analyzer game.Analyzer
	// Key is the same for positions that are alike by symmetry. Learners' progress
	// is stored under it, so it must never change.
	Key func(g game.Game) string
}

// Trainer is one game's trainer. It is safe for concurrent use.
type Trainer struct {
	*Source
	Rules
	stem game.Game
}

// New returns the trainer of a game.
func New(source *Source, rules Rules) (Trainer, error) {
	stem, err := rules.Parse(source.Stem)
	return Trainer{source, rules, stem}, err
}

// Choice is a move that the trainer may play, or accepts.
type Choice struct {
	Move  string     `json:"move"`
	Value game.Value `json:"value"`
	// Key is that of the position after the move.
	Key string `json:"key"`
	// Method is how a winning move goes on to win, if one holds after it.
	Method Method `json:"method,omitempty"`
	// Next are the keys of the positions after each reply to a winning move. They
	// show where it may rejoin a known line.
	Next []string `json:"next,omitempty"`
}

// Turn is what the trainer needs to know of a position.
type Turn struct {
	Pos   string     `json:"pos"`
	Key   string     `json:"key"`
	Value game.Value `json:"value"`
	// Method is how the side to move is beaten, if one holds already.
	Method Method `json:"method,omitempty"`
	// Choices are the moves that keep a win, quickest first. Where there is no win,
	// they are those of a perfect defender, but for the first reply, which is free.
	Choices []Choice `json:"choices"`
}

// movesLookedPast is how many choices get their Next. A fling can be made in
// hundreds of ways, and each has as many replies.
const movesLookedPast = 8

// Turn describes g, which is in play.
func (t Trainer) Turn(ctx context.Context, g game.Game) (Turn, error) {
	a, err := t.Analyzer.Analyze(ctx, g)
	if err != nil {
		return Turn{}, err
	}
	find := t.finder(ctx)
	turn := Turn{Pos: g.String(), Key: t.Key(g), Value: a.Value, Method: find.method(g, a.Value)}
	firstReply := turn.Key == t.Key(t.stem)
	for i, m := range a.Moves {
		wins := m.Value.Outcome == game.Win
		if !wins && m.Value != a.Value && !firstReply {
			break
		}
		next := after(g, m.Move)
		choice := Choice{Move: m.Move, Value: m.Value, Key: t.Key(next)}
		if wins {
			choice.Method = find.method(next, left(m.Value))
		}
		if wins && i < movesLookedPast {
			choice.Next = t.keysAfter(next)
		}
		turn.Choices = append(turn.Choices, choice)
	}
	return turn, find.err
}

func (t Trainer) keysAfter(g game.Game) (keys []string) {
	for _, move := range g.Legal() {
		keys = append(keys, t.Key(after(g, move)))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// after plays a move that is known to be legal.
func after(g game.Game, move string) game.Game {
	next, _ := g.Play(move)
	return next
}

// left returns what a winning move that is worth v leaves the opponent.
func left(v game.Value) game.Value { return game.Value{Outcome: game.Loss, Plies: v.Plies - 1} }
