package released

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

type roomVersion struct{ Version int }

// TestRooms plays through testdata/rooms.txt. Each POST to /api/v1/rooms that
// succeeds sets ROOM and HOST, and a join sets GUEST. Once a stream is open, each
// change must come down it too.
func TestRooms(t *testing.T) {
	t.Parallel()
	r, s := openRecording(t), serve(t)
	var (
		id, host, guest string
		events          *bufio.Scanner
		streamed        int
	)
	for i, question := range questions(t, "rooms.txt") {
		request := strings.NewReplacer("ROOM", id,
			"HOST", "Authorization: Bearer "+host, "GUEST", "Authorization: Bearer "+guest).Replace(question)
		var got answer
		var reply struct {
			roomVersion
			Secret string
			Room   struct{ ID string }
		}
		if strings.Contains(question, "ROOM/events") {
			head, stream := s.open(request)
			t.Cleanup(func() { stream.Close() })
			got, events, streamed = head, bufio.NewScanner(stream), -1
		} else {
			head, body := s.ask(request)
			got = head
			got.add("body", body)
			if !strings.Contains(body, `"code":`) {
				check(t, json.Unmarshal([]byte(body), &reply))
			}
		}
		switch {
		case reply.Secret != "" && reply.Room.ID != id:
			id, host, events = reply.Room.ID, reply.Secret, nil
		case reply.Secret != "":
			guest = reply.Secret
		case events != nil && reply.Version > streamed:
			var room string
			room, streamed = awaitRoom(t, events, reply.Version)
			got.add("event", room)
		}
		for i := range got {
			if id != "" {
				got[i] = strings.ReplaceAll(got[i], id, "ROOM")
			}
		}
		r.expect(fmt.Sprint(i+1, ". ", question), got)
	}
}

// awaitRoom returns the data of the first room event that has reached a version.
func awaitRoom(t *testing.T, events *bufio.Scanner, version int) (string, int) {
	for previous := ""; events.Scan(); previous = events.Text() {
		if data, ok := strings.CutPrefix(events.Text(), "data: "); ok && previous == "event: room" {
			if room := decode[roomVersion](t, data); room.Version >= version {
				return data, room.Version
			}
		}
	}
	t.Fatalf("the stream ended before version %d: %v", version, events.Err())
	return "", 0
}
