"""The program's refusals, as exceptions."""

from typing import Any


class Error(Exception):
    """A failure, with one of inarow's stable codes."""

    def __init__(
        self,
        message: str,
        *,
        code: str = "internal",
        move: int | None = None,
        index: int | None = None,
        params: dict[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        """Such as "column_full"."""
        self.move = move
        """The number of the offending move, from 1."""
        self.index = index
        """The place in a batch, from 0, of the first position at fault."""
        self.params = params or {}
        """The facts in the message."""


class BadInput(Error, ValueError):
    """A position, a move or an argument was refused."""


def error_of(reply: dict[str, Any]) -> Error:
    """Returns the exception for a reply that holds a problem."""
    problem = reply["problem"]
    kind = BadInput if problem["status"] < 500 else Error
    return kind(
        problem["detail"],
        code=problem["code"],
        move=problem.get("move"),
        index=reply.get("index"),
        params=problem.get("params"),
    )
