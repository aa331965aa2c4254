import numpy as np
import pytest

import inarow


def test_the_labels_are_those_of_the_boards():
    data = inarow.sample(30, plies=(24, 28), balance=True, immediate_wins=False, split="train")
    assert (len(data), data.boards.shape) == (30, (30, 6, 7))
    assert data.scores.tolist() == inarow.scores(data.boards).tolist()
    assert (data.outcomes == np.sign(data.scores.max(axis=1))).all()
    assert np.bincount(data.outcomes + 1).tolist() == [10, 10, 10]
    assert {len(pos) for pos in data.positions} == {24, 25, 26, 27, 28}
    assert all(inarow.solve(pos).plies != 1 for pos in data.positions)


def test_shards_and_seeds():
    whole = inarow.sample(10, plies=26, seed=2).positions
    parts = [inarow.sample(10, plies=26, seed=2, shard=(i, 2)).positions for i in (1, 2)]
    assert sorted(parts[0] + parts[1]) == sorted(whole)
    assert inarow.sample(10, plies=26, seed=3).positions != whole


def test_simpei():
    data = inarow.sample(5, game="simpei")
    assert (data.boards.shape, data.scores.shape) == ((5, 25), (5, 0))
    assert data.outcomes.tolist() == inarow.values(data.positions, game="simpei", weak=True).tolist()


def test_too_many():
    with pytest.raises(inarow.BadInput) as refusal:
        inarow.sample(1000, plies=1)
    assert refusal.value.code == "too_few_positions"
