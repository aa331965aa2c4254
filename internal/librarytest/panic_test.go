package librarytest

import (
	"context"
	"fmt"
	"go/types"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/go/packages"

	"github.com/inarow/inarow/game"
)

const (
	// mostCalls is the number of argument lists beyond which a sample is tried.
	mostCalls = 1500
	// patience cuts a long search short. A busy machine tries less, and still passes.
	patience = 3 * time.Millisecond
)

// A nil context and a nil receiver are left out, as in the standard library.
func TestNoExportedFunctionPanics(t *testing.T) {
	t.Chdir(t.TempDir()) // A text may be taken for a path.
	for _, f := range functions {
		t.Run(nameOf(f), func(t *testing.T) { tryAll(t, examples(t), reflect.ValueOf(f), nil, mostCalls) })
	}
	for _, r := range receivers {
		for method := range reflect.TypeOf(r).Methods() {
			t.Run(fmt.Sprintf("%T.%s", r, method.Name), func(t *testing.T) {
				known := examples(t)
				own := slices.DeleteFunc(valuesOf(reflect.TypeOf(r), known), func(v reflect.Value) bool {
					return v.Kind() == reflect.Pointer && v.IsNil()
				})
				tryAll(t, known, method.Func, own, mostCalls)
			})
		}
	}
}

// tryAll calls f with every combination of its arguments' values. first, if not
// nil, has those of the first.
func tryAll(t *testing.T, examples []any, f reflect.Value, first []reflect.Value, most int) {
	choices, combinations := make([][]reflect.Value, f.Type().NumIn()), 1
	for i := range choices {
		if choices[i] = valuesOf(f.Type().In(i), examples); i == 0 && first != nil {
			choices[i] = first
		}
		combinations *= len(choices[i])
	}
	order := rand.New(rand.NewPCG(1, 0)).Perm(combinations)
	for _, n := range order[:min(most, combinations)] {
		args := make([]reflect.Value, len(choices))
		for i, values := range choices {
			args[i], n = values[n%len(values)], n/len(values)
		}
		try(t, examples, f, args)
	}
}

// try calls f, and then uses any player or sequence that it returns.
func try(t *testing.T, examples []any, f reflect.Value, args []reflect.Value) {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("panic: %v\nwith %#v\n%s", cause, plain(args), debug.Stack())
		}
	}()
	if at := slices.Index(slices.Collect(f.Type().Ins()), reflect.TypeFor[context.Context]()); at >= 0 {
		args[at] = reflect.ValueOf(ctx)
	}
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	for _, result := range call(args) {
		switch kind := result.Type(); {
		case kind == reflect.TypeFor[game.Player]():
			tryAll(t, examples, result.MethodByName("Choose"), nil, mostCalls/20)
		case kind.Kind() == reflect.Func && kind.CanSeq2():
			for range result.Seq2() { //nolint:revive // Running it is the test.
			}
		case kind.Kind() == reflect.Func && kind.CanSeq():
			for range result.Seq() {
				break
			}
		}
	}
}

func plain(args []reflect.Value) (values []any) {
	for _, arg := range args {
		values = append(values, arg.Interface())
	}
	return values
}

func nameOf(f any) string {
	name, _, _ := strings.Cut(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name(), "[")
	return strings.TrimPrefix(name, module+"/")
}

func TestEveryExportedFunctionIsTried(t *testing.T) {
	// The instances of a generic function don't carry its name.
	tried := map[string]bool{"game.InPlay": true}
	for _, f := range functions {
		tried[nameOf(f)] = true
	}
	for _, r := range receivers {
		kind := reflect.Indirect(reflect.ValueOf(r)).Type()
		tried[strings.TrimPrefix(kind.PkgPath(), module+"/")+"."+kind.Name()] = true
	}
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"/...")
	if err != nil {
		t.Fatal(err)
	}
	var public []string
	for _, pkg := range listed {
		if pkg.Name != "main" && !strings.Contains(pkg.PkgPath+"/", "/internal/") {
			public = append(public, pkg.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, public...)
	if err != nil || len(loaded) < 10 {
		t.Fatalf("got %v, %v", loaded, err)
	}
	for _, pkg := range loaded {
		for _, name := range pkg.Types.Scope().Names() {
			object := pkg.Types.Scope().Lookup(name)
			_, callable := object.(*types.Func)
			if _, isType := object.(*types.TypeName); isType {
				for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
					callable = callable || method.Obj().Exported()
				}
			}
			if name = strings.TrimPrefix(pkg.PkgPath, module+"/") + "." + name; callable && object.Exported() && !tried[name] {
				t.Errorf("add %s to functions or receivers", name)
			}
		}
	}
}
