package lesson

import (
	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

var simpeiLessons = []Lesson{
	{"worlds", []Step{
		{ID: "upper", Pos: "start", Worth: "loss 22", Cells: simpei.UpperWorld.Names()},
		{ID: "lower", Pos: "start", Worth: "loss 22", Cells: simpei.LowerWorld.Names()},
		{ID: "first_piece", Pos: "start", Worth: "loss 22", Play: list("L"), Cells: list("G H K L")},
		{ID: "one_world", Pos: "GV/CN/1", Worth: "win 13", Play: list("L"), Cells: list("G V L")},
		{ID: "find", Pos: "GUV/CEN/1", Worth: "win 1", Task: winIn(1, game.First), Answers: list("W"), Idea: coach.CodeWin},
	}},
	{"sliding", []Step{
		{ID: "neighbours", Pos: "FJMV/BEPX/1", Worth: "win 13", Cells: list("G H K L")},
		{ID: "other_world", Pos: "FJMV/BEPX/1", Worth: "win 13", Play: list("V-K E-T"), Cells: list("K T")},
		{ID: "pass", Pos: "BCDS/GHRT/1", Worth: "loss 2", Play: list("pass"), Cells: list("B C D S")},
		{ID: "find", Pos: "FGNW/BEPX/1", Worth: "win 1", Task: winIn(1, game.First), Answers: list("W-H"), Idea: coach.CodeWin},
	}},
	{"flinging", []Step{
		{ID: "enclose", Pos: "L I F", Worth: "win 3", Play: list("O(L>C)"), Cells: list("C"), Lines: lines("I L O")},
		{ID: "two", Pos: "GH/F/2", Worth: "win 11", Play: list("I(G>B,H>J)"), Cells: list("B J")},
		{ID: "between", Pos: "FH/N/2", Worth: "loss 12", Play: list("G"), Cells: list("G"), Idea: coach.CodeBlock},
		{
			ID: "defend", Pos: "JR/GL/1", Worth: "win 7", Cells: list("B Q"),
			Task: hold(game.First), Answers: list("D"), Idea: coach.CodeFlingDefends,
		},
		{ID: "find", Pos: "DF/CR/1", Worth: "win 3", Task: winIn(2, game.First), Answers: list("B"), Idea: coach.CodeFlingAttacks},
	}},
	{"exactly_three", []Step{
		{ID: "four", Pos: "BCES/JMNZ/1", Worth: "win 3", Play: list("S-D"), Lines: lines("B C D E"), Idea: coach.CodeMadeFour},
		{ID: "make_room", Pos: "BCES/JMNZ/1", Worth: "win 3", Task: winIn(2, game.First), Answers: list("B-R C-R E-T")},
		{
			ID: "spoil", Pos: "GMZ/BJY/1", Worth: "win 9", Play: list("X(Y>N)"),
			Cells: list("F"), Lines: lines("B F J N"), Idea: coach.CodeSpoiledThree,
		},
		{ID: "find", Pos: "CJX/MQY/1", Worth: "win 5", Task: hold(game.First), Answers: list("Z"), Idea: coach.CodeSpoiledThree},
	}},
	{"bad_three", []Step{
		{ID: "given", Pos: "ENOZ/FGPS/1", Worth: "loss 4", Play: list("Z-Q(P>H)"), Lines: lines("F G H"), Idea: coach.CodeBadThree},
		{ID: "out_and_in", Pos: "ENOZ/FGPS/1 Z-Q(P>H)", Worth: "win 3", Play: list("F-R E-T R-F"), Lines: lines("F G H")},
		{
			ID: "find", Pos: "BCDZ/JMNY/1", Worth: "win 3", Lines: lines("B C D"),
			Task: winIn(2, game.First), Answers: list("B-R C-R C-S D-S D-T"),
		},
	}},
	{"hard_reach", []Step{
		{ID: "reach", Pos: "MNOV/FGPS/1", Worth: "loss 4", Play: list("V-H"), Cells: list("H"), Lines: lines("F G H"), Idea: coach.CodeBlock},
		{ID: "hard", Pos: "MNOQ/FGPS/1", Worth: "loss 2", Cells: list("H"), Lines: lines("F G H")},
		{ID: "double", Pos: "BQTX/DJLV/1", Worth: "loss 2", Cells: list("G H K"), Lines: lines("D G J", "D H L", "J K L")},
		{ID: "zugzwang", Pos: "FJNU/GIRX/1", Worth: "loss 2", Play: list("U-K G-U"), Lines: lines("R U X")},
		{ID: "open_pair", Pos: "PW/RY/1", Worth: "win 3", Task: winIn(2, game.First), Answers: list("O"), Idea: coach.CodeHardReach},
		{ID: "find", Pos: "IQTY/BENP/1", Worth: "win 3", Task: winIn(2, game.First), Answers: list("Q-Z"), Idea: coach.CodeHardReach},
	}},
	{"second_move", []Step{
		{ID: "far", Pos: "L", Worth: "win 21", Play: list("B H D P"), Lines: lines("H L P"), Idea: coach.CodeFarReply},
		{ID: "punish", Pos: "L V", Worth: "win 3", Task: winIn(2, game.First), Answers: list("G H K"), Idea: coach.CodeHardReach},
		{ID: "near", Pos: "L", Worth: "win 21", Play: list("M K J(K>B,L>E)"), Cells: list("J M")},
		{ID: "find", Pos: "L", Worth: "win 21", Cells: list("G H I K M O P Q"), Task: keep(game.Second), Answers: list("M P")},
	}},
	{"opening_traps", []Step{
		{ID: "pair", Pos: "L I O", Worth: "win 3", Task: winIn(2, game.Second), Answers: list("M"), Idea: coach.CodeHardReach},
		{ID: "fling", Pos: "L I", Worth: "win 11", Play: list("Q O(L>B) L G H K"), Lines: lines("G K O"), Idea: coach.CodeDoubleReach},
		{ID: "edge", Pos: "L M I", Worth: "win 5", Task: winIn(3, game.Second), Answers: list("E"), Idea: coach.CodeFlingAttacks},
		{ID: "find", Pos: "L I", Worth: "win 11", Task: keep(game.First), Answers: list("G"), Idea: coach.CodeReach},
	}},
}
