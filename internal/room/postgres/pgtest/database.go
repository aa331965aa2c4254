package pgtest

import (
	"fmt"
	"testing"
	"time"
)

// Database is one database of a cluster.
type Database struct {
	tb        testing.TB
	Name, URL string
}

// NewDatabase makes an empty database.
func (c *Cluster) NewDatabase(tb testing.TB) Database {
	tb.Helper()
	name := fmt.Sprint("games", c.databases.Add(1))
	Database{tb: tb, URL: c.url("postgres")}.Exec("CREATE DATABASE " + name)
	return Database{tb, name, c.url(name)}
}

// Exec runs statements, in one transaction.
func (d Database) Exec(sql string) {
	d.tb.Helper()
	if err := run(d.URL, sql); err != nil {
		d.tb.Fatal(err)
	}
}

// SetClock puts the database's clock ahead of this machine's, for connections
// that are made later. It hides the built-in clock_timestamp behind another.
func (d Database) SetClock(ahead time.Duration) {
	d.tb.Helper()
	d.Exec(fmt.Sprintf(`CREATE TABLE skew AS SELECT interval '%d ms' AS ahead, timestamptz 'epoch' AS after_start;
		CREATE FUNCTION clock_timestamp() RETURNS timestamptz LANGUAGE sql
			AS 'SELECT pg_catalog.clock_timestamp() + sum(ahead) FROM skew WHERE pg_postmaster_start_time() > after_start';
		ALTER DATABASE %s SET search_path = public, pg_catalog`, ahead.Milliseconds(), d.Name))
}

// Pass turns on a clock that was set, as if the servers had sent their heartbeats meanwhile.
func (d Database) Pass(time time.Duration) {
	d.tb.Helper()
	d.Exec(fmt.Sprintf(`LOCK inarow.servers;
		UPDATE skew SET ahead = ahead + '%[1]d ms' WHERE after_start = 'epoch';
		UPDATE inarow.servers SET seen = seen + '%[1]d ms'`, time.Milliseconds()))
}

// PassWhileDown turns on a clock that was set, when the cluster is next started.
func (d Database) PassWhileDown(time time.Duration) {
	d.tb.Helper()
	d.Exec(fmt.Sprintf(`INSERT INTO skew VALUES ('%d ms', pg_postmaster_start_time())`, time.Milliseconds()))
}
