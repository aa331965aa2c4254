"""The shapes are those that Kaggle's ConnectX and PettingZoo's connect_four_v3 document."""

import pickle

import numpy as np
import pytest

import inarow

# The second player must block in the last column.
KAGGLE = {"board": [0] * 21 + [0, 0, 0, 0, 0, 0, 1] + [2, 0, 0, 0, 0, 0, 1] * 2, "mark": 2, "step": 5}
CONFIGURATION = {"rows": 6, "columns": 7, "inarow": 4, "actTimeout": 2, "episodeSteps": 1000}


def test_kaggle():
    action = inarow.agent("hard")({**KAGGLE, "remainingOverageTime": 60}, CONFIGURATION)
    assert type(action) is int  # its schema refuses NumPy's
    assert action == 6


def test_pettingzoo():
    marks = np.reshape(KAGGLE["board"], (6, 7))
    observation = {"observation": np.stack([marks == 2, marks == 1], axis=2).astype(np.int8)}
    assert inarow.agent("hard")({**observation, "action_mask": np.ones(7, np.int8)}) == 6
    with pytest.raises(inarow.BadInput, match="not to move"):
        inarow.agent("hard")({**observation, "action_mask": np.zeros(7, np.int8)})


def play(agent, game=None):
    p = inarow.position(game=game)
    while p.legal:
        p = p.play(agent.move(p.pos))
    return p.pos


@pytest.mark.parametrize("game", ["connect4", "simpei"])
def test_a_seed_gives_one_series_of_different_games(game):
    agent = inarow.agent("rung-1", game=game, seed=1)
    copy = pickle.loads(pickle.dumps(agent))
    series = [play(agent, game) for _ in range(3)]
    assert series == [play(copy, game) for _ in range(3)]
    assert len(set(series)) == 3


def test_moves_count_from_1_and_actions_from_0():
    agent = inarow.agent("perfect")
    assert (agent.move("start"), agent("start"), agent(np.zeros((6, 7)))) == ("4", 3, 3)


def test_refusals():
    with pytest.raises(inarow.BadInput, match="easy, hard") as refusal:
        inarow.agent("grandmaster")
    assert refusal.value.code == "unknown_level"
    with pytest.raises(inarow.BadInput, match=r"move\(\)"):
        inarow.agent("1", game="simpei")("start")
