"""Bots and hints. They get the view without secrets and the events that all have seen, no more."""

from random import Random
from typing import Any

from cloudcastle.game.protocol import Action, Events


class Bot:
    """Seats with the same kind of bot share one, and so share its memory."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.people: frozenset[int] = frozenset()  # the seats that no bot plays

    def see(self, events: Events) -> None:
        """Bots without a memory ignore what happens."""

    def choose(self, view: Any, options: tuple[Action, ...], whim: Random) -> Action:
        """Must leave the bot as it was: the window calls this on a copy in another process."""
        raise NotImplementedError
