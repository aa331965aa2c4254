"""Exact values."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np

from ._errors import BadInput
from ._input import Game, PositionLike, Positions, one, some
from ._pool import ask

Scores: TypeAlias = "np.ma.MaskedArray[Any, np.dtype[np.int16]]"

NO_SCORE = -1000


@dataclass(frozen=True)
class Value:
    """The worth of a position to the side to move, or of a move to the side that makes it."""

    outcome: Literal["win", "draw", "loss"]
    plies: int | None
    """Both sides' moves, up to and including the winning one. None for a draw, or if only outcomes were asked for."""
    score: int | None
    """Pascal Pons's: 0 is a draw, and a quicker win is larger. None in Simpei, or if only outcomes were asked for."""


@dataclass(frozen=True)
class Solution(Value):
    """The value of a position, and of each of its moves."""

    pos: str
    """The position, in canonical notation."""
    moves: dict[str, Value] = field(repr=False, hash=False)
    """Each legal move's value, best first."""
    best: tuple[str, ...]
    """The moves that keep the position's value."""


def value_of(value: dict[str, Any]) -> Value:
    return Value(value["outcome"], value.get("plies"), value.get("score"))


def solution_of(analysis: dict[str, Any]) -> Solution:
    value = value_of(analysis["value"])
    moves = {move["move"]: value_of(move["value"]) for move in analysis["moves"]}
    best = tuple(move for move, worth in moves.items() if worth == value)
    return Solution(value.outcome, value.plies, value.score, analysis["pos"], moves, best)


def solve(position: PositionLike, *, game: Game = None, weak: bool = False) -> Solution:
    """Returns the exact value of one position, and of each of its moves.

    It never estimates, so early on a large board it may not finish. Ctrl-C stops it.

    Args:
        position: A text such as "4453", a board, or an observation.
        game: An id such as "simpei" or "connect5-9x6", or Kaggle's configuration.
        weak: Find only who wins, and not how soon, which is quicker.
    """
    analysis, _ = ask("solve", one(position, game), weak=weak)
    return solution_of(analysis)


def scores(positions: Positions, *, game: Game = None, weak: bool = False, mask_finished: bool = False) -> Scores:
    """Returns the exact score of each column, for the side to move, masked where a column is full.

    Boards of shape (n, rows, columns) give (n, columns), and one position gives (columns,).
    Every position is checked before any is solved.

    Args:
        positions: Boards, texts or observations, or one of them.
        game: An id such as "connect5-9x6", or Kaggle's configuration. Without it, the boards' shape says.
        weak: Give 1 for a win, 0 for a draw and -1 for a loss, which is quicker.
        mask_finished: Mask a finished game, instead of raising `game_over`.
    """
    return _solve_all(positions, game, all=True, weak=weak, mask_finished=mask_finished)


def values(positions: Positions, *, game: Game = None, weak: bool = False, mask_finished: bool = False) -> Scores:
    """Returns the best of each position's `scores`, in shape (n,), for a fraction of the work.

    With `weak`, it takes Simpei too.
    """
    return _solve_all(positions, game, weak=weak, mask_finished=mask_finished)


def _solve_all(positions: Positions, game: Game, **params: bool) -> Scores:
    batch = some(positions, game)
    try:
        answer, body = ask("scores", batch, **params)
    except BadInput as error:
        if error.code == "game_over" and error.move is None:
            error.args = (f"{error} (mask_finished=True masks such positions)",)
        raise
    table = np.frombuffer(body, "<i2").reshape(batch.count, *answer["shape"])
    return masked(table if batch.many else table[0])


def masked(table: Any) -> Scores:
    result: Scores = np.ma.MaskedArray(table, table == NO_SCORE, fill_value=NO_SCORE)
    return result
