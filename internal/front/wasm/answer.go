// Package wasm is the front end for a browser: it answers api's questions in a
// Web Worker, as the server would. The worker's script is web/src/site/worker.ts.
package wasm

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
)

// Answer returns the status and the JSON with which the server would answer a
// GET of target, which is a path and a query.
func Answer(ctx context.Context, env api.Env, target string) (status int, body string) {
	answer, err := ask(ctx, env, target)
	if status = 200; err != nil {
		problem := api.ProblemOf(err)
		status, answer = problem.Status, problem
	}
	var text bytes.Buffer
	_ = api.Encode(&text, answer) // answers and problems always encode
	return status, text.String()
}

func ask(ctx context.Context, env api.Env, target string) (answer any, err error) {
	defer func() {
		if fault := recover(); fault != nil { // which would end every other question too
			err = fmt.Errorf("panic: %v", fault)
		}
	}()
	path, query, _ := strings.Cut(target, "?")
	params, err := url.ParseQuery(query)
	if err != nil {
		return nil, api.BadParameter("the query", "URL-encoded")
	}
	for _, operation := range api.Operations {
		if named, ok := match(operation.Path, path); ok {
			question, err := operation.Read(env, func(name string) string { return cmp.Or(named[name], params.Get(name)) })
			if err != nil {
				return nil, err
			}
			return question.Answer(ctx)
		}
	}
	return nil, &game.Error{Code: api.CodeNotFound, Detail: "there is nothing at this path"}
}

// match returns what path has in the places of pattern's {names}.
func match(pattern, path string) (named map[string]string, ok bool) {
	wanted, given := strings.Split(pattern, "/"), strings.Split(path, "/")
	if len(wanted) != len(given) {
		return nil, false
	}
	named = map[string]string{}
	for i, segment := range wanted {
		value, err := url.PathUnescape(given[i])
		if name := strings.Trim(segment, "{}"); name != segment && value != "" {
			named[name] = value
		} else if err != nil || value != segment {
			return nil, false
		}
	}
	return named, true
}
