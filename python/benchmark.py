"""Times `inarow.scores` beside `inarow solve -a`, on the same positions.

    python benchmark.py [FILE…]

A FILE has a game at the start of each line. Without one, the positions come from seeded random
games. Both start a process, with an empty table, inside the timing. A figure goes by the
clock, and the one in brackets by processor time, which a busy machine disturbs less.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

import inarow
from inarow._child import PROGRAM

ROUNDS = 3


def random_positions(count: int, plies: range) -> list[str]:
    """Returns distinct unfinished games."""
    choice = random.Random(1).choice
    found: set[str] = set()
    while len(found) < count:
        games = [""] * count
        for _ in range(plies.stop - 1):
            tried = [game + choice([c for c in "1234567" if game.count(c) < 6]) for game in games]
            games = unfinished(tried)
            found.update(game for game in games if len(game) in plies)
    return random.Random(1).sample(sorted(found), count)


def unfinished(games: list[str]) -> list[str]:
    shown = subprocess.run(
        [PROGRAM, "move", "--level", "random"], input="\n".join(games), capture_output=True, text=True, check=False
    )
    return [line.split()[0] for line in shown.stdout.splitlines() if not line.startswith("error")]


@contextmanager
def timed(timings: list[tuple[float, float]]) -> Iterator[None]:
    """Notes the time on the clock, and that of the processor, in Python and the program together."""
    wall, processor = time.perf_counter(), sum(os.times()[:4])
    yield
    inarow.close()  # a child's time counts only once it has ended
    timings.append((time.perf_counter() - wall, sum(os.times()[:4]) - processor))


def compare(name: str, games: list[str]) -> None:
    boards = inarow.boards(games)
    inarow.close()
    timings: dict[str, list[tuple[float, float]]] = {"command": [], "boards": [], "texts": []}
    with tempfile.TemporaryDirectory() as folder:
        questions, answers = Path(folder, "questions"), Path(folder, "answers")
        questions.write_text("\n".join(games) + "\n")
        for _ in range(ROUNDS):
            with questions.open() as stdin, answers.open("w") as stdout, timed(timings["command"]):
                subprocess.run([PROGRAM, "solve", "-a"], stdin=stdin, stdout=stdout, check=True)
            wanted = np.loadtxt(answers, usecols=range(1, 8), ndmin=2)
            for form, positions in (("boards", boards), ("texts", games)):
                with timed(timings[form]):
                    scores = inarow.scores(positions)
                if not np.array_equal(scores.filled(), wanted):
                    sys.exit(f"{name}: the scores of the {form} differ")
    command, *others = (np.median(times, axis=0) for times in timings.values())
    shares = " | ".join("{:.0%} ({:.0%})".format(*command / other) for other in others)
    wall, processor = command / len(games) * 1e6
    print(f"| {name} | {len(games):,} | {wall:,.1f} ({processor:,.1f}) µs | {shares} |", flush=True)


def main() -> None:
    print("| Positions | Count | The command, each | Boards | Texts |")
    for file in map(Path, sys.argv[1:]):
        compare(file.name, [line.split()[0] for line in file.read_text().splitlines() if line.strip()])
    if len(sys.argv) == 1:
        compare("4 to 7 discs, in the book", random_positions(100_000, range(4, 8)))
        compare("28 to 40 discs: 20,000, five times over", random_positions(20_000, range(28, 41)) * 5)
        compare("12 to 20 discs", random_positions(1_000, range(12, 21)))


if __name__ == "__main__":
    main()
