package server

import (
	"maps"
	"math"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/inarow/inarow/internal/room"
)

// The limits leave room for a school behind one address.
const (
	gamesPerHour     = 300
	streamsPerClient = 1000
	streamsInAll     = 20_000
)

// quotas count what each client uses of the things that last.
type quotas struct {
	now func() time.Time

	mu      sync.Mutex
	clients map[netip.Prefix]*usage
	streams int
	pruneAt int // the size at which idle clients are next forgotten
}

type usage struct {
	games   *rate.Limiter
	streams int
}

func newQuotas() *quotas { return &quotas{now: time.Now, clients: map[netip.Prefix]*usage{}} }

// usage returns a client's record. The caller holds q.mu.
func (q *quotas) usage(client netip.Addr) *usage {
	key := household(client)
	if u := q.clients[key]; u != nil {
		return u
	}
	if len(q.clients) >= q.pruneAt {
		now := q.now()
		maps.DeleteFunc(q.clients, func(_ netip.Prefix, u *usage) bool {
			return u.streams == 0 && u.games.TokensAt(now) >= gamesPerHour
		})
		q.pruneAt = 2*len(q.clients) + 16
	}
	q.clients[key] = &usage{games: rate.NewLimiter(rate.Every(time.Hour/gamesPerHour), gamesPerHour)}
	return q.clients[key]
}

func (q *quotas) takeGame(client netip.Addr) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	games, now := q.usage(client).games, q.now()
	if games.AllowN(now, 1) {
		return nil
	}
	wait := int(math.Ceil((1 - games.TokensAt(now)) / float64(games.Limit())))
	err := refusal(codeTooManyRooms,
		"one address may start up to %d games an hour: try again in %d seconds", gamesPerHour, wait)
	err.Params = map[string]string{"limit": strconv.Itoa(gamesPerHour), "retry_after": strconv.Itoa(wait)}
	return err
}

// returnGame undoes takeGame, for a request that came to nothing.
func (q *quotas) returnGame(client netip.Addr) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.usage(client).games.AllowN(q.now(), -1)
}

func (q *quotas) takeStream(client netip.Addr) (release func(), err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	u := q.usage(client)
	switch {
	case u.streams >= streamsPerClient:
		return nil, refusal(room.CodeTooManyStreams, "one address may have up to %d open streams", streamsPerClient)
	case q.streams >= streamsInAll:
		return nil, refusal(room.CodeTooManyStreams, "the server is at its limit of %d open streams", streamsInAll)
	}
	u.streams++
	q.streams++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		u.streams--
		q.streams--
	}, nil
}

func (q *quotas) openStreams() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.streams
}
