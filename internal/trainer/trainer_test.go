package trainer_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/trainer"
	"github.com/inarow/inarow/simpei"
)

func movesOf(turn trainer.Turn) (moves []string) {
	for _, c := range turn.Choices {
		moves = append(moves, c.Move)
	}
	slices.Sort(moves)
	return moves
}

func TestOnlyTheStemWins(t *testing.T) {
	eachTrainer(t, func(t *testing.T, tr trainer.Trainer) {
		stem := must(tr.Parse(tr.Stem))
		for n := range stem.Len() {
			for _, c := range must(tr.Turn(t.Context(), stem.Prefix(n))).Choices {
				if c.Key != tr.Key(stem.Prefix(n+1)) {
					t.Errorf("%s is a choice after %s", c.Move, stem.Prefix(n))
				}
			}
		}
		turn := must(tr.Turn(t.Context(), stem))
		if turn.Value.Outcome != game.Loss || !slices.Equal(movesOf(turn), stem.Legal()) {
			t.Errorf("the stem is worth %s, with the replies %q", turn.Value, movesOf(turn))
		}
	})
}

// Games are played on from the middle with any of the choices, and each turn is
// held against the values of the positions after it.
func TestAnyChoiceKeepsTheWinAndNoOtherMoveDoes(t *testing.T) {
	eachTrainer(t, func(t *testing.T, tr trainer.Trainer) {
		course, dice := must(tr.Course()), rand.New(rand.NewPCG(3, 4))
		late := slices.MaxFunc(course.Reach, func(a, b trainer.Drill) int { return len(a.Pos) - len(b.Pos) })
		for range 3 {
			g := must(tr.Parse(late.Pos))
			for g.Result() == game.Ongoing {
				turn := must(tr.Turn(t.Context(), g))
				want := slices.DeleteFunc(g.Legal(), func(move string) bool {
					worth := plainWorth(t, tr, must(g.Play(move)))
					if g.Turn() == course.Side {
						return worth.Outcome != game.Win
					}
					return worth != turn.Value
				})
				if !slices.Equal(movesOf(turn), want) {
					t.Fatalf("in %s got %q, want %q", g, movesOf(turn), want)
				}
				// The quickest few, so that the game ends.
				g = must(g.Play(turn.Choices[dice.IntN(min(len(turn.Choices), 3))].Move))
			}
			if g.Result() != game.WonBy(course.Side) {
				t.Errorf("%s was not won", g)
			}
		}
	})
}

// Winning moves can go round in a circle, and the third time round is a draw.
func TestTheSlowestWinsNeverEndInARepetition(t *testing.T) {
	tr := trainerOf("simpei")
	g := must(tr.Parse("L M D H C P(L>B) L(H>S) V"))
	seen, repeated := map[string]bool{}, false
	for g.Result() == game.Ongoing {
		turn := must(tr.Turn(t.Context(), g))
		back := slices.IndexFunc(turn.Choices, func(c trainer.Choice) bool { return seen[c.Key] })
		switch {
		case back >= 0:
			repeated = true
		case repeated:
			back = 0
		default:
			back = len(turn.Choices) - 1
		}
		seen[turn.Choices[back].Key] = true
		g = must(g.Play(turn.Choices[back].Move))
	}
	if !repeated || g.Result() != game.WonBy(game.Second) {
		t.Errorf("%s ended as %s, with a repeat: %t", g, g.Result(), repeated)
	}
}

func plainWorth(t *testing.T, tr trainer.Trainer, after game.Game) game.Value {
	switch after.Result() {
	case game.Ongoing:
		return must(tr.Analyzer.Value(t.Context(), after)).Before()
	case game.Drawn:
		return game.Value{}
	default:
		return game.Value{Outcome: game.Win, Plies: 1}
	}
}

// Progress is stored under these keys.
func TestImagesShareAKeyThatNeverChanges(t *testing.T) {
	for _, c := range []struct {
		id, key string
		images  []string
	}{
		{"connect4", "hnh7ujyy", []string{"4123", "4765", "2143"}},
		{"simpei", "72vtnqmb", []string{"L M G", "L P G", "K J H", "K O H", "G F L", "G C L", "H I K", "H D K"}},
	} {
		tr := trainerOf(c.id)
		for _, pos := range c.images {
			if got := tr.Key(must(tr.Parse(pos))); got != c.key {
				t.Errorf("%s has the key %s, want %s", pos, got, c.key)
			}
		}
	}
}

func TestNextShowsWhereLinesMeet(t *testing.T) {
	tr := trainerOf("connect4")
	turn := must(tr.Turn(t.Context(), must(tr.Parse("44"))))
	if len(turn.Choices) != 1 || len(turn.Choices[0].Next) != 4 || !slices.Contains(turn.Choices[0].Next, tr.Key(must(tr.Parse("4447")))) {
		t.Errorf("got %+v", turn.Choices)
	}
}

// plainRun is a forcing run by the rules alone. The defender is to move in p.
func plainRun(p simpei.Position, plies int) bool {
	attacker := p.Turn().Other()
	if p.FacesHardReach() || plies <= 2 || p.Wins(attacker) == 0 {
		return p.FacesHardReach()
	}
	for reply := range p.Moves() {
		q := p.Play(reply)
		goesOn := func(m simpei.Move) bool { return plainRun(q.Play(m), plies-2) }
		if q.Result() != game.Ongoing || q.Wins(attacker) == 0 && !slices.ContainsFunc(slices.Collect(q.Moves()), goesOn) {
			return false
		}
	}
	return true
}

func TestForcingRunsAgreeWithThePlainRules(t *testing.T) {
	tr, dice := trainerOf("simpei"), rand.New(rand.NewPCG(5, 6))
	seen := map[bool]int{}
	for seen[true] < 15 || seen[false] < 15 {
		g := must(tr.Parse("start"))
		for g.Len() < 12 && g.Result() == game.Ongoing {
			if v := must(tr.Analyzer.Value(t.Context(), g)); v.Outcome == game.Loss && v.Plies > 2 && v.Plies <= 8 {
				got, want := must(tr.Turn(t.Context(), g)).Method == trainer.Forcing, plainRun(g.(simpei.Game).Position(), 8)
				if seen[want]++; got != want {
					t.Fatalf("%s: got %t", g, got)
				}
			}
			g = must(g.Play(g.Legal()[dice.IntN(len(g.Legal()))]))
		}
	}
}

func TestTurnStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachTrainer(t, func(t *testing.T, tr trainer.Trainer) {
		if _, err := tr.Turn(ctx, must(tr.Parse(must(tr.Course()).Finish[0].Pos))); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestRefusals(t *testing.T) {
	_, err := (&games.Kind{Descriptor: &games.Descriptor{Name: "Hex"}}).Trainer()
	if refusal, _ := errors.AsType[*game.Error](err); refusal == nil || refusal.Code != trainer.CodeNoTrainer {
		t.Errorf("got %v", err)
	}
	for _, lines := range []string{"x 44", "4 48", "\n"} {
		tr := trainerOf("connect4")
		tr.Source = &trainer.Source{Lines: lines}
		if _, err := tr.Course(); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%q: got %v", lines, err)
		}
	}
}
