package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// scene is a reason and its board, for checks that share no code with the coach.
type scene struct {
	t *testing.T
	coach.Reason
	j             coach.Judgement
	before, board game.Game
	view          games.View
}

// checkReasons tests every claim of j, the judgement of a move in g.
func checkReasons(t *testing.T, g game.Game, j coach.Judgement) {
	t.Helper()
	forBetter := slices.ContainsFunc(j.Reasons, func(r coach.Reason) bool { return r.By == coach.ByBetter })
	if len(j.Reasons) > 3 || forBetter != (len(j.BetterLine) > 0) {
		t.Errorf("%s then %s (%s): want at most three reasons, one for any better move: %+v", g, j.Move, j.Verdict, j.Reasons)
	}
	for _, r := range j.Reasons {
		board := play(t, g, r.Path...)
		s := scene{t, r, j, g, board, kindOf(t, g.ID()).View(board)}
		if r.Pos != board.String() || !s.onItsLine() || !s.holds() || r.Text == "" || strings.Contains(r.Text, "{") {
			t.Errorf("%s then %s (%s): untrue reason %+v", g, j.Move, j.Verdict, r)
		}
	}
}

func (s scene) onItsLine() bool {
	begins := func(line []string) bool {
		path := s.Path
		if s.Plan != nil && len(path) > 1 { // its last move may leave the line, of which a drawn one is cut short
			path = path[:min(len(path)-1, len(line))]
		}
		return len(path) <= len(line) && slices.Equal(path, line[:len(path)])
	}
	switch s.By {
	case coach.ByBetter:
		return s.j.Verdict != coach.Best && begins(s.j.BetterLine)
	case coach.ByReply:
		return s.j.Verdict != coach.Best && begins(s.j.Line) && s.Side != s.j.Side
	case coach.ByThreatened:
		return s.j.Value.Outcome == game.Loss && begins(s.j.Line) && s.Side != s.j.Side
	case coach.ByPrevented:
		return s.j.Verdict == coach.Best && !slices.Contains(s.j.Best, s.Path[0]) && s.Side != s.j.Side
	default:
		return s.Path[0] == s.j.Move && (len(s.Path) == 1 || begins(s.j.Line))
	}
}

func (s scene) holds() bool {
	lostAtOnce := game.Value{Outcome: game.Loss, Plies: 2}
	spoils := s.j.Value.Outcome != s.j.BestValue.Outcome
	switch s.Code {
	case coach.CodePlan:
		return s.planIsExact()
	case coach.CodeNoShortReason:
		if s.Plan != nil {
			return len(s.Path) > 8 && s.planIsExact()
		}
		s.Code = s.Pattern
		return len(s.Path) > 8 && s.holds()
	case coach.CodeFasterWin, coach.CodeHoldsDraw, coach.CodeLongestDefence:
		outcomes := map[coach.Code]game.Outcome{coach.CodeFasterWin: game.Win, coach.CodeLongestDefence: game.Loss}
		return slices.Contains(s.j.Best, s.Move) && s.j.BestValue.Outcome == outcomes[s.Code] && *s.Outcome == outcomes[s.Code]
	case coach.CodeWin:
		return s.board.Result() == game.WonBy(s.Side) && s.view.Last.To == s.Cells[0] && s.linesAreOwned()
	case coach.CodeBlock:
		return s.threatened(s.before, s.Side, s.Cells[0]) && s.view.Last.To == s.Cells[0] && s.j.BestValue != lostAtOnce
	case coach.CodeMissedBlock, coach.CodeUnderThreat:
		return s.threatened(s.before, s.Side, s.Cells[0]) && s.moveWins() && s.j.BestValue != lostAtOnce
	case coach.CodeOpenedReach:
		return !s.threatened(s.before, s.Side, s.Cells[0]) && s.moveWins() && s.j.BestValue != lostAtOnce
	case coach.CodeDoubleThreat, coach.CodeDoubleReach:
		return len(s.Lines) >= 2 && s.standing() && s.value() == lostAtOnce
	case coach.CodeHardReach:
		return len(s.Lines) == 1 && s.standing() && s.value() == lostAtOnce
	case coach.CodeZugzwang:
		return s.value() == lostAtOnce && s.board.Turn() != s.Side && !s.threatensNow()
	case coach.CodeStackedThreats, coach.CodeSevenTrap:
		return s.Cells[0][0] == s.Cells[1][0] && s.Cells[0][1]+1 == s.Cells[1][1] && s.standing() && s.isWon()
	case coach.CodeOwnParity, coach.CodeLastingThreat:
		return s.ownRow() == (s.Code == coach.CodeOwnParity) && s.standing() && s.isWon()
	case coach.CodeWrongParity:
		return !s.ownRow() && s.standing() && !s.threatened(s.before, s.Side, s.Cells[0]) && spoils
	case coach.CodeWastedThreat:
		return s.standing() && s.Cells[0][0] == s.view.Last.To[0] && s.Cells[0][1] == s.view.Last.To[1]+1 && spoils
	case coach.CodeCentre:
		return s.allSpoil(s.before, func(move string) bool { return offCentre(move) > offCentre(s.Move) })
	case coach.CodeLeftCentre:
		return spoils && s.allSpoil(s.before, func(move string) bool { return offCentre(move) >= offCentre(s.j.Move) })
	case coach.CodeKeyCell, coach.CodeOpenedCell:
		return spoils && s.allSpoil(play(s.t, s.before, s.j.Move), func(move string) bool { return move != s.Move })
	case coach.CodeReach:
		return s.standing() && s.isWon()
	case coach.CodeFlingAttacks:
		unflung := func(move string) bool { return !strings.Contains(move, "(") }
		return s.isWon() && s.allSpoil(play(s.t, s.before, s.Path[:len(s.Path)-1]...), unflung)
	case coach.CodeFlingDefends:
		return len(s.view.Last.Flings) > 0 && s.threatened(s.before, s.Side.Other(), s.anyThreat(s.Side.Other())) && s.value().Plies != 1
	case coach.CodeBadThree:
		return s.noted("bad_three")
	case coach.CodeMadeFour:
		return s.noted("four")
	case coach.CodeSpoiledThree:
		return len(s.Lines[0]) == 4 && s.linesAreOwned() && s.threatened(s.before, s.Side, s.Cells[0]) && s.value().Plies != 1
	case coach.CodeFarReply:
		return len(s.view.Pieces) == 2 && !slices.Contains(s.Cells, s.j.Move) && s.j.Value.Plies == 4
	default:
		return false
	}
}

func (s scene) analysis(g game.Game) game.Analysis {
	return must[game.Analysis](s.t)(kindOf(s.t, g.ID()).Analyzer.Analyze(s.t.Context(), g))
}

func (s scene) value() game.Value {
	return must[game.Value](s.t)(kindOf(s.t, s.board.ID()).Analyzer.Value(s.t.Context(), s.board))
}

// planIsExact requires the plan to promise what the solver says, and no less.
func (s scene) planIsExact() bool {
	return s.Plan.Side == s.Side && s.board.Turn() != s.Side && *s.Outcome == s.Plan.Outcome && s.value().Outcome == -s.Plan.Outcome
}

func (s scene) isWon() bool { return s.board.Turn() != s.Side && s.value().Outcome == game.Loss }

func (s scene) moveWins() bool { return play(s.t, s.board, s.Move).Result() == game.WonBy(s.Side) }

func (s scene) ownRow() bool { return int(s.Cells[0][1]-'0')%2 == int(s.Side)%2 }

// allSpoil reports whether every move of a kind has a worse outcome than g.
func (s scene) allSpoil(g game.Game, kind func(move string) bool) bool {
	a := s.analysis(g)
	return !slices.ContainsFunc(a.Moves, func(m game.MoveValue) bool { return kind(m.Move) && m.Value.Outcome == a.Value.Outcome })
}

func (s scene) threatened(g game.Game, side game.Side, cell string) bool {
	return slices.ContainsFunc(kindOf(s.t, g.ID()).View(g).Threats, func(t games.Threat) bool { return t.Side == side && t.Cell == cell })
}

func (s scene) anyThreat(side game.Side) string {
	for _, threat := range kindOf(s.t, s.before.ID()).View(s.before).Threats {
		if threat.Side == side {
			return threat.Cell
		}
	}
	return ""
}

// threatensNow reports whether Side has a threat on a cell that can be played.
func (s scene) threatensNow() bool {
	return slices.ContainsFunc(s.view.Threats, func(t games.Threat) bool {
		playable := slices.ContainsFunc(s.view.Options, func(o games.Option) bool { return o.To == t.Cell })
		return t.Side == s.Side && (playable || s.board.ID() == "simpei")
	})
}

// standing reports whether every cell is a threat of Side's, with true lines.
func (s scene) standing() bool {
	return len(s.Cells) > 0 && s.linesAreOwned() &&
		!slices.ContainsFunc(s.Cells, func(cell string) bool { return !s.threatened(s.board, s.Side, cell) })
}

func (s scene) linesAreOwned() bool {
	return len(s.Lines) > 0 && !slices.ContainsFunc(slices.Concat(s.Lines...), func(cell string) bool {
		return s.view.Pieces[cell] != s.Side && !slices.Contains(s.Cells, cell)
	})
}

func (s scene) noted(code string) bool {
	return slices.ContainsFunc(s.view.Notes, func(n games.Note) bool {
		return n.Code == code && n.Side == s.Side && slices.Equal(n.Cells, s.Cells)
	})
}

func offCentre(move string) int { return max(int(move[0])-'4', '4'-int(move[0])) }
