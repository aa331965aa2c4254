package sqlite

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"sync"
	"testing"

	"github.com/inarow/inarow/internal/room/keeper"
)

// saveLargeRooms writes several times as much as the log may hold, and returns
// the largest size that it reached.
func saveLargeRooms(t *testing.T, s *Store, first int) (largest int64) {
	const rooms = 60
	for n := range rooms {
		r := sampleRoom(first + n)
		r.Seats[0].SecretHash = make([]byte, 3*maxLogBytes/rooms)
		check(t, s.Save(r))
		largest = max(largest, logSize(s.path))
	}
	return largest
}

const logAndABatch = maxLogBytes + maxLogBytes/8

func TestTheLogStaysSmallUnderConstantReading(t *testing.T) {
	s := openWithRooms(t, 1)
	defer s.Close()
	ctx, stop := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	defer readers.Wait()
	defer stop()
	for range 2 * readConnections {
		readers.Go(func() {
			for ctx.Err() == nil {
				if _, err := s.Load(sampleRoom(0).ID); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	if largest := saveLargeRooms(t, s, 1); largest > logAndABatch {
		t.Errorf("it reached %d bytes", largest)
	}
}

func TestTheLogShrinksAfterAnotherProgramsLongRead(t *testing.T) {
	s := openWithRooms(t, 0)
	defer s.Close()
	other := connect(s.path, 1, forReading)
	defer other.Close()
	check(t, transact(other, func(tx *sql.Tx) error {
		_, err := schemaVersion(tx)
		if largest := saveLargeRooms(t, s, 0); largest <= logAndABatch {
			t.Errorf("the reader held nothing back: %d bytes", largest)
		}
		return err
	}))
	check(t, errors.Join(s.Save(sampleRoom(100)), s.Save(sampleRoom(101))))
	if size := logSize(s.path); size > maxLogBytes {
		t.Errorf("it has %d bytes", size)
	}
}

func TestDamageUnderAServerEndsItsWriting(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"cut":    func(content []byte) []byte { return content[:len(content)-pageSize] },
		"zeroed": func(content []byte) []byte { clear(content[pageSize:]); return content },
	} {
		s, err := OpenFile(soundFile(t, 600))
		check(t, errors.Join(err, s.Save(sampleRoom(600))))
		spoilt := spoil(read(t, s.path))
		check(t, os.WriteFile(s.path, spoilt, 0o600))
		_, _ = s.Load(sampleRoom(0).ID) // which finds the zeros
		saving, pinging := s.Save(sampleRoom(601)), s.Ping(t.Context())
		check(t, s.Close())
		if !errors.Is(saving, errDamaged) || !errors.Is(pinging, errDamaged) || !bytes.Equal(read(t, s.path), spoilt) {
			t.Errorf("%s: got %v and %v, or the file was changed", name, saving, pinging)
		}
	}
}

func TestPingFailsWhileAnotherProgramHoldsTheLock(t *testing.T) {
	s := openWithRooms(t, 0)
	defer s.Close()
	other := connect(s.path, 1, forWriting)
	defer other.Close()
	check(t, transact(other, func(*sql.Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), recentWrite/50)
		defer cancel()
		if err := s.Ping(ctx); err == nil || keeper.FaultOf(err).Summary != "the database is locked, or its disk is slow" {
			t.Errorf("got %v", err)
		}
		return nil
	}))
	check(t, s.Ping(t.Context()))
}
