package wasm

import (
	"context"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/shipped"
)

const (
	// tableMB is small because a search beyond the book needs no more, and with
	// neither huge pages nor a prefetch, a larger table is slower to read.
	tableMB = 4
	// gcPercent is low because most of the heap is tables, which hold no pointers
	// and so cost a collection nothing, and because WebAssembly never gives memory
	// back.
	gcPercent = 20
	// slice is how long a search runs before the worker reads its messages.
	slice = 10 * time.Millisecond
)

// host is the worker's script.
var host = js.Global().Get("engineHost")

// Serve answers the host's questions, each on a goroutine, for as long as the
// worker lives.
func Serve(list games.List) error {
	debug.SetGCPercent(gcPercent)
	shipped.Fetch = func(path string) []byte {
		downloaded := await(host.Call("download", path))
		file := make([]byte, downloaded.Length())
		js.CopyBytesToGo(file, downloaded)
		return file
	}
	catalog, err := list.Open(games.Options{TableMB: tableMB, Threads: 1})
	if err != nil {
		return err
	}
	env := api.Env{Games: catalog, Now: time.Now, Seed: api.RandomSeed}
	running := map[int]context.CancelFunc{} // js/wasm has one thread, and never preempts

	ask := js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, target := args[0].Int(), args[1].String()
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		go func() {
			defer cancel()
			status, body := Answer(&yielding{Context: ctx, resumed: time.Now()}, env, target)
			delete(running, id)
			host.Call("answer", id, status, body)
		}()
		return nil
	})
	cancel := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel := running[args[0].Int()]; cancel != nil {
			cancel()
		}
		return nil
	})
	host.Call("ready", ask, cancel)
	select {}
}

// yielding is a context that can be cancelled in the middle of a search.
//
// Go returns to the event loop only when every goroutine is blocked, so a
// message would wait for the search that it is meant to stop. But every search
// polls Err. This one blocks there, once in each slice, for a turn of the loop.
// That also lets quick questions pass a slow one.
type yielding struct {
	context.Context
	resumed time.Time
	polls   int
}

func (y *yielding) Err() error {
	// Reading the clock is a call to JavaScript, and so is dear.
	if y.polls++; y.polls%8 == 0 && time.Since(y.resumed) > slice {
		await(host.Call("nextTurn"))
		y.resumed = time.Now()
	}
	return y.Context.Err()
}

// await blocks until a promise, which must never be rejected, is fulfilled.
func await(promise js.Value) js.Value {
	result := make(chan js.Value, 1)
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	defer fulfil.Release()
	promise.Call("then", fulfil)
	return <-result
}
