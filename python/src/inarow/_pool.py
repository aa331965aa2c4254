"""The children that answer questions.

A call has a child to itself, so that an interruption is simply that child's end, and no
background thread is needed. Idle children keep their tables for later calls.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from ._child import Child
from ._errors import BadInput, error_of
from ._input import Batch

# Each child has a table and may use every core, so further threads wait their turn.
MOST_CHILDREN = 8


class Pool:
    def __init__(self, flags: list[str]) -> None:
        self.flags = flags
        self._turns = threading.Semaphore(MOST_CHILDREN)
        self._idle: list[Child] = []

    def ask(self, request: dict[str, Any], body: bytes) -> tuple[dict[str, Any], bytearray]:
        with self._turns:
            child = self._take_idle() or Child(self.flags)
            try:
                answer = child.ask(request, body)
            except BaseException:
                child.close()
                raise
            self._idle.append(child)
            if self is not _pool:
                self.close()
            return answer

    def close(self) -> None:
        while child := self._take_idle():
            child.close()

    def _take_idle(self) -> Child | None:
        while True:
            try:
                child = self._idle.pop()
            except IndexError:
                return None
            if child.is_alive():
                return child
            child.close()


_pool = Pool([])


def ask(question: str, batch: Batch, **params: object) -> tuple[Any, bytearray]:
    """Returns the answer to a question about some positions, and its body."""
    texts = {name: _text(value) for name, value in {"game": batch.game, **params}.items() if value is not None}
    request = {"ask": question, "params": texts, "shape": batch.shape, "count": batch.count}
    reply, body = _pool.ask(request, batch.body)
    if "problem" not in reply:
        return reply["answer"], body
    error = error_of(reply)
    if not batch.many:
        error.index = None
    elif error.index is not None:
        error.args = (f"position {error.index}: {error}",)
    raise error


@contextmanager
def command(*words: str, **flags: object) -> Iterator[Child]:
    """Runs a command on a child of its own. A flag of None is left out."""
    given = [f"--{name.replace('_', '-')}={_text(value)}" for name, value in flags.items() if value is not None]
    with closing(Child([words[0], *_pool.flags, *given, "--", *words[1:]])) as child:
        yield child


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def configure(*, threads: int | None = None, table_mb: int | None = None) -> None:
    """Sets up later calls, here and in processes forked from here.

    Args:
        threads: How many threads a call may use. The default is every core.
        table_mb: The size of the solver's table. The default is 64.
    """
    flags = []
    for name, value in {"threads": threads, "table_mb": table_mb}.items():
        if value is not None:
            if not str(value).isdecimal() or value < 1:
                raise BadInput(f"{name} must be a whole number from 1, not {value!r}", code="bad_parameter")
            flags.append(f"--{name.replace('_', '-')}={value}")
    _replace_pool(flags).close()


def close() -> None:
    """Ends the program, and so frees its memory. Calls under way finish, and a later one starts it again."""
    _replace_pool(_pool.flags).close()


def _replace_pool(flags: list[str]) -> Pool:
    global _pool
    old, _pool = _pool, Pool(flags)
    return old


if sys.platform != "win32":
    os.register_at_fork(after_in_child=lambda: _replace_pool(_pool.flags))
