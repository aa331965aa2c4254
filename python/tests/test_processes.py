"""No test waits for a time: each waits for an event, and fails if that hasn't come in a minute."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import inarow
from inarow import _child, _pool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these read /proc")

ENDLESS = "inarow.agent('expert', depth=42)('start')"
GAMES = {"start": 1, "4453": -2, "4455": 18, "445566": 18}


def status(pid):
    """Returns a process's state, parent and ticks of work."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return "gone", 0, 0
    return fields[0], int(fields[1]), int(fields[11])


def children(parent):
    return [int(p.name) for p in Path("/proc").glob("[0-9]*") if status(p.name)[1] == parent]


def has_ended(pid):
    return status(pid)[0] in ("gone", "Z")


def wait_for(event):
    deadline = time.monotonic() + 60
    while not (result := event()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def searching_child(parent):
    return wait_for(lambda: [pid for pid in children(parent) if status(pid)[2] > 10])[0]


@contextmanager
def python(code):
    pipe = subprocess.PIPE
    command = [sys.executable, "-W", "error::ResourceWarning", "-c", "import inarow, os, sys\n" + code]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, start_new_session=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def no_children():
    inarow.configure()
    yield
    inarow.configure()
    assert not _child._running


def test_threads():
    with ThreadPoolExecutor(24) as threads:
        assert list(threads.map(score, list(GAMES) * 100)) == list(GAMES.values()) * 100
    assert 1 <= len(_child._running) <= _pool.MOST_CHILDREN


def score(game):
    return inarow.solve(game).score


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers(method, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    assert score("4453") == -2
    (mine,) = _child._running
    with multiprocessing.get_context(method).Pool(2) as workers:
        assert workers.map(score, list(GAMES) * 25, 1) == list(GAMES.values()) * 25
        programs = [pid for worker in workers._pool for pid in children(worker.pid)]
    assert programs
    wait_for(lambda: all(map(has_ended, programs)))
    assert score("4453") == -2
    assert _child._running == {mine}


def test_a_child_that_dies_in_a_call_fails_that_call_alone():
    with ThreadPoolExecutor() as threads:
        search = threads.submit(eval, ENDLESS, {"inarow": inarow})
        pid = searching_child(os.getpid())
        assert score("4453") == -2  # which doesn't wait for the search
        with multiprocessing.get_context("fork").Pool(1) as workers:  # nor does a fork in the middle of it
            assert workers.map(score, ["4453"]) == [-2]
        os.kill(pid, signal.SIGKILL)
        with pytest.raises(inarow.Error, match="signal 9") as failure:
            search.result()
    assert failure.value.code == "program_ended"
    assert score("4453") == -2


def test_a_child_that_dies_while_idle_is_replaced():
    score("4453")
    (child,) = _child._running
    os.kill(child._process.pid, signal.SIGKILL)
    os.waitid(os.P_PID, child._process.pid, os.WEXITED | os.WNOWAIT)
    assert score("4453") == -2


def test_ctrl_c_stops_the_search_and_the_package_goes_on():
    handle = "import signal; signal.signal(2, signal.default_int_handler)\n"  # even in a background job
    with python(f"{handle}try: {ENDLESS}\nexcept KeyboardInterrupt: print(inarow.solve('4453').score); input()") as p:
        pid = searching_child(p.pid)
        os.killpg(p.pid, signal.SIGINT)
        wait_for(lambda: status(pid)[0] == "gone")
        assert p.communicate("\n") == ("-2\n", "")


@pytest.mark.parametrize("call", [ENDLESS, "inarow.rate('expert:depth=42')"])
def test_a_killed_python_leaves_nothing(call, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with python(call) as p:
        searching_child(p.pid)
        programs = children(p.pid)
        p.kill()
        wait_for(lambda: all(map(has_ended, programs)))


def test_a_fork_does_not_keep_its_parents_child_alive():
    with python(f"inarow.solve('4')\nif os.fork() == 0: sys.stdin.read(); os._exit(0)\n{ENDLESS}") as p:
        pid = searching_child(p.pid)
        p.kill()
        wait_for(lambda: has_ended(pid))


def test_an_ordinary_exit_is_silent_and_leaves_nothing():
    with python("inarow.solve('4'); print(flush=True); input()") as p:
        p.stdout.readline()
        (pid,) = children(p.pid)
        assert p.communicate("\n") == ("", "")
        assert status(pid)[0] == "gone"


def test_settings_reach_the_program():
    inarow.configure(threads=1, table_mb=2)
    assert score("4453") == -2
    (child,) = _child._running
    assert child._process.args[-2:] == ["--threads=1", "--table-mb=2"]
    inarow.configure(table_mb=10**9)
    with pytest.raises(inarow.BadInput, match="can't be had"):
        score("4453")


def test_a_missing_program(monkeypatch):
    monkeypatch.setattr(_child, "PROGRAM", Path("nothing-here"))
    with pytest.raises(inarow.Error, match="nothing-here") as failure:
        score("4453")
    assert failure.value.code == "cannot_start"
