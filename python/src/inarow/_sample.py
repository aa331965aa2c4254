"""Training sets."""

from array import array
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ._input import Game
from ._pool import command
from ._position import boards, position
from ._solve import NO_SCORE, Scores, masked

_OUTCOMES = {"win": 1, "draw": 0, "loss": -1}


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    """Distinct positions and their exact values, in random order."""

    game: str
    positions: list[str]
    boards: NDArray[np.int8]
    """As `inarow.boards` gives them."""
    outcomes: NDArray[np.int8]
    """1 if the side to move wins, 0 for a draw, and -1 if it loses."""
    scores: Scores
    """As `inarow.scores` gives them. Simpei has no columns, and `solve` gives its moves' values at once."""

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        return f"<Sample of {len(self):,} positions of {self.game}: positions, boards, outcomes, scores>"


def sample(
    count: int,
    *,
    game: Game = None,
    plies: int | tuple[int, int] | None = None,
    balance: bool = False,
    immediate_wins: bool = True,
    split: Literal["train", "test"] | None = None,
    shard: tuple[int, int] | None = None,
    seed: int | None = None,
) -> Sample:
    """Returns positions from plausible games, of which no two are mirror images.

    Args:
        count: How many.
        game: An id, or Kaggle's configuration.
        plies: The number of moves played, or the least and the most.
        balance: Give each ply and each outcome an equal share.
        immediate_wins: Whether to keep positions with a win on the move.
        split: Take from one part alone. No position is in both, whatever the seed.
        shard: (I, N) gives the Ith of N disjoint parts of the `count`, from 1.
        seed: The default is 1.
    """
    start = position(game=game)
    columns = start.board.shape[1] if start.board.ndim == 2 else 0
    flags = {
        "game": start.game,
        "count": count,
        "plies": _joined("-", plies),
        "balance": balance,
        "no_immediate_wins": not immediate_wins,
        "split": split,
        "shard": _joined("/", shard),
        "seed": seed,
    }
    positions, outcomes, scores = [], array("b"), array("h")
    with command("sample", format="jsonl", **flags) as child:
        for analysis in child.lines():
            positions.append(analysis["pos"])
            outcomes.append(_OUTCOMES[analysis["value"]["outcome"]])
            found = {move["move"]: move["value"].get("score") for move in analysis["moves"]}
            scores.extend(found.get(str(column + 1), NO_SCORE) for column in range(columns))
    table = masked(np.array(scores, np.int16).reshape(len(positions), columns))
    return Sample(start.game, positions, boards(positions, game=start.game), np.array(outcomes, np.int8), table)


def _joined(separator: str, numbers: object) -> object:
    return separator.join(map(str, numbers)) if isinstance(numbers, tuple | list) else numbers
