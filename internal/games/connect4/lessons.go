package connect4

import (
	"strconv"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/study"
)

// Games with only column 5 left, named for the threats in it.
const (
	firstOdd            = "346316326342266276332271414411777741"
	secondEven          = "336266347331273271767721166221144444"
	firstEven           = "316234737724417731171442216432366662"
	firstEvenSecondEven = "264713711322726226371711463663447344"
)

// Games in which the side that has just moved holds a plan.
const (
	heldOnTop   = "313333454444455155537211"
	waitingOnF3 = "44442553333642122243735555777"
	topRowLine  = "3244444256331222646636627577"
)

var lessons = []study.Lesson{
	{ID: "threats", Steps: []study.Step{
		{ID: "threat", Pos: "4545", Worth: "win 29", Play: study.List("4"), Cells: study.List("d4"), Lines: study.Lists("d1 d2 d3 d4")},
		{ID: "block", Pos: "45454", Worth: "loss 28", Play: study.List("4"), Cells: study.List("d4"), Idea: coach.CodeBlock},
		{ID: "not_yet", Pos: "5332532", Worth: "loss 28", Cells: study.List("d2"), Lines: study.Lists("b2 c2 d2 e2")},
		{ID: "win", Pos: "2535344551", Worth: "win 1", Task: study.WinIn(1, game.First), Answers: study.List("4"), Idea: coach.CodeWin},
		{ID: "find", Pos: "546453334", Worth: "draw", Task: study.ToHold(game.Second), Answers: study.List("3"), Idea: coach.CodeBlock},
	}},
	{ID: "double_threat", Steps: []study.Step{
		{
			ID: "open_three", Pos: "4455", Worth: "win 3", Play: study.List("3"),
			Cells: study.List("b1 f1"), Lines: study.Lists("b1 c1 d1 e1", "c1 d1 e1 f1"), Idea: coach.CodeDoubleThreat,
		},
		{ID: "too_late", Pos: "44553", Worth: "loss 2", Play: study.List("2 6"), Lines: study.Lists("c1 d1 e1 f1")},
		{ID: "prevent", Pos: "44445", Worth: "win 35", Task: study.ToHold(game.Second), Answers: study.List("3 6"), Idea: coach.CodeDoubleThreat},
		{ID: "find", Pos: "53435334", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("6"), Idea: coach.CodeDoubleThreat},
	}},
	{ID: "under_threat", Steps: []study.Step{
		{ID: "hands_over", Pos: "5332532", Worth: "loss 28", Play: study.List("4 4"), Lines: study.Lists("b2 c2 d2 e2"), Idea: coach.CodeUnderThreat},
		{ID: "own", Pos: "53325323", Worth: "win 27", Play: study.List("4 4"), Cells: study.List("d2"), Idea: coach.CodeWastedThreat},
		{ID: "find", Pos: "62177363161146217277313346637", Worth: "win 13", Task: study.ToHold(game.Second), Answers: study.List("2")},
	}},
	{ID: "centre", Steps: []study.Step{
		{ID: "lines", Pos: "start", Worth: "win 41", Labels: linesThroughEachCell()},
		{ID: "column", Pos: "start", Worth: "win 41", Cells: study.List("d1 d2 d3 d4 d5 d6")},
		{ID: "edge", Pos: "1", Worth: "win 39", Cells: study.List("a1")},
		{ID: "waiting", Pos: "2323542255642772763753353757", Worth: "win 9", Play: study.List("1"), Cells: study.List("a1")},
		{ID: "find", Pos: "start", Worth: "win 41", Task: study.ToKeep(game.First), Answers: study.List("4"), Idea: coach.CodeCentre},
	}},
	{ID: "seven_trap", Steps: []study.Step{
		{
			ID: "stack", Pos: "44544553", Worth: "win 3", Play: study.List("7"),
			Cells: study.List("f1 f2"), Lines: study.Lists("d1 e1 f1 g1", "d4 e3 f2 g1"), Idea: coach.CodeStackedThreats,
		},
		{ID: "springs", Pos: "445445537", Worth: "loss 2", Play: study.List("6 6"), Lines: study.Lists("d4 e3 f2 g1")},
		{
			ID: "seven", Pos: "34433545", Worth: "win 7", Play: study.List("5"),
			Cells: study.List("f3 f4"), Lines: study.Lists("c3 d3 e3 f3", "c1 d2 e3 f4"), Idea: coach.CodeSevenTrap,
		},
		{ID: "fills", Pos: "344335455", Worth: "loss 6", Play: study.List("4 6 4 6 6 6"), Lines: study.Lists("c1 d2 e3 f4")},
		{ID: "find", Pos: "5445534327", Worth: "win 5", Task: study.WinIn(3, game.First), Answers: study.List("3"), Idea: coach.CodeSevenTrap},
	}},
	{ID: "parity", Steps: []study.Step{
		{ID: "rows", Pos: firstOdd, Worth: "win 3", Rows: true, Cells: study.List("e1 e3 e5")},
		{ID: "odd", Pos: firstOdd, Worth: "win 3", Rows: true, Play: study.List("5 5 5"), Lines: study.Lists("b3 c3 d3 e3"), Idea: coach.CodeOwnParity},
		{ID: "even", Pos: secondEven, Worth: "loss 4", Rows: true, Play: study.List("5 5 5 5"), Lines: study.Lists("c4 d4 e4 f4"), Idea: coach.CodeOwnParity},
		{
			ID: "make_odd", Pos: "173417265774212271344312726134", Worth: "win 9", Rows: true,
			Task: study.ToKeep(game.First), Answers: study.List("3"), Idea: coach.CodeOwnParity,
		},
		{
			ID: "find", Pos: "244433422417477373371372116", Worth: "win 9", Rows: true,
			Task: study.ToKeep(game.Second), Answers: study.List("2"), Idea: coach.CodeOwnParity,
		},
	}},
	{ID: "wrong_parity", Steps: []study.Step{
		{ID: "looks_good", Pos: firstEven, Worth: "draw", Rows: true, Cells: study.List("e2"), Lines: study.Lists("c4 d3 e2 f1")},
		{ID: "nothing", Pos: firstEven, Worth: "draw", Rows: true, Play: study.List("5 5"), Cells: study.List("e2")},
		{
			ID: "hands_over", Pos: firstEvenSecondEven, Worth: "loss 4", Rows: true, Play: study.List("5 5 5 5"),
			Cells: study.List("e2"), Lines: study.Lists("d4 e4 f4 g4"), Idea: coach.CodeOwnParity,
		},
		{
			ID: "find", Pos: "611164141237217777764463242242", Worth: "win 9", Rows: true,
			Task: study.ToKeep(game.First), Answers: study.List("3"), Idea: coach.CodeOwnParity,
		},
	}},
	{ID: "on_top", Steps: []study.Step{
		{ID: "plan", Pos: heldOnTop, Worth: "draw", Plan: coach.PlanFollowUp},
		{ID: "stop", Pos: heldOnTop, Worth: "draw", Plan: coach.PlanFollowUp, Stop: study.List("d4 e3 f2 g1")},
		{ID: "works", Pos: heldOnTop, Worth: "draw", Plan: coach.PlanFollowUp, Play: study.List("6 6 6 6 6 6")},
		{ID: "pair", Pos: "443533443621222524465567775", Worth: "draw", Plan: coach.PlanPairs, Stop: study.List("d4 e4 f4 g4")},
		{ID: "find", Pos: heldOnTop + "2", Worth: "draw", Plan: coach.PlanFollowUp, Task: study.ToHold(game.Second), Answers: study.List("1 7")},
	}},
	{ID: "odd_threat", Steps: []study.Step{
		{ID: "plan", Pos: waitingOnF3, Worth: "loss 10", Plan: coach.PlanOddThreat},
		{ID: "works", Pos: waitingOnF3, Worth: "loss 10", Plan: coach.PlanOddThreat, Play: study.List("1 1 1 1 1 2 7 7 6 6")},
		{ID: "too_late", Pos: "442343242233434375227771766", Worth: "loss 12", Plan: coach.PlanOddThreat, Stop: study.List("b4 c4 d4 e4")},
		{ID: "find", Pos: "23222644444362423133", Worth: "win 17", Plan: coach.PlanOddThreat, Task: study.ToKeep(game.First), Answers: study.List("6")},
	}},
	{ID: "even_line", Steps: []study.Step{
		{ID: "threat", Pos: "545445455434563332211331", Worth: "loss 16", Plan: coach.PlanEvenThreat},
		{ID: "plan", Pos: topRowLine, Worth: "loss 14", Plan: coach.PlanEvenLine},
		{ID: "stop", Pos: topRowLine, Worth: "loss 14", Plan: coach.PlanEvenLine, Stop: study.List("d5 e4 f3 g2")},
		{ID: "works", Pos: topRowLine, Worth: "loss 14", Plan: coach.PlanEvenLine, Play: study.List("7 7 5 5 5 5 3 3")},
		{ID: "find", Pos: "35333555535237621226774", Worth: "win 17", Plan: coach.PlanEvenLine, Task: study.ToKeep(game.Second), Answers: study.List("7")},
	}},
}

func linesThroughEachCell() map[string]string {
	counts := map[connect4.Cell]int{}
	for _, line := range connect4.Lines() {
		for _, cell := range line {
			counts[cell]++
		}
	}
	labels := map[string]string{}
	for cell, count := range counts {
		labels[cell.String()] = strconv.Itoa(count)
	}
	return labels
}
