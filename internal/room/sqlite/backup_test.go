package sqlite

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestBackupsBesideAWriterHoldEveryAcknowledgedRoom(t *testing.T) {
	s := openWithRooms(t, 0)
	defer s.Close()
	var saved atomic.Int64
	var stop atomic.Bool
	var writer sync.WaitGroup
	defer writer.Wait()
	defer stop.Store(true)
	writer.Go(func() {
		for ; !stop.Load(); saved.Add(1) {
			if err := s.Save(sampleRoom(int(saved.Load()))); err != nil {
				t.Error(err)
				return
			}
		}
	})
	to := filepath.Join(t.TempDir(), "Ann's copy?.db")
	for range 10 {
		before := int(saved.Load())
		if report, err := Backup(t.Context(), s.path, to); err != nil || report.Rooms < before {
			t.Fatalf("got %+v of %d rooms, %v", report, before, err)
		}
	}
	if info, err := os.Stat(to); err != nil || runtime.GOOS != "windows" && info.Mode() != 0o600 || len(contents(t, to)) != 1 {
		t.Errorf("got %v, %v, and %d files", info, err, len(contents(t, to)))
	}
}

func TestABackupOfAReleasedFolderCanBeRestored(t *testing.T) {
	from, to := filepath.Join(killedFolder(t), FileName), filepath.Join(t.TempDir(), FileName)
	before := contents(t, from)
	report, err := Backup(t.Context(), from, to)
	if err != nil || report != (Report{1, 1, 1}) || !maps.Equal(contents(t, from), before) {
		t.Fatalf("got %+v, %v, or the folder was changed", report, err)
	}
	s, err := Host(filepath.Dir(to))
	check(t, err)
	defer s.Close()
	id, _, _ := strings.Cut(string(read(t, "testdata/v1-killed/seat.txt")), " ")
	if r, err := s.Load(id); err != nil || r.Round.Pos != "4455" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestABackupReplacesNothingButAnother(t *testing.T) {
	from, inUse := soundFile(t, 2), openWithRooms(t, 1)
	defer inUse.Close()
	dir := t.TempDir()
	notes, link, twin := filepath.Join(dir, "notes"), filepath.Join(dir, "link"), filepath.Join(dir, "twin")
	check(t, errors.Join(os.WriteFile(notes, []byte("mine"), 0o600), os.Symlink(from, link), os.Link(from, twin)))
	before := contents(t, notes)
	for to, cause := range map[string]string{
		from: "own files", from + logSuffix: "own files", link: "own files", twin: "the database itself",
		inUse.path: "in use", dir: "a folder", notes: "not an earlier backup",
		filepath.Join(dir, "missing", "copy"): filepath.Join(dir, "missing") + ": ",
	} {
		if _, err := Backup(t.Context(), from, to); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", to, err, cause)
		}
	}
	if !maps.Equal(contents(t, notes), before) {
		t.Error("the folder was changed")
	}
}

func TestDamageDoesNotReplaceAGoodBackup(t *testing.T) {
	from, to := soundFile(t, 60), filepath.Join(t.TempDir(), "copy")
	_, err := Backup(t.Context(), from, to)
	check(t, errors.Join(err, os.Truncate(from, 3*pageSize)))
	good := read(t, to)
	if _, err := Backup(t.Context(), from, to); !errors.Is(err, errDamaged) || !bytes.Equal(read(t, to), good) {
		t.Errorf("got %v, or the backup was changed", err)
	}
}
