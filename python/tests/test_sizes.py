import numpy as np
import pytest

import inarow


def test_a_shape_an_id_and_a_configuration_name_the_same_game():
    wanted = inarow.scores("123", game="connect4-5x4").tolist()
    board = inarow.boards("123", game="connect4-5x4")
    assert (board.shape, len(wanted)) == ((4, 5), 5)
    assert inarow.scores(board[None]).tolist() == [wanted]
    observation = {"board": (-board % 3).ravel().tolist(), "mark": 2}
    assert inarow.scores(observation, game={"rows": 4, "columns": 5, "inarow": 4}).tolist() == wanted
    assert inarow.solve(board).score == max(wanted)


def test_the_length_of_a_line_counts():
    assert inarow.solve(np.zeros((4, 4))).outcome == "draw"
    assert inarow.solve(np.zeros((4, 4)), game="connect3-4x4").outcome == "win"


def test_a_sample():
    data = inarow.sample(10, game={"rows": 4, "columns": 5}, plies=(8, 12))
    assert (data.game, data.boards.shape) == ("connect4-5x4", (10, 4, 5))
    assert data.scores.tolist() == inarow.scores(data.boards).tolist()


@pytest.mark.parametrize("line", [3, 4, 5])
def test_the_largest_board(line):
    configuration, moves = {"rows": 10, "columns": 9, "inarow": line}, "91" * (line - 1)
    board = inarow.boards(moves, game=configuration)
    assert inarow.agent("hard")({"board": (board % 3).ravel().tolist(), "mark": 1}, configuration) == 8
    assert inarow.values([board], game=configuration).tolist() == [(90 + 1 - len(moves)) // 2]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: inarow.scores(np.zeros((1, 6, 10))), "bad_size"),
        (lambda: inarow.solve("4", game={"inarow": 6}), "bad_size"),
        (lambda: inarow.solve(np.zeros((6, 7)), game="connect4-6x7"), "bad_grid"),
        (lambda: inarow.rate("easy", game="connect4-5x4"), "bad_parameter"),
    ],
)
def test_refusals(call, code):
    with pytest.raises(inarow.BadInput) as refusal:
        call()
    assert refusal.value.code == code
