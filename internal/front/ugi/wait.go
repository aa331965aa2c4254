package ugi

import "time"

// patience is how long commands wait behind a search that will end by itself.
// A script that is piped in whole then gets its answers in order.
const patience = time.Second

// stop ends the search, if there is one, and waits for its answer.
func (s *session) stop() {
	if s.search != nil {
		s.search.cancel()
		<-s.search.done
		s.search = nil
	}
}

// settle gives the search its one moment to end by itself. A stop cuts that
// short, unless it is meant for a later go.
func (s *session) settle(waiting string) {
	running := s.search
	if running == nil || running.infinite || running.overdue || s.hurried {
		return
	}
	timeUp := time.After(patience)
	for waiting == "go" || s.inbox.first("go", "stop") != "stop" {
		select {
		case <-running.done:
			return
		case <-timeUp:
			running.overdue = true
			return
		case c, open := <-s.inbox.arrivals():
			s.inbox.add(c, open)
		}
	}
}

// finish lets the search run to its end, unless it has none or a stop or quit
// comes. It answers a sender who has stopped to wait for readyok.
func (s *session) finish() {
	defer s.stop()
	for s.search != nil && !s.search.infinite && !s.search.ended() {
		if s.inbox.first("stop", "quit") != "" {
			s.hurried = true
			return
		}
		if s.inbox.takeLast("isready") {
			s.say("readyok")
		}
		select {
		case <-s.search.done:
		case c, open := <-s.inbox.arrivals():
			s.inbox.add(c, open)
		}
	}
}

func (s *search) ended() bool {
	select {
	case <-s.done:
		return true
	default:
		return false
	}
}
