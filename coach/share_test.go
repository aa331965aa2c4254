package coach_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

var shareGames = flag.Int("games", 0, "measure the shares of reasons over this many games")

var middleRungs = []string{"rung-5", "rung-6", "rung-7", "rung-8", "rung-9"}

// rungGame is one of a series in which every pair of the middle rungs meets.
func rungGame(t testing.TB, id string, i int) game.Game {
	n := len(middleRungs)
	return playGame(t, id, middleRungs[i%n], middleRungs[(i+i/n)%n], uint64(i+1))
}

// depth sorts a reason by how much it says.
func depth(r coach.Reason) string {
	switch {
	case r.Code == coach.CodePlan || r.Code == coach.CodeNoShortReason:
		return string(r.Code)
	case r.IsPattern():
		return "pattern"
	default:
		return "value"
	}
}

// TestHintsBetweenTheMiddleRungsHaveReasons asks at every fourth move.
func TestHintsBetweenTheMiddleRungsHaveReasons(t *testing.T) {
	for _, id := range []string{"connect4", "simpei"} {
		firsts, hints := map[string]int{}, 0
		for i := range cmp.Or(*shareGames, 2) {
			g := rungGame(t, id, i)
			for n := i % 4; n < g.Len(); n += 4 {
				switch h := checkHint(t, g.Prefix(n)); {
				case h.Threat != nil:
					firsts[depth(*h.Threat)]++
				case len(h.Answer.Reasons) > 0:
					firsts[depth(h.Answer.Reasons[0])]++
				}
				hints++
			}
		}
		t.Logf("%s: %d hints, whose threats or first reasons are %v", id, hints, firsts)
	}
}

// share counts the cases in which something holds.
type share struct{ yes, all int }

func (s *share) count(yes bool) {
	if s.all++; yes {
		s.yes++
	}
}

func (s share) percent() float64 { return 100 * float64(s.yes) / float64(s.all) }
func (s share) String() string   { return fmt.Sprintf("%d of %d (%.1f%%)", s.yes, s.all, s.percent()) }

// TestErrorsBetweenTheMiddleRungsGetReasons is also the measurement that the docs quote.
func TestErrorsBetweenTheMiddleRungsGetReasons(t *testing.T) {
	for _, id := range []string{"connect4", "simpei"} {
		t.Run(id, func(t *testing.T) {
			var reasoned, short, centre, planned, plannedNear share
			firsts, kinds, paths := map[coach.Code]int{}, map[coach.PlanKind]int{}, []int{}
			forErrors, forInaccuracies := map[string]int{}, map[string]int{}
			for i := range cmp.Or(*shareGames, 6) {
				g := rungGame(t, id, i)
				for _, j := range review(t, g, 0, 0) {
					checkReasons(t, g.Prefix(j.Number-1), j)
					better := slices.IndexFunc(j.Reasons, func(r coach.Reason) bool { return r.By == coach.ByBetter })
					if j.Verdict == coach.Mistake || j.Verdict == coach.Blunder {
						reasoned.count(len(j.Reasons) > 0)
					}
					if better < 0 { // checkReasons allows that only for a best move
						continue
					}
					if j.Verdict == coach.Inaccuracy {
						forInaccuracies[depth(j.Reasons[better])]++
						continue
					}
					forErrors[depth(j.Reasons[better])]++
					first := j.Reasons[0].Code
					firsts[first]++
					short.count(j.Difficulty < 100)
					centre.count(first == coach.CodeCentre || first == coach.CodeLeftCentre)
					for _, r := range j.Reasons {
						if r.Code == coach.CodePlan {
							kinds[r.Plan.Kind]++
						}
					}
					if j.Verdict == coach.Blunder && j.Value.Plies > 12 {
						at := slices.IndexFunc(j.Reasons, func(r coach.Reason) bool { return r.Plan != nil && r.By == coach.ByReply })
						planned.count(at >= 0)
						plannedNear.count(at >= 0 && len(j.Reasons[at].Path)-1 <= 7)
						if at >= 0 {
							paths = append(paths, len(j.Reasons[at].Path)-1)
						}
					}
				}
			}
			t.Logf("errors with a reason: %v; with a short one: %v; the centre first: %v", reasoned, short, centre)
			t.Logf("first reasons: %v", firsts)
			t.Logf("the better move's first reason, for errors: %v; for inaccuracies: %v", forErrors, forInaccuracies)
			if reasoned.all == 0 || reasoned.percent() < 99 {
				t.Errorf("want a reason for 99%% of errors")
			}
			if id != "connect4" {
				return
			}
			slices.Sort(paths)
			t.Logf("slow blunders with the winner's plan: %v; within 7 plies: %v", planned, plannedNear)
			t.Logf("plies to it: median %d, 90th percentile %d; kinds: %v", paths[len(paths)/2], paths[len(paths)*9/10], kinds)
			// A few games are a small sample, and the ladder may be tuned again.
			slack := 100 / float64(cmp.Or(*shareGames, 6))
			if planned.percent() < 90-slack || centre.percent() > 10+slack {
				t.Errorf("want a plan for 90%% of slow blunders, and the centre first for at most 10%% of errors")
			}
		})
	}
}

// TestTheLabelsAreOfTodaysReasons fails when the reading that the docs quote must be done again.
func TestTheLabelsAreOfTodaysReasons(t *testing.T) {
	labels := map[string]int{}
	for row := range strings.Lines(string(must[[]byte](t)(os.ReadFile("testdata/deciding-moves.tsv")))) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Fields(row)
		g := parse(t, "connect4", fields[0])
		var codes []string
		for _, r := range review(t, g, g.Len(), 0)[0].Reasons {
			codes = append(codes, string(r.Code))
		}
		if labels[fields[1]]++; !slices.Equal(codes, fields[2:]) {
			t.Errorf("%s was labelled for %v, and has %v", g, fields[2:], codes)
		}
	}
	t.Log(labels)
}
