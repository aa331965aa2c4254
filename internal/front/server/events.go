package server

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/room"
)

// pingInterval keeps proxies from closing a quiet stream, and lets both ends
// notice a dead one.
const pingInterval = 15 * time.Second

// streamRoom opens an event stream, and returns while it runs.
//
// A stream leaves net/http, which would keep three buffers and a deep stack for
// it, for the garbage collector to scan. In BenchmarkRoomLoad's 2,000 games,
// flushing through an http.ResponseController instead takes a fifth more memory,
// and a move's 99th percentile is at least half as long again.
func (s *Server) streamRoom(hub *room.Hub, w http.ResponseWriter, r *http.Request) error {
	release, err := s.quotas.takeStream(s.client(r))
	if err != nil {
		return err
	}
	watch, err := hub.Watch(r.PathValue("id"), seatSecret(r))
	if err != nil {
		release()
		return err
	}
	s.streams.Add(1) // now, while Shutdown still waits for this request
	end := func() {
		watch.Close()
		release()
		s.streams.Done()
	}

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	if r.Method == http.MethodHead {
		end()
		return nil
	}
	conn, err := takeConnection(w)
	if err != nil {
		end()
		return err
	}
	go func() {
		defer end()
		s.sendEvents(conn, watch)
	}()
	return nil
}

// takeConnection sends the headers of an answer that lasts until the connection
// closes, and hands the connection over.
func takeConnection(w http.ResponseWriter) (net.Conn, error) {
	w.Header().Set("Transfer-Encoding", "identity") // net/http's word for "no chunks, and close"
	w.WriteHeader(http.StatusOK)
	conn, _, err := http.NewResponseController(w).Hijack()
	return conn, err
}

// sendEvents sends the whole room at once and after each change. A client that
// reconnects therefore has nothing to catch up on, and one that reads slowly
// holds up only itself, until a write times out.
func (s *Server) sendEvents(conn net.Conn, watch *room.Watch) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log.Error("a stream failed", "error", fmt.Sprintf("panic: %v\n%s", fault, debug.Stack()))
		}
	}()
	ctx, hangUp := context.WithCancel(s.running)
	defer hangUp()
	context.AfterFunc(ctx, func() { conn.Close() })
	go func() {
		defer hangUp()
		_, _ = conn.Read(make([]byte, 1)) // a client sends nothing more, so this waits for it to go
	}()

	ping := time.NewTicker(s.pingInterval)
	defer ping.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-watch.Changed():
			if watch.Gone() { // the client's next try is told why
				return
			}
			err = sendEvent(conn, "room", watch.View())
		case <-ping.C:
			err = sendEvent(conn, "ping", struct{}{})
		case <-ctx.Done():
			return
		}
	}
}

// sendEvent gives each event a write time-out of its own.
func sendEvent(conn net.Conn, name string, data any) error {
	event := emptyBuffer()
	defer buffers.Put(event)
	fmt.Fprintf(event, "event: %s\ndata: ", name)
	if err := api.Encode(event, data); err != nil {
		return err
	}
	event.WriteByte('\n')
	if err := conn.SetWriteDeadline(time.Now().Add(pingInterval + writeTimeout)); err != nil {
		return err
	}
	_, err := event.WriteTo(conn)
	return err
}
