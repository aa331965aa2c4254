import pickle
import random
import subprocess

import numpy as np
import pytest

import inarow

EMPTY = [-2, -1, 0, 1, 0, -1, -2]
BOARD = np.array([[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]])  # after 4453


def random_games(count, game=None, plies=range(18, 32)):
    rng, found = random.Random(1), []
    while len(found) < count:
        p = inarow.position(game=game)
        for _ in range(rng.choice(plies)):
            p = p.play(rng.choice(p.legal)) if p.legal else p
        found += [p.pos] * bool(p.legal)
    return found


def from_the_command(games, *flags):
    printed = subprocess.run(["inarow", "solve", *flags, *games], capture_output=True, text=True, check=True).stdout
    return [[int(word) for word in line.split()[1:]] for line in printed.splitlines()]


def test_solve():
    assert inarow.solve("4453").score == -2
    solution = inarow.solve("4 4 5 5")
    assert (solution.pos, solution.outcome, solution.plies, solution.best) == ("4455", "win", 3, ("3", "6"))
    assert solution.moves["3"] == inarow.Value("win", 3, 18)
    assert inarow.solve("4455", weak=True).score is None


def test_simpei():
    solution = inarow.solve("L I", game="simpei")
    assert (solution.outcome, solution.plies, solution.score) == ("win", 11, None)
    assert inarow.values(["start", "L I"], game="simpei", weak=True).tolist() == [-1, 1]
    p = inarow.position("L", game="simpei").play("i")
    assert (p.pos, p.last, p.board.shape, sorted(p.board[p.board != 0])) == ("L I", "I", (25,), [-1, 1])


@pytest.mark.parametrize("weak", [False, True])
def test_batches_agree_with_the_command(weak):
    games, flags = random_games(40), ["-w"] * weak
    wanted = from_the_command(games, "-a", *flags)
    for positions in (games, iter(games), np.array(games), np.array(games, object), inarow.boards(games)):
        scores = inarow.scores(positions, weak=weak)
        assert scores.filled().tolist() == wanted
    assert scores.mask.any()
    assert (scores.mask == (inarow.boards(games)[:, 0] != 0)).all()
    assert inarow.values(games, weak=weak).tolist() == [row[0] for row in from_the_command(games, *flags)]


def test_every_form_of_a_board_is_the_same_position():
    for moves in ("4453", "44536"):
        mine = inarow.boards(moves)
        signed = mine * (-1) ** len(moves)
        marks = signed % 3
        planes = np.stack([mine == 1, mine == -1], axis=-1)
        kaggle = {"board": marks.ravel().tolist(), "mark": 1 + len(moves) % 2}
        zoo = {"observation": planes.astype(np.int8), "action_mask": np.ones(7, np.int8)}
        wanted = inarow.scores(moves).tolist()
        forms = [mine, signed, marks, marks.tolist(), marks.ravel(), signed.astype(np.float32), planes, kaggle, zoo]
        forms += [np.asfortranarray(marks), marks.astype(">u4"), {**kaggle, "board": marks.ravel()}]
        for form in forms:
            assert inarow.scores(form).tolist() == wanted
            assert inarow.scores([form, form]).tolist() == [wanted, wanted]
            assert inarow.solve(form).score == max(wanted)
        assert inarow.scores(np.moveaxis(planes, -1, 0)[None]).tolist() == [wanted]
    assert (inarow.boards("4453") % 3 == BOARD).all()


def test_shapes():
    assert inarow.scores(np.zeros((3, 6, 7))).tolist() == [EMPTY] * 3
    assert inarow.scores(np.zeros((0, 6, 7))).shape == inarow.scores([]).shape == (0, 7)
    assert inarow.scores(np.zeros((3, 6, 7))).mask.shape == (3, 7)
    assert inarow.values("start") == 1
    assert inarow.boards([]).shape == (0, 6, 7)


def test_a_batch_larger_than_a_pipe():
    assert (inarow.scores(np.zeros((30_000, 6, 7), np.int8)) == EMPTY).all()


def test_finished_games_are_masked_on_request():
    assert inarow.scores(["1212121", "start"], mask_finished=True).tolist() == [[None] * 7, EMPTY]
    assert inarow.values(["1212121", "start"], mask_finished=True).tolist() == [None, 1]
    assert inarow.values("1212121", mask_finished=True).mask


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        (lambda: inarow.solve("1111111"), "column_full", "move 7: column 1 is full"),
        (lambda: inarow.solve("1212121"), "game_over", "the first player won"),
        (lambda: inarow.scores(["4", "1212121"]), "game_over", "position 1: .*mask_finished"),
        (lambda: inarow.solve("4", game="chess"), "unknown_game", "chess"),
        (lambda: inarow.solve(4453), "bad_notation", "a text such as"),
        (lambda: inarow.solve([4, 4, 5, 3]), "bad_grid", "Moves are a text"),
        (lambda: inarow.solve("4\0"), "bad_notation", "NUL"),
        (lambda: inarow.solve("4" * 70_000), "too_long", "64"),
        (lambda: inarow.solve(["4", "5"]), "bad_parameter", "a batch of 2"),
        (lambda: inarow.solve(BOARD[::-1]), "floating_disc", "above"),
        (lambda: inarow.solve(BOARD > 0), "disc_counts", "4"),
        (lambda: inarow.solve({"board": BOARD.ravel(), "mark": 2}), "disc_counts", "mark"),
        (lambda: inarow.solve(BOARD.T, game="connect4"), "bad_grid", r"\[6 7\]"),
        (lambda: inarow.solve(BOARD, game="simpei"), "bad_grid", "text"),
        (lambda: inarow.scores([BOARD, BOARD + 256]), "bad_grid", "position 1: .*cells are"),
        (lambda: inarow.scores([BOARD * 1.25]), "bad_grid", "cells are"),
        (lambda: inarow.scores([BOARD * np.nan]), "bad_grid", "cells are"),
        (lambda: inarow.scores([np.where(BOARD == 1, -1, BOARD)]), "bad_grid", "cells are"),
        (lambda: inarow.scores([BOARD, BOARD[1:]]), "bad_grid", "one length"),
        (lambda: inarow.scores(np.ones((1, 6, 7, 2))), "bad_grid", "both"),
        (lambda: inarow.scores(["4", np.nan]), "bad_notation", "position 1: nan"),
        (lambda: inarow.scores(["L"], game="simpei"), "bad_parameter", "solve"),
        (lambda: inarow.position("111111").play(0), "column_full", "counted from 0"),
        (lambda: inarow.position().play(7), "no_such_column", "0 to 6"),
        (lambda: inarow.configure(threads=0), "bad_parameter", "threads"),
    ],
)
def test_refusals(call, code, words):
    with pytest.raises(inarow.BadInput, match=words) as refusal:
        call()
    assert refusal.value.code == code
    assert inarow.solve("4453").score == -2


def test_an_error_keeps_its_facts_between_processes():
    with pytest.raises(ValueError, match="position 2") as refusal:
        inarow.scores(["4", "44", "1111111", "8"])
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.index, error.move, error.params) == ("column_full", 2, 7, {"column": "1"})
    assert str(error) == str(refusal.value)
