"""What all skill tasks share."""

from enum import IntEnum
from typing import ClassVar, NamedTuple

from cloudcastle.game.protocol import Tasks
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Pose

FILM_HZ = 60


class Ease(IntEnum):
    """How kind a task is. Each task has one row of figures for each of these."""

    HARD = 0
    USUAL = 1
    GENTLE = 2
    GENTLER = 3
    GENTLEST = 4

    @classmethod
    def of(cls, tasks: Tasks, misses: int) -> "Ease":
        if tasks is Tasks.GENTLE_SKILL:
            return cls(min(cls.GENTLE + misses, cls.GENTLEST))
        return cls.HARD if tasks is Tasks.HARD_SKILL else cls.USUAL


class Frame(NamedTuple):
    ms: float  # since the task began
    pose: Pose  # of the treasure
    hand: float = 0.0  # the aim or the tilt
    caught: frozenset[int] = frozenset()  # the stars that the wings have met
    way: int = 1  # that the wind blows, or is about to: -1 is left
    done: float = 0.0  # the share of its time for which the fireball has been balanced


class Attempt(NamedTuple):
    won: bool
    film: tuple[Frame, ...] = ()  # FILM_HZ times a second
    knocks_s: tuple[float, ...] = ()


class Skill:
    task: ClassVar[Task]
    reach: ClassVar[int] = 0  # how far the hand goes to either side of the middle

    def __init__(self, ease: Ease) -> None:
        self.ease = ease

    def waiting(self, ms: float, hand: float) -> Frame:
        """Before the try has begun."""
        raise NotImplementedError

    def attempt(self, tried: TrySkill) -> Attempt:
        raise NotImplementedError

    def played(self, late_ms: int) -> TrySkill:
        """The try of a player who knows what to do, and does it this much too late."""
        raise NotImplementedError

    def example(self, won: bool) -> Attempt:
        """A real try that ends as the dice have decided."""
        delays = range(0, 1000, 10) if won else range(600, 3000, 50)
        attempts = (self.attempt(self.played(late_ms)) for late_ms in delays)
        return next((one for one in attempts if one.won == won), Attempt(won))

    def within_reach(self, hand: float) -> int:
        return round(max(-self.reach, min(self.reach, hand)))
