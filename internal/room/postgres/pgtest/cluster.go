// Package pgtest gives a test a PostgreSQL cluster of its own, in a temporary
// folder and on a free port of loopback. It never uses one that is running.
package pgtest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is every cluster's, so that a test can look for it in a log.
const Password = "correct-horse-battery"

// Cluster is a PostgreSQL server that lasts as long as a test.
type Cluster struct {
	tb            testing.TB
	programs, dir string
	port          int
	settings      []string
	server        *exec.Cmd
	exited        chan struct{}
	databases     atomic.Int32
}

// findPrograms returns the folder of initdb and postgres, or skips the test.
func findPrograms(tb testing.TB) string {
	tb.Helper()
	switch named := os.Getenv("INAROW_POSTGRES"); named {
	case "off":
		tb.Skip("INAROW_POSTGRES is off")
	case "":
	default:
		return named
	}
	if initdb, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(initdb)
	}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(debian) == 0 {
		tb.Skip("PostgreSQL is not installed")
	}
	return filepath.Dir(debian[len(debian)-1])
}

// Start makes and starts a cluster, with settings such as "fsync=off". It skips
// the test if PostgreSQL is not installed.
func Start(tb testing.TB, settings ...string) *Cluster {
	tb.Helper()
	c := &Cluster{tb: tb, programs: findPrograms(tb), port: FreePort(tb), settings: settings}
	var err error
	c.dir, err = os.MkdirTemp("", "inarow-postgres-") // TempDir's parent would keep the cluster's user out
	c.check(err)
	tb.Cleanup(func() {
		c.Crash()
		c.check(os.RemoveAll(c.dir))
	})
	c.check(giveAway(c.dir))
	c.check(os.WriteFile(filepath.Join(c.dir, "password"), []byte(Password), 0o644))
	initdb := c.command("initdb", "-D", "data", "-U", "inarow", "-A", "scram-sha-256", "--pwfile", "password",
		"-E", "UTF8", "--locale", "C", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		tb.Fatalf("initdb: %v\n%s", err, output)
	}
	c.Resume()
	return c
}

// FreePort returns a port of 127.0.0.1 that nothing listens on.
func FreePort(tb testing.TB) int {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (c *Cluster) check(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.programs, program), args...)
	cmd.Dir, cmd.SysProcAttr = c.dir, unprivileged()
	return cmd
}

// Resume starts a cluster that was stopped, and waits until it answers.
func (c *Cluster) Resume() {
	c.tb.Helper()
	args := []string{"-D", "data", "-h", "127.0.0.1", "-p", fmt.Sprint(c.port), "-k", ""}
	for _, setting := range c.settings {
		args = append(args, "-c", setting)
	}
	var log strings.Builder
	server, exited := c.command("postgres", args...), make(chan struct{})
	server.Stderr = &log
	c.check(server.Start())
	c.server, c.exited = server, exited
	go func() {
		defer close(exited)
		_ = server.Wait()
	}()
	for deadline := time.Now().Add(time.Minute); ; {
		err := run(c.url("postgres"), "SELECT")
		if err == nil {
			return
		}
		select {
		case <-exited:
			c.tb.Fatalf("PostgreSQL ended: %s", &log)
		case <-time.After(20 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			c.tb.Fatal(err)
		}
	}
}

// Stop shuts the cluster down in order.
func (c *Cluster) Stop() { c.end(syscall.SIGINT) }

// Crash ends the cluster at once, so that it must recover from its log.
func (c *Cluster) Crash() { c.end(syscall.SIGQUIT) }

func (c *Cluster) end(signal os.Signal) {
	if c.server != nil {
		_ = c.server.Process.Signal(signal) // it may have ended already
		<-c.exited
	}
}

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://inarow:%s@127.0.0.1:%d/%s?sslmode=disable", Password, c.port, database)
}

func run(url, sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
