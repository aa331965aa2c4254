"""Positions and their boards, as the program's rules give them."""

import operator
from dataclasses import dataclass, field
from typing import Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._errors import BadInput
from ._input import Batch, Game, PositionLike, Positions, one, some
from ._pool import ask


@dataclass(frozen=True)
class Position:
    """A game so far."""

    game: str
    pos: str
    """The game in canonical notation, which any function here takes."""
    turn: Literal[1, 2]
    result: Literal["ongoing", "first", "second", "draw"]
    legal: tuple[str, ...]
    last: str | None = field(repr=False)
    """The last move, if `pos` has any."""
    board: NDArray[np.int8] = field(repr=False, compare=False)
    """As `boards` gives it."""
    line: int = field(repr=False)
    """The number of discs in a winning line, or 0 in Simpei."""

    def play(self, move: str | SupportsIndex) -> "Position":
        """Returns the position after a move, which is a text or a column from 0."""
        return _position(one(self.pos, self.game), move if isinstance(move, str) else self._move_in(move))

    def _move_in(self, action: SupportsIndex) -> str:
        try:
            column = operator.index(action)
        except TypeError:
            column = None
        if column is None or self.board.ndim == 1:
            wanted = "a text" if self.board.ndim == 1 else "a whole number or a text"
            raise BadInput(f"a move is {wanted}, not {action!r}", code="bad_notation")
        columns = self.board.shape[1]
        if not 0 <= column < columns:
            raise BadInput(f"an action is a column from 0 to {columns - 1}, not {column}", code="no_such_column")
        if self.legal and str(column + 1) not in self.legal:  # the program's message would count from 1
            raise BadInput(f"column {column}, counted from 0, is full", code="column_full")
        return str(column + 1)


def position(position: PositionLike = "start", *, game: Game = None) -> Position:
    """Reads a position, and says whose turn it is, what is legal, and whether the game is over."""
    return _position(one(position, game), None)


def _position(batch: Batch, move: str | None) -> Position:
    state, body = ask("state", batch, move=move)
    board = np.frombuffer(body, np.int8).reshape(state["shape"])
    facts = {key: state.get(key) for key in ("game", "pos", "turn", "result", "last", "line")}
    return Position(**facts, legal=tuple(state["legal"]), board=board)


def boards(positions: Positions, *, game: Game = None) -> NDArray[np.int8]:
    """Returns boards of shape (n, rows, columns), or one of shape (rows, columns), with the top row first.

    A disc of the side to move is 1, the opponent's is -1, and an empty cell is 0. A board of
    Simpei is its 25 points, row by row from the top left.
    """
    batch = some(positions, game)
    answer, body = ask("boards", batch)
    shape = (batch.count, *answer["shape"]) if batch.many else answer["shape"]
    return np.frombuffer(body, np.int8).reshape(shape)
