"""Ratings, and the mistakes behind them."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ._agent import Agent
from ._errors import BadInput
from ._input import Game
from ._pool import command
from ._position import Position, position
from ._solve import Value, value_of
from ._styles import Player, Style, player_of

CLIENT = "client"  # the player for which `inarow pipe` asks this process


@dataclass(frozen=True)
class Mistake:
    """A move that threw away a win or a draw."""

    pos: str
    """The position before the move."""
    move: str
    best: tuple[str, ...]
    value: Value
    best_value: Value
    phase: str
    reason: str
    """The coach's code, such as "double_threat"."""
    text: str
    """The coach's explanation, in which columns count from 1."""
    times: int


@dataclass(frozen=True)
class Report:
    """A rating on the ladder's scale. A notebook draws the whole report."""

    player: str
    rating: int
    low: int | None
    high: int | None
    """With `low`, the 95% interval. A clean sweep leaves one end open, and `rating` is then the other."""
    nearest: str
    """The level to train against."""
    games: int
    wins: int
    draws: int
    losses: int
    warnings: tuple[str, ...]
    mistakes: tuple[Mistake, ...] = field(repr=False)
    """Each distinct one, plainest first."""
    data: dict[str, Any] = field(repr=False, compare=False)
    """All that `inarow rate --json` gives."""
    html: str = field(repr=False, compare=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the report as one self-contained web page."""
        Path(path).write_text(self.html, encoding="utf-8")

    def __str__(self) -> str:
        figure = f"{self.rating} ({self.low} to {self.high})"
        if self.low is None or self.high is None:
            figure = f"{'at most' if self.low is None else 'at least'} {self.rating}"
        summary = f"{self.player}: {figure}, nearest to {self.nearest}, from {self.games} games"
        return "\n".join([summary, *self.warnings])

    def _repr_html_(self) -> str:
        return self.html


def rate(
    player: Callable[..., Any] | str,
    *,
    game: Game = None,
    games: int | None = None,
    seed: int | None = None,
    style: Style | None = None,
    judge: int | Literal["all"] | None = None,
    name: str | None = None,
) -> Report:
    """Plays a function against the ladder, and returns its rating and its mistakes.

    The function is called on this thread, with no clock. It returns a column from 0, or a move
    as a text. Its exceptions pass through, and an illegal move raises `BadInput`.

    Args:
        player: A function, or a level such as "expert:depth=4".
        game: An id, or Kaggle's configuration.
        games: How many games to play. The default is 100.
        seed: Makes the opponents' moves repeat.
        style: What the function takes. "board" is an array as `boards` gives it, "kaggle" an
            observation and a configuration, "pettingzoo" an observation, and "position" a
            `Position`. The default is "kaggle" for a function that needs two arguments and
            "board" for any other, or "position" in Simpei.
        judge: How many of the games to search for mistakes.
        name: What the report calls the player.
    """
    start = position(game=game or (player.game if isinstance(player, Agent) else None))
    if callable(player):
        word, choose = CLIENT, player_of(player, style, start)
        name = name or _name_of(player)
    elif isinstance(player, str) and player != CLIENT:
        word = player
    else:
        raise BadInput(f"a player is a function or a level, not {player!r}", code="bad_parameter")

    with tempfile.TemporaryDirectory(prefix="inarow-") as folder:
        page = Path(folder, "report.html")
        flags = {"game": start.game, "games": games, "seed": seed, "judge": judge, "name": name}
        with command("rate", word, json=True, html=page, **flags) as child:
            for line in child.lines():
                if "ask" in line:
                    move = _legal_move(choose, position(line["pos"], game=start.game))
                    child.write(move.encode() + b"\n")
                else:
                    data = line
        return _report_of(data, page.read_text(encoding="utf-8"))


def _name_of(function: Callable[..., Any]) -> str:
    return function.level if isinstance(function, Agent) else getattr(function, "__name__", type(function).__name__)


def _legal_move(choose: Player, p: Position) -> str:
    # A forfeit would pass off a bug, such as columns from 1, as a low rating.
    move = choose(p)
    try:
        return p.play(move).last or ""
    except BadInput as error:
        error.args = (f"the player returned {move!r} in the position {p.pos!r}: {error}",)
        raise error from None


def _report_of(data: dict[str, Any], html: str) -> Report:
    mistakes = tuple(
        Mistake(
            **{key: m[key] for key in ("pos", "move", "phase", "reason", "text", "times")},
            best=tuple(m["best"]),
            value=value_of(m["value"]),
            best_value=value_of(m["best_value"]),
        )
        for m in data["mistakes"]["positions"]
    )
    return Report(
        **{key: data[key] for key in ("player", "rating", "low", "high", "nearest")},
        **{key: data[key] for key in ("games", "wins", "draws", "losses")},
        warnings=tuple(warning["text"] for warning in data["warnings"]),
        mistakes=mistakes,
        data=data,
        html=html,
    )
