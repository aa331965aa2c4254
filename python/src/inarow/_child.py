"""One run of `inarow pipe`, and its protocol.

The program stops when its input ends, so it can't outlive this process unless another holds
the pipe. A forked process therefore lets go of its copies at once.
"""

import atexit
import errno
import io
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast

from ._errors import Error, error_of

PROTOCOL = 1
PROGRAM = Path(__file__).parent / "bin" / ("inarow.exe" if sys.platform == "win32" else "inarow")

_running: set["Child"] = set()
_starting = threading.RLock()  # keeps a fork from copying pipes that aren't yet in _running


class Child:
    """The program, for one thread at a time. After any exception but a refusal, close it."""

    def __init__(self, arguments: Sequence[str]) -> None:
        with _starting:
            self._process = _start([str(PROGRAM), "pipe", *arguments])
            self._input = cast(io.FileIO, self._process.stdin)
            self._output = io.BufferedReader(cast(io.FileIO, self._process.stdout), 1 << 16)
            _running.add(self)
        try:
            if (protocol := self._read_line().get("protocol")) != PROTOCOL:
                raise Error(f"{PROGRAM} speaks protocol {protocol}, and not {PROTOCOL}", code="cannot_start")
        except BaseException:
            self.close()
            raise

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, Any], body: bytes) -> tuple[dict[str, Any], bytearray]:
        """Returns the reply to a request, and the reply's body."""
        # The program reads a whole request before it writes, so neither pipe can block the other.
        self.write(json.dumps({**request, "bytes": len(body)}).encode() + b"\n")
        self.write(body)
        reply = self._read_line()
        answer = bytearray(reply.get("bytes", 0))
        if self._output.readinto(answer) < len(answer):
            raise self._ended()
        return reply, answer

    def lines(self) -> Iterator[dict[str, Any]]:
        """Yields what a command prints, and raises its error."""
        while "answer" not in (line := self._read_line()):
            if "problem" in line:
                raise error_of(line)
            yield line

    def write(self, data: bytes) -> None:
        rest = memoryview(data)
        try:
            while rest:
                rest = rest[self._input.write(rest) :]
        except OSError as error:
            # After a broken pipe, the next read finds the program's last words or its end.
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
                raise

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._let_go()

    def _let_go(self) -> None:
        # These take no lock, which a thread lost in a fork could be holding.
        self._input.close()
        self._output.raw.close()
        _running.discard(self)

    def _read_line(self) -> dict[str, Any]:
        line = self._output.readline()
        if not line.endswith(b"\n"):
            raise self._ended()
        return cast(dict[str, Any], json.loads(line))

    def _ended(self) -> Error:
        status = self._process.wait()
        how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
        return Error(f"the inarow program {how} before it answered. The next call starts another", code="program_ended")


def _start(command: list[str]) -> "subprocess.Popen[bytes]":
    # Away from the terminal, Ctrl-C reaches only Python, which ends the one call that it interrupts.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, start_new_session=True, creationflags=flags)
    except OSError as error:
        raise Error(f"can't start {PROGRAM}: {error.strerror}", code="cannot_start") from error


def _disown_all() -> None:
    global _starting
    _starting = threading.RLock()
    for child in list(_running):
        child._process.returncode = 0  # so that nothing here kills it or waits for it
        child._let_go()


@atexit.register
def _end_all() -> None:
    for child in list(_running):
        child._process.kill()
        child._process.wait()


if sys.platform != "win32":
    os.register_at_fork(
        before=lambda: _starting.acquire(), after_in_parent=lambda: _starting.release(), after_in_child=_disown_all
    )
