"""The ways in which a user's function may want to be shown a position."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np

from ._agent import Agent
from ._errors import BadInput
from ._position import Position

Style: TypeAlias = Literal["board", "kaggle", "pettingzoo", "position"]
Player: TypeAlias = Callable[[Position], Any]

# ConnectX's defaults, for agents that budget their time. Nothing here enforces them.
_KAGGLE_LIMITS = {"episodeSteps": 1000, "actTimeout": 2, "runTimeout": 1200, "timeout": 2, "agentTimeout": 60}


class Struct(dict[str, Any]):
    """A dictionary whose keys are also attributes, as Kaggle's are."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def _kaggle(p: Position) -> tuple[Struct, Struct]:
    rows, columns = p.board.shape
    marks = np.array([0, p.turn, 3 - p.turn])[p.board]
    step = int(np.count_nonzero(p.board))
    return (
        Struct(board=marks.ravel().tolist(), mark=p.turn, step=step, remainingOverageTime=60),
        Struct(rows=rows, columns=columns, inarow=p.line, **_KAGGLE_LIMITS),
    )


def _pettingzoo(p: Position) -> tuple[dict[str, Any]]:
    planes = np.stack([p.board == 1, p.board == -1], axis=-1).astype(np.int8)
    mask = np.zeros(p.board.shape[1], np.int8)
    mask[[int(move) - 1 for move in p.legal]] = 1
    return ({"observation": planes, "action_mask": mask},)


_ARGUMENTS: dict[str, Callable[[Position], tuple[Any, ...]]] = {
    "board": lambda p: (p.board.copy(),),
    "kaggle": _kaggle,
    "pettingzoo": _pettingzoo,
    "position": lambda p: (p,),
}


def player_of(function: Callable[..., Any], style: Style | None, start: Position) -> Player:
    """Returns a function that shows each position to the user's, in its style."""
    if isinstance(function, Agent):
        return lambda p: function.move(p.pos, p.game)
    has_columns = start.board.ndim == 2
    if style is None:
        style = "position" if not has_columns else "board" if _takes(function, 1) else "kaggle"
    choices = list(_ARGUMENTS) if has_columns else ["position"]
    if style not in choices:
        raise BadInput(f"the styles for {start.game} are {', '.join(choices)}, not {style!r}", code="bad_parameter")
    arguments = _ARGUMENTS[style]
    count = 2 if _takes(function, 2) else 1  # Kaggle lets an agent do without the configuration
    return lambda p: function(*arguments(p)[:count])


def _takes(function: Callable[..., Any], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # a compiled function, with no signature
        return count == 1
    return True
