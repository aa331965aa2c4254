package simpei

import (
	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/simpei"
)

var lessons = []study.Lesson{
	{ID: "worlds", Steps: []study.Step{
		{ID: "upper", Pos: "start", Worth: "loss 22", Cells: simpei.UpperWorld.Names()},
		{ID: "lower", Pos: "start", Worth: "loss 22", Cells: simpei.LowerWorld.Names()},
		{ID: "first_piece", Pos: "start", Worth: "loss 22", Play: study.List("L"), Cells: study.List("G H K L")},
		{ID: "one_world", Pos: "GV/CN/1", Worth: "win 13", Play: study.List("L"), Cells: study.List("G V L")},
		{ID: "find", Pos: "GUV/CEN/1", Worth: "win 1", Task: study.WinIn(1, game.First), Answers: study.List("W"), Idea: coach.CodeWin},
	}},
	{ID: "sliding", Steps: []study.Step{
		{ID: "neighbours", Pos: "FJMV/BEPX/1", Worth: "win 13", Cells: study.List("G H K L")},
		{ID: "other_world", Pos: "FJMV/BEPX/1", Worth: "win 13", Play: study.List("V-K E-T"), Cells: study.List("K T")},
		{ID: "pass", Pos: "BCDS/GHRT/1", Worth: "loss 2", Play: study.List("pass"), Cells: study.List("B C D S")},
		{ID: "find", Pos: "FGNW/BEPX/1", Worth: "win 1", Task: study.WinIn(1, game.First), Answers: study.List("W-H"), Idea: coach.CodeWin},
	}},
	{ID: "flinging", Steps: []study.Step{
		{ID: "enclose", Pos: "L I F", Worth: "win 3", Play: study.List("O(L>C)"), Cells: study.List("C"), Lines: study.Lists("I L O")},
		{ID: "two", Pos: "GH/F/2", Worth: "win 11", Play: study.List("I(G>B,H>J)"), Cells: study.List("B J")},
		{ID: "between", Pos: "FH/N/2", Worth: "loss 12", Play: study.List("G"), Cells: study.List("G"), Idea: coach.CodeBlock},
		{
			ID: "defend", Pos: "JR/GL/1", Worth: "win 7", Cells: study.List("B Q"),
			Task: study.ToHold(game.First), Answers: study.List("D"), Idea: coach.CodeFlingDefends,
		},
		{ID: "find", Pos: "DF/CR/1", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("B"), Idea: coach.CodeFlingAttacks},
	}},
	{ID: "exactly_three", Steps: []study.Step{
		{ID: "four", Pos: "BCES/JMNZ/1", Worth: "win 3", Play: study.List("S-D"), Lines: study.Lists("B C D E"), Idea: coach.CodeMadeFour},
		{ID: "make_room", Pos: "BCES/JMNZ/1", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("B-R C-R E-T")},
		{
			ID: "spoil", Pos: "GMZ/BJY/1", Worth: "win 9", Play: study.List("X(Y>N)"),
			Cells: study.List("F"), Lines: study.Lists("B F J N"), Idea: coach.CodeSpoiledThree,
		},
		{ID: "find", Pos: "CJX/MQY/1", Worth: "win 5", Task: study.ToHold(game.First), Answers: study.List("Z"), Idea: coach.CodeSpoiledThree},
	}},
	{ID: "bad_three", Steps: []study.Step{
		{ID: "given", Pos: "ENOZ/FGPS/1", Worth: "loss 4", Play: study.List("Z-Q(P>H)"), Lines: study.Lists("F G H"), Idea: coach.CodeBadThree},
		{ID: "out_and_in", Pos: "ENOZ/FGPS/1 Z-Q(P>H)", Worth: "win 3", Play: study.List("F-R E-T R-F"), Lines: study.Lists("F G H")},
		{
			ID: "find", Pos: "BCDZ/JMNY/1", Worth: "win 3", Lines: study.Lists("B C D"),
			Task: study.WinIn(2, game.First), Answers: study.List("B-R C-R C-S D-S D-T"),
		},
	}},
	{ID: "hard_reach", Steps: []study.Step{
		{ID: "reach", Pos: "MNOV/FGPS/1", Worth: "loss 4", Play: study.List("V-H"), Cells: study.List("H"), Lines: study.Lists("F G H"), Idea: coach.CodeBlock},
		{ID: "hard", Pos: "MNOQ/FGPS/1", Worth: "loss 2", Cells: study.List("H"), Lines: study.Lists("F G H")},
		{ID: "double", Pos: "BQTX/DJLV/1", Worth: "loss 2", Cells: study.List("G H K"), Lines: study.Lists("D G J", "D H L", "J K L")},
		{ID: "zugzwang", Pos: "FJNU/GIRX/1", Worth: "loss 2", Play: study.List("U-K G-U"), Lines: study.Lists("R U X")},
		{ID: "open_pair", Pos: "PW/RY/1", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("O"), Idea: coach.CodeHardReach},
		{ID: "find", Pos: "IQTY/BENP/1", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("Q-Z"), Idea: coach.CodeHardReach},
	}},
	{ID: "second_move", Steps: []study.Step{
		{ID: "far", Pos: "L", Worth: "win 21", Play: study.List("B H D P"), Lines: study.Lists("H L P"), Idea: coach.CodeFarReply},
		{ID: "punish", Pos: "L V", Worth: "win 3", Task: study.WinIn(2, game.First), Answers: study.List("G H K"), Idea: coach.CodeHardReach},
		{ID: "near", Pos: "L", Worth: "win 21", Play: study.List("M K J(K>B,L>E)"), Cells: study.List("J M")},
		{ID: "caught", Pos: "L", Worth: "win 21", Play: study.List("H D(H>F)"), Cells: study.List("F"), Lines: study.Lists("D H L"), Idea: coach.CodeFlingAttacks},
		{ID: "beside", Pos: "G", Worth: "win 21", Cells: study.List("C F")},
		{ID: "find", Pos: "L", Worth: "win 21", Cells: study.List("G H I K M O P Q"), Task: study.ToKeep(game.Second), Answers: study.List("M P")},
	}},
	{ID: "opening_traps", Steps: []study.Step{
		{ID: "pair", Pos: "L I O", Worth: "win 3", Task: study.WinIn(2, game.Second), Answers: study.List("M"), Idea: coach.CodeHardReach},
		{ID: "fling", Pos: "L I", Worth: "win 11", Play: study.List("Q O(L>B) L G H K"), Lines: study.Lists("G K O"), Idea: coach.CodeDoubleReach},
		{ID: "edge", Pos: "L M I", Worth: "win 5", Task: study.WinIn(3, game.Second), Answers: study.List("E"), Idea: coach.CodeFlingAttacks},
		{
			ID: "initiative", Pos: "G J", Worth: "win 11", Play: study.List("L D(G>C) E(D>I)"),
			Cells: study.List("D"), Lines: study.Lists("C D E"), Idea: coach.CodeReach,
		},
		{ID: "find", Pos: "L I", Worth: "win 11", Cells: study.List("D G J"), Task: study.ToKeep(game.First), Answers: study.List("G"), Idea: coach.CodeReach},
	}},
}
