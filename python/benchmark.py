"""Times `inarow.scores` beside `inarow solve -a`, on the same positions.

    python benchmark.py [FILE…]

A FILE has a game at the start of each line. Without one, the positions come from seeded random
games. Both start a process, with an empty table, inside the timing.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import inarow
from inarow._child import PROGRAM

ROUNDS = 5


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


def compare(name: str, games: list[str], rounds: int = ROUNDS) -> None:
    boards = inarow.boards(games)
    seconds: dict[str, list[float]] = {"command": [], "boards": [], "texts": []}
    with tempfile.TemporaryDirectory() as folder:
        questions, answers = Path(folder, "questions"), Path(folder, "answers")
        questions.write_text("\n".join(games) + "\n")
        for _ in range(rounds):
            with questions.open() as stdin, answers.open("w") as stdout:
                began = time.perf_counter()
                subprocess.run([PROGRAM, "solve", "-a"], stdin=stdin, stdout=stdout, check=True)
                seconds["command"].append(time.perf_counter() - began)
            for form, positions in (("boards", boards), ("texts", games)):
                inarow.close()
                began = time.perf_counter()
                scores = inarow.scores(positions)
                seconds[form].append(time.perf_counter() - began)
        if not np.array_equal(scores.filled(), np.loadtxt(answers, usecols=range(1, 8), ndmin=2)):
            sys.exit(f"{name}: the scores differ")
    command, *others = (statistics.median(times) for times in seconds.values())
    shares = " | ".join(f"{command / other:.0%}" for other in others)
    print(f"| {name} | {len(games):,} | {command / len(games) * 1e6:,.1f} µs | {shares} |", flush=True)


def main() -> None:
    print("| Positions | Count | The command, each | Boards | Texts |")
    for file in map(Path, sys.argv[1:]):
        compare(file.name, [line.split()[0] for line in file.read_text().splitlines() if line.strip()])
    if len(sys.argv) == 1:
        compare("4 to 7 discs, in the book", random_positions(100_000, range(4, 8)))
        compare("28 to 40 discs", random_positions(20_000, range(28, 41)) * 5)
        compare("12 to 20 discs", random_positions(1_000, range(12, 21)))


if __name__ == "__main__":
    main()
