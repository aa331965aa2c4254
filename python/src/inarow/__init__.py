"""Exact values, opponents and ratings for Four in a Row (Connect Four) and Simpei.

>>> import inarow
>>> inarow.solve("4453").score
-2

Columns count from 0 in arrays and actions, and from 1 in strings of moves.
"""

from importlib.metadata import version as _version

from ._agent import Agent, agent
from ._errors import BadInput, Error
from ._pool import close, configure
from ._position import Position, boards, position
from ._rate import Mistake, Report, rate
from ._sample import Sample, sample
from ._solve import Solution, Value, scores, solve, values

__version__ = _version("inarow")

__all__ = [
    "Agent",
    "BadInput",
    "Error",
    "Mistake",
    "Position",
    "Report",
    "Sample",
    "Solution",
    "Value",
    "agent",
    "boards",
    "close",
    "configure",
    "position",
    "rate",
    "sample",
    "scores",
    "solve",
    "values",
]
