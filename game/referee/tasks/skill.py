"""What all skill tasks share: a motion that repeats, and one press."""

from typing import ClassVar, NamedTuple

from cloudcastle.physics.model import Pose

TICK_MS = 10  # presses are read this coarsely, so that every one of them can be tested
PATH_HZ = 60

# Half of all normal errors of 200 ms are within the first, and a quarter within the second.
_SLACK_MS, _HARD_SLACK_MS = 135, 65


class Attempt(NamedTuple):
    won: bool
    path: tuple[Pose, ...] = ()  # of whatever was let go, PATH_HZ times a second
    knocks_s: tuple[float, ...] = ()


class Skill:
    period_ms: ClassVar[int]
    best_ms: ClassVar[int]

    def __init__(self, hard: bool) -> None:
        self.hard = hard
        self.slack_ms = _HARD_SLACK_MS if hard else _SLACK_MS

    def lateness_ms(self, ms: float) -> float:
        """From the nearest best moment; negative if that is yet to come."""
        half = self.period_ms // 2
        return (ms - self.best_ms + half) % self.period_ms - half

    def glows(self, ms: int) -> bool:
        return abs(self.lateness_ms(self._tick(ms))) <= self.slack_ms

    def pose(self, ms: float) -> Pose:
        """Where the treasure is while nobody presses."""
        raise NotImplementedError

    def attempt(self, pressed_ms: int) -> Attempt:
        return self._attempt(self._tick(pressed_ms))

    def _attempt(self, ms: int) -> Attempt:
        """A catch, unless a task says otherwise."""
        return Attempt(self.glows(ms))

    def _tick(self, ms: int) -> int:
        return (ms + TICK_MS // 2) // TICK_MS * TICK_MS % self.period_ms
