"""The computer's levels, as opponents."""

import random
from dataclasses import dataclass, field

from ._errors import BadInput
from ._input import Batch, Game, PositionLike, game_id, one
from ._pool import ask


@dataclass(frozen=True, eq=False)
class Agent:
    """A level that plays. It can be pickled, and so sent to another process. `agent` makes one."""

    level: str
    game: Game = None
    depth: int | None = None
    movetime: int | None = None
    _seeds: random.Random | None = field(default=None, repr=False)

    def __call__(self, observation: PositionLike, configuration: Game = None) -> int:
        """Returns a column from 0, for an observation of Kaggle's or PettingZoo's, a board or a text."""
        move = self.move(observation, configuration)
        if not move.isdecimal():
            raise BadInput("this game has no columns: call the agent's move()", code="bad_parameter")
        return int(move) - 1

    def move(self, position: PositionLike, game: Game = None) -> str:
        """Returns a move in the game's notation."""
        batch = one(position, game or self.game)
        seed = self._seeds.getrandbits(64) if self._seeds else None
        reply, _ = ask(
            "/api/v1/{game}/move", batch, level=self.level, seed=seed, depth=self.depth, movetime=self.movetime
        )
        return str(reply["move"])


def agent(
    level: str, *, game: Game = None, seed: int | None = None, depth: int | None = None, movetime: int | None = None
) -> Agent:
    """Returns an opponent, for Kaggle's ConnectX, PettingZoo or a loop of your own.

    Args:
        level: "random", "easy", "hard", "expert", "perfect", or a rung such as "rung-6".
        game: An id, or Kaggle's configuration. Without it, each observation says.
        seed: Makes its series of games repeat. "expert" also needs a depth.
        depth: The plies that "expert" searches, in place of a third of a second.
        movetime: The milliseconds that it thinks for.
    """
    known, _ = ask("level", Batch(game_id(game)), level=level)
    return Agent(known, game, depth, movetime, None if seed is None else random.Random(int(seed)))
