"""Solo stacking puzzles: their files, an attempt at one, and the proof that it can be done."""

from cloudcastle.game.puzzles.attempt import Attempt
from cloudcastle.game.puzzles.files import BUILT_IN, TRAIL, load_puzzle
from cloudcastle.game.puzzles.from_stack import puzzle_text
from cloudcastle.game.puzzles.model import (
    IDEAS,
    Goal,
    Placement,
    Puzzle,
    Reach,
    Shake,
    StackAll,
    Star,
    Tower,
)

__all__ = [
    "BUILT_IN",
    "IDEAS",
    "TRAIL",
    "Attempt",
    "Goal",
    "Placement",
    "Puzzle",
    "Reach",
    "Shake",
    "StackAll",
    "Star",
    "Tower",
    "load_puzzle",
    "puzzle_text",
]
