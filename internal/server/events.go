package server

import (
	"fmt"
	"net/http"
	"time"
)

// pingInterval keeps proxies from closing a quiet stream, and lets both ends
// notice a dead one.
const pingInterval = 15 * time.Second

// streamRoom sends the whole room at once and after each change. A client that
// reconnects therefore has nothing to catch up on, and one that reads slowly
// costs only its own goroutine, until a write times out.
func (s *Server) streamRoom(w http.ResponseWriter, r *http.Request) error {
	release, err := s.quotas.takeStream(s.client(r))
	if err != nil {
		return err
	}
	defer release()
	watch, err := s.config.Rooms.Watch(r.PathValue("id"), seatSecret(r))
	if err != nil {
		return err
	}
	defer watch.Close()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	if r.Method == http.MethodHead {
		return nil
	}
	ping := time.NewTicker(s.pingInterval)
	defer ping.Stop()
	for open := true; open; {
		select {
		case <-watch.Changed():
			open = sendEvent(w, "room", watch.View())
		case <-ping.C:
			open = sendEvent(w, "ping", struct{}{})
		case <-r.Context().Done():
			open = false
		case <-s.draining:
			open = false
		}
	}
	return nil
}

// sendEvent reports whether the stream is still open. The write time-out runs
// for each event, in place of the one for a whole answer.
func sendEvent(w http.ResponseWriter, name string, data any) bool {
	control := http.NewResponseController(w)
	line, err := encodeJSON(data)
	if err == nil {
		err = control.SetWriteDeadline(time.Now().Add(pingInterval + writeTimeout))
	}
	if err == nil {
		_, err = fmt.Fprintf(w, "event: %s\ndata: %s\n", name, line)
	}
	return err == nil && control.Flush() == nil
}
