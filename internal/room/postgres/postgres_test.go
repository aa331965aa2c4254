package postgres

import (
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/room/keeper"
	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

func parse(t *testing.T, url string) Address {
	t.Helper()
	address, err := ParseURL(url)
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func open(t *testing.T, url string) *Store {
	t.Helper()
	store, err := Open(t.Context(), parse(t, url))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestOpening(t *testing.T) {
	cluster := pgtest.Start(t, "fsync=off", "synchronous_commit=off", "default_transaction_isolation=serializable")

	t.Run("ServersStartAtOnce", func(t *testing.T) {
		address := parse(t, cluster.NewDatabase(t).URL)
		// Neither step can be run twice, and the second time there is a schema to upgrade.
		for _, steps := range [][]string{migrations, append(slices.Clone(migrations), `ALTER TABLE inarow.rooms ADD later integer`)} {
			var starting sync.WaitGroup
			for range 6 {
				starting.Go(func() {
					pool, err := address.connect(t.Context())
					if err == nil {
						defer pool.Close()
						err = migrate(t.Context(), pool, steps)
					}
					if err != nil {
						t.Error(err)
					}
				})
			}
			starting.Wait()
		}
		_, err := Open(t.Context(), address)
		if fault := keeper.FaultOf(err); err == nil || !fault.Final || !strings.Contains(err.Error(), "use a newer one") {
			t.Errorf("an older server got %v", err)
		}
	})

	t.Run("AFailedMigrationLeavesNothing", func(t *testing.T) {
		store := open(t, cluster.NewDatabase(t).URL)
		if migrate(t.Context(), store.pool, append(slices.Clone(migrations), `DROP TABLE inarow.rounds`, `nonsense`)) == nil {
			t.Error("nonsense passed")
		}
		if _, err := store.Load("a"); store.troubled() || store.Ping(t.Context()) != nil {
			t.Error(err, store.Ping(t.Context()))
		}
	})

	t.Run("ACommitIsOnDiskWhateverTheDefault", func(t *testing.T) {
		var setting string
		if err := open(t, cluster.NewDatabase(t).URL).pool.QueryRow(t.Context(), `SHOW synchronous_commit`).Scan(&setting); setting != "on" {
			t.Error(setting, err)
		}
	})

	t.Run("ACrowdOfProbesTakesOneConnection", func(t *testing.T) {
		store := open(t, cluster.NewDatabase(t).URL)
		var probes sync.WaitGroup
		for range 50 {
			probes.Go(func() {
				if err := store.Ping(t.Context()); err != nil {
					t.Error(err)
				}
			})
		}
		probes.Wait()
		if connections := store.pool.Stat().TotalConns(); connections != 1 {
			t.Errorf("they took %d", connections)
		}
	})

	t.Run("FaultsAreNamed", func(t *testing.T) {
		d := cluster.NewDatabase(t)
		d.Exec(`CREATE ROLE guest LOGIN PASSWORD '` + pgtest.Password + `'`)
		d.Exec(`CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1'`)
		refused := func(url, summary, detail string) {
			t.Helper()
			_, err := Open(t.Context(), parse(t, url))
			if err == nil || !strings.Contains(keeper.FaultOf(err).Summary, summary) || !strings.Contains(err.Error(), detail) ||
				strings.Contains(err.Error(), pgtest.Password) {
				t.Errorf("got %v, want %q and %q", err, summary, detail)
			}
		}
		guest := strings.Replace(d.URL, "inarow:", "guest:", 1)
		refused(strings.Replace(d.URL, "@", "x@", 1), "login", "password authentication failed")
		refused(strings.Replace(d.URL, d.Name, "absent", 1), "does not exist", `"absent"`)
		refused(strings.Replace(d.URL, d.Name, "latin", 1), "can't use", "UTF8")
		refused(guest, "lacks a right", "permission denied")

		d.Exec(`CREATE SCHEMA inarow AUTHORIZATION guest`) // which is all that it needs
		store := open(t, guest)
		d.Exec(`ALTER DATABASE ` + d.Name + ` SET default_transaction_read_only = on`)
		refused(guest, "read-only", "read-only")
		if store.pool.Reset(); !strings.Contains(keeper.FaultOf(store.Ping(t.Context())).Summary, "read-only") {
			t.Error("a read-only database is ready")
		}
		cluster.Stop()
		refused(d.URL, "can't reach", "connection refused")
	})
}

// A password is either read whole, or refused, and never shown. Nothing connects.
func FuzzAPasswordStaysHidden(f *testing.F) {
	for _, middle := range []string{"", "@", "/", "?", "#", "%", "%40", " ", ":", "&x=", ",", "[", "\x00", "/db?sslmode="} {
		f.Add(middle)
	}
	f.Fuzz(func(t *testing.T, middle string) {
		password := "8191" + middle + "Qz7Qz"
		escaped := strings.ReplaceAll(url.QueryEscape(password), "+", "%20")
		for _, written := range []string{password, escaped} {
			for _, rest := range []string{"127.0.0.1:1/games", "127.0.0.1:port/games", "[::1/games", "127.0.0.1:1/games?sslmode=maybe"} {
				address, err := ParseURL("postgres://ann:" + written + "@" + rest)
				if err == nil && address.String() != "postgres://ann@127.0.0.1:1/games" {
					t.Errorf("%q gave %s", written, address)
				}
				if err != nil && (strings.Contains(err.Error(), "8191") || strings.Contains(err.Error(), "Qz7Qz")) {
					t.Errorf("%q gave %v", written, err)
				}
			}
		}
		if !strings.ContainsRune(password, 0) {
			if got := parse(t, " PostgreSQL://ann:"+escaped+"@127.0.0.1:1/games\r\n").config.ConnConfig.Password; got != password {
				t.Errorf("got %q, want %q", got, password)
			}
		}
	})
}

func TestASlowAnswerDoesNotSetTheClockBack(t *testing.T) {
	var c clock
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, step := range []struct{ answer, took, want time.Duration }{
		{0, 0, 0},
		{-time.Hour, 2 * time.Hour, 0},
		{5 * time.Hour, time.Hour, 5 * time.Hour},
		{0, time.Hour, time.Hour},
	} {
		c.correct(noon.Add(step.answer), time.Now().Add(-step.took))
		if got := c.now().Sub(noon); (got - step.want).Abs() > 10*time.Minute {
			t.Errorf("%+v: got %s", step, got)
		}
	}
}
