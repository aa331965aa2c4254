import functools
import threading
from dataclasses import replace

import numpy as np
import pytest

import inarow
from inarow import _child

rate = functools.partial(inarow.rate, games=6, seed=1, judge=0)


@pytest.fixture(autouse=True)
def no_command_is_left():
    yield
    inarow.close()
    assert not _child._running


def leftmost(board):
    assert (board.shape, board.dtype, threading.current_thread()) == ((6, 7), np.int8, threading.main_thread())
    assert board.sum() in (0, -1)  # the side to move is 1
    return np.argmax(board[0] == 0)


def test_every_style_shows_the_same_positions():
    seen = {"board": [], "kaggle": [], "pettingzoo": [], "position": []}

    def see(style, board):
        seen[style].append(board.tolist())
        return leftmost(board.astype(np.int8))

    def kaggle(observation, configuration):
        assert (configuration.inarow, type(observation.board), type(observation["board"][0])) == (4, list, int)
        marks = np.reshape(observation.board, (configuration.rows, configuration["columns"]))
        assert (observation.mark, observation.step) == (1 + np.count_nonzero(marks) % 2, np.count_nonzero(marks))
        return see("kaggle", np.select([marks == observation.mark, marks != 0], [1, -1]))

    def pettingzoo(observation):
        planes, mask = observation["observation"], observation["action_mask"]
        assert (planes.shape, planes.dtype, mask.dtype) == ((6, 7, 2), np.int8, np.int8)
        assert (mask == 1 - planes[0].sum(axis=1)).all()
        return see("pettingzoo", planes[..., 0] - planes[..., 1])

    reports = [
        rate(lambda board, unused=None: see("board", board)),
        rate(kaggle),
        rate(pettingzoo, style="pettingzoo"),
        rate(lambda p: str(see("position", p.board) + 1), style="position"),
    ]
    assert len(seen["board"]) >= 18
    assert all(boards == seen["board"] for boards in seen.values())
    assert len({report.rating for report in reports}) == 1


def test_the_report(tmp_path):
    report = rate(leftmost, games=12, judge=3, name="<left>")
    assert report.games == report.wins + report.draws + report.losses == 12
    assert report.low < report.rating == report.data["rating"] < report.high
    assert str(report).startswith(f"<left>: {report.rating} ({report.low} to {report.high})")
    assert report.mistakes
    for mistake in report.mistakes:
        solution = inarow.solve(mistake.pos)
        assert (solution.moves[mistake.move], solution.best) == (mistake.value, mistake.best)
    assert "&lt;left&gt;" in report._repr_html_()
    report.save(tmp_path / "report.html")
    assert "<svg" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_warnings_are_in_the_report_and_are_not_printed(capfd):
    report = rate("perfect", game="simpei", games=30)
    assert "top of the ladder" in str(report)
    assert capfd.readouterr() == ("", "")


def test_a_clean_sweep_is_shown_as_a_bound():
    report = rate("easy", games=2)
    assert str(replace(report, rating=5, low=5, high=None)).startswith("easy: at least 5,")
    assert str(replace(report, rating=5, low=None, high=5)).startswith("easy: at most 5,")


def test_levels_and_agents():
    assert rate("easy").player == rate(inarow.agent("easy")).player == "easy"


def test_simpei():
    assert rate(lambda p: p.legal[0].lower(), game="simpei", games=4).games == 4
    assert rate(inarow.agent("rung-1", game="simpei"), games=2).data["game"] == "simpei"


def test_the_functions_exception_passes_through():
    with pytest.raises(ZeroDivisionError):
        rate(lambda board: 1 // 0)


@pytest.mark.parametrize(
    ("player", "options", "code", "words"),
    [
        (lambda board: 7, {}, "no_such_column", "returned 7 in the position .*from 0 to 6"),
        (lambda board: None, {}, "bad_notation", "returned None"),
        (lambda board: "4\n4", {}, "bad_notation", "returned"),
        (lambda p: 0, {"game": "simpei"}, "bad_notation", "a text"),
        (leftmost, {"games": 0}, "bad_parameter", "games"),
        (leftmost, {"style": "gym"}, "bad_parameter", "pettingzoo"),
        ("--help", {}, "unknown_level", "--help"),
        (None, {}, "bad_parameter", "a function or a level"),
    ],
)
def test_refusals(player, options, code, words):
    with pytest.raises(inarow.BadInput, match=words) as refusal:
        rate(player, **options)
    assert refusal.value.code == code
