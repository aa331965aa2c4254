package keeper

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/internal/room"
)

// run starts a keeper whose tries fail in these ways and then work, and gives it a minute.
func run(t *testing.T, rooms Rooms, failures ...error) (k *Keeper, reports []string) {
	k = Start(t.Context(), func(context.Context) (Rooms, error) {
		if len(failures) == 0 {
			return rooms, nil
		}
		err := failures[0]
		failures = failures[1:]
		return Rooms{}, err
	}, func(fault *Fault) {
		if fault == nil {
			reports = append(reports, "on")
		} else {
			reports = append(reports, fault.Error())
		}
	})
	time.Sleep(time.Minute)
	k.stop()
	k.trying.Wait()
	return k, reports
}

func TestItTriesUntilTheDatabaseOpensAndReportsEachFaultOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		locked, lost := errors.New("locked"), errors.New("lost")
		rooms := Rooms{Hub: new(room.Hub), Ping: func(context.Context) error { return lost }}
		k, reports := run(t, rooms, locked, locked, errors.New("read-only"))
		if hub, err := k.Hub(); hub != rooms.Hub || err != nil || !slices.Equal(reports, []string{"locked", "read-only", "on"}) {
			t.Errorf("got %v, and the reports %q", err, reports)
		}
		if err := k.Ready(t.Context()); !errors.Is(err, lost) {
			t.Errorf("an open database that fails is ready: %v", err)
		}
	})
}

func TestAFinalFaultEndsTheTries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		damaged := &Fault{Err: errors.New("damaged"), Final: true}
		k, reports := run(t, Rooms{}, damaged)
		if err := k.Ready(t.Context()); !errors.Is(err, damaged) || len(reports) != 1 || k.Close() != nil {
			t.Errorf("got %v, and the reports %q", err, reports)
		}
	})
}
