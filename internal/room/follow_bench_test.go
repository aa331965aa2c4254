package room_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/room"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

// BenchmarkSharedMoves finds how many moves a second a database can pass between
// servers, with no HTTP. In each of many rooms the players are on different
// servers, and each moves as soon as the other's move shows. Use -benchtime 1x.
func BenchmarkSharedMoves(b *testing.B) {
	const moves = "111111222222333333555555666666" // in which nobody wins
	cluster := pgtest.Start(b)
	for _, size := range [][2]int{{100, 2}, {1000, 2}, {1000, 8}} {
		rooms, servers := size[0], size[1]
		b.Run(fmt.Sprintf("games=%d/servers=%d", rooms, servers), func(b *testing.B) {
			url := cluster.NewDatabase(b).URL
			hubs := make([]*room.Hub, servers)
			for i := range hubs {
				hubs[i], _ = sharingHub(b, url)
				defer hubs[i].Close()
			}
			for b.Loop() {
				var seated, playing sync.WaitGroup
				begin := make(chan struct{})
				seated.Add(rooms)
				for n := range rooms {
					playing.Go(func() {
						ready := sync.OnceFunc(func() { seated.Done(); <-begin })
						defer ready()
						if err := playAcross([2]*room.Hub{hubs[n%servers], hubs[(n+1)%servers]}, moves, ready); err != nil {
							b.Error(err)
						}
					})
				}
				seated.Wait()
				began := time.Now()
				close(begin)
				playing.Wait()
				b.ReportMetric(float64(rooms*len(moves))/time.Since(began).Seconds(), "moves/s")
			}
		})
	}
}

func playAcross(hubs [2]*room.Hub, moves string, ready func()) (err error) {
	var seats [2]room.Seat
	if seats[0], err = hubs[0].Create(room.Invitation{Game: "connect4", Side: game.First}); err != nil {
		return err
	}
	id := seats[0].Room.ID
	if seats[1], err = hubs[1].Join(id, "", ""); err != nil {
		return err
	}
	var watches [2]*room.Watch
	for i, hub := range hubs {
		if watches[i], err = hub.Watch(id, seats[i].Secret); err != nil {
			return err
		}
		defer watches[i].Close()
	}
	ready()
	for i, move := range moves {
		if _, err := hubs[i%2].Play(id, seats[i%2].Secret, room.Move{Number: i + 1, Move: string(move)}); err != nil {
			return err
		}
		for opponent := watches[1-i%2]; len(opponent.View().Position.Moves) <= i; {
			<-opponent.Changed()
		}
	}
	return nil
}
