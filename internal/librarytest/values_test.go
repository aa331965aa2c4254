package librarytest

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/book"
	connect4bot "github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/connect4/sized"
	sizedbot "github.com/inarow/inarow/connect4/sized/bot"
	sizedsolver "github.com/inarow/inarow/connect4/sized/solver"
	connect4solver "github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
	simpeibot "github.com/inarow/inarow/simpei/bot"
	simpeisolver "github.com/inarow/inarow/simpei/solver"
	"github.com/inarow/inarow/web"
)

// functions are the exported functions of the public packages.
var functions = []any{
	game.CodeOf, game.InPlay[game.Game], game.InPlay[simpei.Game], game.NewAnalysis, game.OverError, game.WonBy,
	connect4.CellAt, connect4.CentreFirst, connect4.From, connect4.Lines, connect4.New, connect4.Parse,
	connect4.Score, connect4.SideNames, connect4.Value,
	book.Build, book.Embedded, book.Open,
	connect4bot.Easy, connect4bot.Hard, connect4bot.Expert, connect4bot.Perfect, connect4bot.Rung,
	connect4solver.New,
	sized.Empty, sized.From, sized.Move, sized.New, sized.Parse, sized.ParseSize, sized.PositionOf, sized.Score, sized.Value,
	sizedbot.Easy, sizedbot.Hard, sizedbot.Expert, sizedbot.Perfect, sizedbot.Estimator, sizedsolver.New,
	simpei.From, simpei.New, simpei.NewPosition, simpei.Parse, simpei.ParseMove, simpei.PointsOf, simpei.SideNames,
	simpeibot.Level1, simpeibot.Level2, simpeibot.Level3, simpeibot.Level4, simpeibot.Perfect, simpeibot.Rung,
	simpeisolver.Build, simpeisolver.Load, simpeisolver.New,
	coach.New, coach.FollowPlan, coach.Lead, coach.Opine, coach.Plans, coach.Suggest, coach.Summarize,
	match.Random, match.Run,
	web.Files,
}

// receivers are the exported types that have methods.
var receivers = []any{
	game.Analysis{}, new(game.Error), new(game.Outcome), game.Outcome(0), game.PlayerFunc(nil), game.Result(""), game.Side(0), game.Value{},
	connect4.Cell(0), connect4.Column(0), connect4.Game{}, connect4.Position{}, new(book.Book), new(connect4solver.Solver),
	sized.Cell{}, sized.Game{}, sized.Position{}, sized.Size{}, new(sizedsolver.Solver),
	simpei.Game{}, simpei.Move{}, simpei.Option{}, simpei.Point(0), simpei.Points(0), simpei.Position{}, simpei.Symmetry(0),
	new(simpeisolver.Solver), new(coach.Coach), coach.Judgement{}, coach.Opinion{}, coach.Reason{},
	match.Accuracy{}, match.Elo{}, match.Options{}, match.Pairs{}, match.Record{}, match.Report{}, match.Score{}, match.SPRT{},
}

// examples are the values that can't be made from a type alone: sound ones, so
// that a call gets past its other arguments, and what unchecked moves lead to.
func examples(t *testing.T) []any {
	exact, err := connect4solver.New(connect4solver.Options{TableMB: 1, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	file, err := book.Build(t.Context(), 2, filepath.Join(t.TempDir(), "journal"), book.Search{Score: exact.Score})
	if err != nil {
		t.Fatal(err)
	}
	small, _ := book.Open(file)
	table := simpeisolver.New()
	values := []any{
		exact, small, table, new(connect4solver.Solver), new(simpeisolver.Solver), coach.New(exact), coach.New(table),
		"4", "L", "\xff/", os.ErrClosed,
		match.Entrant(match.Random), match.Entrant(func(uint64) game.Player { return nil }),
		book.Search{Score: exact.Score}, book.Search{Score: exact.Score, Workers: -1},
		match.Record{Game: connect4.New(), OpeningMoves: -1}, match.Options{Games: 1},
	}
	for _, columns := range []string{
		"", "3232323", "32323232", "323232321", "3333333", "7", "78", "38", "6666666666666666666666",
		strings.Repeat("0", 8), strings.Repeat("0123456", 7), strings.Repeat("01234567", 9),
	} {
		var p connect4.Position
		for _, c := range columns {
			p = p.Play(connect4.Column(c - '0'))
		}
		values = append(values, p, connect4.From(p))
	}
	tall, _ := sized.Parse(sized.Size{Columns: 4, Rows: 10, InARow: 3}, "1111111111")
	values = append(values, tall, tall.Position(), tall.Position().Size(), sizedbot.Estimator())
	sliding, _ := simpei.Parse("LMNS/IJKU/1")
	for _, m := range []simpei.Move{
		{}, {To: simpei.B}, {To: simpei.L}, {To: simpei.I}, {From: simpei.B, To: simpei.C},
		{Landed: simpei.AllPoints}, {Caught: math.MaxUint64}, {To: simpei.B, Landed: 1 << 63},
	} {
		for _, from := range []simpei.Position{{}, sliding.Position()} {
			values = append(values, m, from.Play(m), simpei.From(from.Play(m)))
		}
	}
	return append(values, simpei.New(), sliding)
}

// valuesOf returns t's zero value, its extremes and the examples that fit it.
// A struct also comes with each field set to each of that field's values.
func valuesOf(t reflect.Type, examples []any) []reflect.Value {
	values := []reflect.Value{reflect.Zero(t)}
	for _, example := range examples {
		if v := reflect.ValueOf(example); v.Type().AssignableTo(t) {
			values = append(values, v)
		}
	}
	switch zero := values[0]; {
	case zero.CanInt():
		for _, n := range []int64{-1, 1, 43, math.MinInt64 >> (64 - t.Bits()), math.MaxInt64 >> (64 - t.Bits())} {
			values = append(values, reflect.ValueOf(n).Convert(t))
		}
	case zero.CanUint():
		for _, n := range []uint64{1, 7, 8, 64, math.MaxUint64} {
			values = append(values, reflect.ValueOf(n).Convert(t))
		}
	case t.Kind() == reflect.Pointer:
		values = append(values, reflect.New(t.Elem()))
	case t.Kind() == reflect.Slice:
		for _, element := range valuesOf(t.Elem(), examples) {
			values = append(values, reflect.Append(zero, element))
		}
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if !field.IsExported() {
				continue
			}
			for _, value := range valuesOf(field.Type, examples)[1:] {
				filled := reflect.New(t).Elem()
				filled.FieldByIndex(field.Index).Set(value)
				values = append(values, filled)
			}
		}
	}
	return values
}
