package room

// crowdPrecision is the part by which the number of watchers must change before
// they are all told of it. Each who comes or goes then costs about this many
// events, however large the crowd. Players are told of every one.
const crowdPrecision = 10

// audience is the watches of a room on this server, and what they were last told.
type audience struct {
	players, watchers watches
	outline           outline
	// The number of watchers, as each group has it.
	playersCount, watchersCount int
}

// outline differs whenever a view does, but for the number of watchers and the
// passing of time.
type outline struct {
	version       int
	connected     [2]bool
	awaySince     [2]int64
	reliableSince int64
}

// publish runs update under the lock, and wakes the watches that it is news to.
// It waits for none of them: one that is slow just skips to the latest view.
func (r *openRoom) publish(update func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	update()
	streams := r.allStreams()
	now := outline{version: r.state.Version, reliableSince: r.reliableSince().UnixMilli()}
	for who, seen := range r.seen {
		if now.connected[who] = streams[who] > 0; !now.connected[who] {
			now.awaySince[who] = seen.UnixMilli()
		}
	}
	r.audience.tell(now, streams[Watcher])
}

func (a *audience) tell(now outline, crowd int) {
	if now != a.outline || crowd != a.playersCount {
		a.playersCount = crowd
		a.players.wake()
	}
	if change := max(crowd-a.watchersCount, a.watchersCount-crowd); now != a.outline || change*crowdPrecision > crowd {
		a.watchersCount = crowd
		a.watchers.wake()
	}
	a.outline = now
}

func (a *audience) groupOf(w *Watch) *watches {
	if w.who == Watcher {
		return &a.watchers
	}
	return &a.players
}

func (a *audience) add(w *Watch) {
	group := a.groupOf(w)
	if *group == nil {
		*group = watches{}
	}
	(*group)[w] = struct{}{}
	w.wake()
}

func (a *audience) remove(w *Watch) { delete(*a.groupOf(w), w) }

type watches map[*Watch]struct{}

func (group watches) wake() {
	for w := range group {
		w.wake()
	}
}

func (w *Watch) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}
