"""Tasks in which a motion repeats until one press ends it."""

from collections.abc import Iterable
from typing import ClassVar

from cloudcastle.game.referee.tasks.skill import FILM_HZ, Attempt, Ease, Frame, Skill
from cloudcastle.game.rules.unicorn.moves import TrySkill
from cloudcastle.physics.model import Pose

TICK_MS = 10  # presses are read this coarsely, so that every one of them can be tested

# By ease. A quarter of all normal errors of 200 ms are within the first, half within the second.
SLACK_MS = (65, 135, 555, 955, 1295)


def tick(ms: int, period_ms: int) -> int:
    return (ms + TICK_MS // 2) // TICK_MS * TICK_MS % period_ms


def lateness_ms(ms: float, best_ms: int, period_ms: int) -> float:
    """From the nearest best moment; negative if that is yet to come."""
    return (ms - best_ms + period_ms // 2) % period_ms - period_ms // 2


def filmed(path: Iterable[Pose], start_ms: float, hand: float = 0.0) -> tuple[Frame, ...]:
    return tuple(Frame(start_ms + 1000 * n / FILM_HZ, pose, hand) for n, pose in enumerate(path))


class Timed(Skill):
    period_ms: ClassVar[int]
    best_ms: ClassVar[int]

    def __init__(self, ease: Ease) -> None:
        super().__init__(ease)
        self.slack_ms = SLACK_MS[ease]

    def lateness_ms(self, ms: float) -> float:
        return lateness_ms(ms, self.best_ms, self.period_ms)

    def glows(self, ms: int) -> bool:
        return abs(self.lateness_ms(tick(ms, self.period_ms))) <= self.slack_ms

    def pose(self, ms: float) -> Pose:
        raise NotImplementedError

    def waiting(self, ms: float, hand: float) -> Frame:
        return Frame(ms, self.pose(ms))

    def attempt(self, tried: TrySkill) -> Attempt:
        return self._attempt(tick(tried.pressed_ms or 0, self.period_ms))

    def played(self, late_ms: int) -> TrySkill:
        return TrySkill(self.task, (self.best_ms + late_ms) % self.period_ms)

    def _attempt(self, ms: int) -> Attempt:
        raise NotImplementedError
