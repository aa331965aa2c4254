package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/room/postgres/pgtest"
)

// BenchmarkServersLoad is BenchmarkRoomLoad behind nginx: first with one server
// on SQLite, and then with two on PostgreSQL. Each request and stream goes to
// either at random.
func BenchmarkServersLoad(b *testing.B) {
	flags := []string{"--trusted-proxy", "127.0.0.1"}
	for _, games := range []int{200, 2000} {
		var alone time.Duration
		b.Run(fmt.Sprintf("games=%d/sqlite", games), func(b *testing.B) {
			for b.Loop() {
				_, base := startServer(b, b.TempDir(), flags...)
				alone = playRooms(b, startNginx(b, base), games)
			}
		})
		b.Run(fmt.Sprintf("games=%d/postgres", games), func(b *testing.B) {
			for b.Loop() {
				url := pgtest.Start(b).NewDatabase(b).URL
				_, first := startSharingServer(b, url, flags...)
				_, second := startSharingServer(b, url, flags...)
				if shared := playRooms(b, startNginx(b, first, second), games); alone > 0 {
					b.ReportMetric(shared.Seconds()/alone.Seconds(), "p99/sqlite")
				}
			}
		})
	}
}

const nginxConfig = `
daemon off;
worker_processes 1;
worker_rlimit_nofile 16000;
pid nginx.pid;
events { worker_connections 16000; }
http {
	access_log off;
	client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
	keepalive_timeout 10m;
	upstream inarow { random; %s keepalive 256; }
	server {
		listen %s;
		location / {
			proxy_pass http://inarow;
			proxy_http_version 1.1;
			proxy_set_header Connection "";
			proxy_set_header Host $http_host;
			proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
		}
	}
}`

// startNginx returns the URL of a proxy in front of some servers.
func startNginx(b *testing.B, bases ...string) string {
	b.Helper()
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			b.Skip("nginx is not installed")
		}
	}
	var upstream strings.Builder
	for _, base := range bases {
		fmt.Fprintf(&upstream, "server %s; ", strings.TrimPrefix(base, "http://"))
	}
	dir, address := b.TempDir(), fmt.Sprint("127.0.0.1:", pgtest.FreePort(b))
	if err := os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxConfig, &upstream, address), 0o600); err != nil {
		b.Fatal(err)
	}
	nginx := exec.Command(program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr, nginx.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	if err := nginx.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
	})
	probe := newVisitor(b)
	eventually(b, "nginx answers", func() bool { return probe.call(b.Context(), "http://"+address+"/readyz", nil, nil) == nil })
	return "http://" + address
}
