"""Turns what users hold into what the program reads. Only the program says whether that is a position."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput

PositionLike: TypeAlias = str | Mapping[str, Any] | ArrayLike
"""A text in any notation, an observation of Kaggle's or PettingZoo's, or a board."""
Positions: TypeAlias = PositionLike | Iterable[PositionLike]
Game: TypeAlias = str | Mapping[str, Any] | None
"""An id such as "simpei" or "connect5-9x6", or Kaggle's configuration. Without one, a board's shape says."""

DEFAULT_GAME = "connect4"
_FEWEST_CELLS = 16  # so long a row is a whole board


@dataclass(frozen=True)
class Batch:
    game: str
    count: int = 0
    body: bytes = b""
    shape: tuple[int, ...] | None = None
    """That of one board, or None if the body is texts."""
    many: bool = False
    """Whether the user gave a collection, and so expects one back."""


def game_id(game: Game) -> str:
    if game is None:
        return DEFAULT_GAME
    if isinstance(game, Mapping):
        return _sized(game.get("rows", 6), game.get("columns", 7), game.get("inarow", 4))
    return game


def _sized(rows: int, columns: int, line: int = 4) -> str:
    return DEFAULT_GAME if (rows, columns, line) == (6, 7, 4) else f"connect{line}-{columns}x{rows}"


def one(position: PositionLike, game: Game) -> Batch:
    batch = some(position, game)
    if batch.many:
        raise BadInput(f"one position is wanted, but this is a batch of {batch.count}", code="bad_parameter")
    return batch


def some(positions: Positions, game: Game) -> Batch:
    if isinstance(positions, str | Mapping):
        item = _unwrap(positions)
        return _texts([item], game, many=False) if isinstance(item, str) else _boards(item, game)
    if hasattr(positions, "__array__"):
        if (array := np.asarray(positions)).dtype.kind not in "OUT":
            return _boards(array, game)
        return some(array.tolist(), game)
    if isinstance(positions, bytes) or not isinstance(positions, Iterable):
        raise BadInput(f'a position is a text such as "4453", or a board, not {positions!r}', code="bad_notation")
    items = [item if type(item) is str else _unwrap(item) for item in positions]
    is_text = {issubclass(kind, str) for kind in set(map(type, items))}
    if len(is_text) > 1:
        index = next(i for i, item in enumerate(items) if not isinstance(item, str))
        raise BadInput(f"position {index}: {items[index]!r} is among texts", code="bad_notation", index=index)
    return _boards(items, game) if False in is_text else _texts(items, game, many=True)


def _unwrap(item: Any) -> Any:
    """Returns an observation as a text or a board, and anything else as it is."""
    if not isinstance(item, Mapping):
        return item
    if "action_mask" in item and "observation" in item:
        if not np.any(item["action_mask"]):  # the planes would be taken for the other side's
            raise BadInput("this observation is of a player who is not to move", code="not_your_turn")
        return item["observation"]
    try:
        return json.dumps(dict(item), default=lambda value: value.tolist())
    except (AttributeError, TypeError) as error:
        raise BadInput(f"this is not an observation: {error}", code="bad_notation") from None


def _texts(texts: list[str], game: Game, *, many: bool) -> Batch:
    return Batch(game_id(game), len(texts), "\0".join([*texts, ""]).encode(errors="replace"), many=many)


def _boards(boards: Any, game: Game) -> Batch:
    try:
        given = np.asarray(boards)
    except ValueError:
        raise _bad_grid("boards and their rows must all have one length") from None
    if given.dtype.kind not in "biuf" or given.ndim == 0:
        raise _bad_grid(f"a board is an array of numbers, not {boards!r:.60}")
    cells = _merge_planes(given)
    rank = 1 if cells.shape[-1] >= _FEWEST_CELLS else 2
    if not rank <= cells.ndim <= rank + 1:
        raise _bad_grid(
            f"an array of shape {given.shape} is neither a board nor a batch of them. "
            'Moves are a text with columns from 1, such as "4453"'
        )
    shape, many = cells.shape[-rank:], cells.ndim > rank
    game = _sized(*shape) if game is None and rank == 2 else game_id(game)
    return Batch(game, len(cells) if many else 1, _narrow(cells).tobytes(), shape, many)


def _merge_planes(array: NDArray[Any]) -> NDArray[Any]:
    """Makes one board of two planes, of which the first has the discs of the side to move."""
    if array.ndim == 4 and array.shape[1] == 2:
        array = np.moveaxis(array, 1, -1)
    if array.ndim < 3 or array.shape[-1] != 2:
        return array
    planes = _narrow(array)
    mine, theirs = planes[..., 0], planes[..., 1]
    if np.any(planes & ~1) or np.any(mine & theirs):
        raise _bad_grid("two planes hold only 0 and 1, and no cell is 1 in both")
    return mine - theirs


def _narrow(array: NDArray[Any]) -> NDArray[np.int8]:
    """Returns bytes, with a value that the program refuses in place of any that wouldn't survive."""
    if array.dtype == np.int8:
        return array
    with np.errstate(invalid="ignore"):
        narrow = array.astype(np.int8)
    narrow[narrow != array] = 127
    return narrow


def _bad_grid(message: str) -> BadInput:
    return BadInput(message, code="bad_grid")
