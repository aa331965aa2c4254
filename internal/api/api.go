// Package api holds every stateless question and its answer. Each operation is a
// function from a typed request to a typed answer. The server and the browser's
// engine reach them through [Operations], and the commands call them directly.
//
// It knows nothing of HTTP, databases or terminals, and builds for js/wasm.
package api

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/inarow/inarow/internal/games"
)

// Operations is every question. A {name} in a path is a parameter like any other.
var Operations = []Operation{
	operation("/api/v1/games", readCatalog, listGames),
	operation("/api/v1/{game}/about", readKind, describeGame),
	operation("/api/v1/{game}/position", readPosition, viewPosition),
	operation("/api/v1/{game}/read", readText, findPositions).withBody("text"),
	operation("/api/v1/{game}/setup", readSetup, diagnose),
	operation("/api/v1/{game}/picture", readPicture, Draw),
	operation("/api/v1/{game}/move", readMove, Move),
	operation("/api/v1/{game}/analysis", readAnalysis, analyzeWithPlan),
	operation("/api/v1/{game}/explain", readExplain, explain),
	operation("/api/v1/{game}/hint", readCoached, hint),
	operation("/api/v1/{game}/review", readReview, ReviewGame),
	operation("/api/v1/{game}/plan", readPosition, listPlans),
	operation("/api/v1/{game}/plan/move", readPlanMove, followPlan),
	operation("/api/v1/{game}/puzzles", readPuzzleFilter, listPuzzles),
	operation("/api/v1/{game}/puzzles/daily", readDaily, dailyPuzzle),
	operation("/api/v1/{game}/puzzles/{id}", readPuzzle, findPuzzle),
	operation("/api/v1/{game}/puzzles/{id}/attempt", readPuzzleAttempt, attempt),
	operation("/api/v1/{game}/task", readCoached, setTask),
	operation("/api/v1/{game}/task/attempt", readTaskAttempt, attempt),
	operation("/api/v1/{game}/lessons", readKind, listLessons),
	operation("/api/v1/{game}/lessons/{id}/{step}/attempt", readLessonAttempt, attempt),
	operation("/api/v1/{game}/trainer", readTrainer, describeCourse),
	operation("/api/v1/{game}/trainer/turn", readTurn, trainerTurn),
	operation("/api/v1/{game}/trainer/key", readKey, positionKey),
	operation("/solve", readColumns, scoreColumns),
}

// Operation is one kind of question.
type Operation struct {
	Path string
	// Read checks a question, which is quick. Param returns "" for a parameter
	// that is absent.
	Read func(env Env, param func(name string) string) (Question, error)
	// Body, if set, is a parameter that may be too long for a URL, and so may come
	// as a request's body.
	Body string
}

func (o Operation) withBody(param string) Operation {
	o.Body = param
	return o
}

// Env is what questions are read against.
type Env struct {
	Games games.Catalog
	// Now and Seed stand in for a date and a seed that a question leaves out.
	Now  func() time.Time
	Seed func() uint64
}

// Question is a request that has been read and checked.
type Question struct {
	// Searches is whether the answer may take a long search, which a server
	// of the static site leaves to the browser.
	Searches bool
	Answer   func(context.Context) (any, error)
}

// searcher is a request that may be a long one.
type searcher interface{ searches() bool }

func operation[Request, Answer any](
	path string, read func(*params) Request, answer func(context.Context, Request) (Answer, error),
) Operation {
	return Operation{Path: path, Read: func(env Env, param func(string) string) (Question, error) {
		p := &params{Env: env, text: param}
		request := read(p)
		if p.err != nil {
			return Question{}, p.err
		}
		long, ok := any(request).(searcher)
		return Question{ok && long.searches(), func(ctx context.Context) (any, error) {
			given, err := answer(ctx, request)
			if p.written != nil {
				given = games.Respell(p.written, given)
			}
			return given, err
		}}, nil
	}}
}

// Encode writes v as one line of JSON, with the > of a fling left readable. No
// answer is ever served as HTML.
func Encode(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}
