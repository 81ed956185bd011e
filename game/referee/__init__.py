"""Turns a physical action into a result that can be logged."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cloudcastle.game.protocol import Action, Seat


class Ruling(NamedTuple):
    action: Action  # with its result
    show: Any = None  # the very steps that led to it, for the screen


Referee = Callable[[Any, Seat, Action, bool], Ruling]  # the flag: whether anyone will see `show`
