"""Animations are generators that yield once a frame. All are timed by the clock."""

import math
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from typing import TypeVar

from pygame import Vector2
from pygame.typing import Point

Script = Iterator[None]
Result = TypeVar("Result")

HURRY = 4.0


def awaited(job: Future[Result]) -> Generator[None, None, Result]:
    """Lets frames go by until a background job has its result."""
    while not job.done():
        yield
    return job.result()


def ease(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def hump(share: float) -> float:
    """Up to 1 and back."""
    return 4 * share * (1 - share)


def arc(start: Point, end: Point, share: float, height: float) -> Vector2:
    return Vector2(start).lerp(end, ease(share)) - (0, height * hump(share))


def approach(value: float, goal: float, dt: float, rate: float, close: float) -> float:
    """Eases towards a goal that may move, and arrives."""
    return goal if abs(goal - value) <= close else goal + (value - goal) * math.exp(-rate * dt)


def wave(time_s: float, period_s: float = 1.2) -> float:
    """From 0 to 1 and back, in few enough steps that its frames are drawn once and kept."""
    return round(6 - 6 * math.cos(math.tau * time_s / period_s)) / 12


class Timeline:
    """Plays scripts one after another."""

    def __init__(self) -> None:
        self._scripts: deque[Script] = deque()
        self._dt = 0.0
        self._speed = 1.0
        self.pace = 1.0  # the parents' setting

    @property
    def playing(self) -> bool:
        return bool(self._scripts)

    @property
    def is_hurried(self) -> bool:
        return self._speed == HURRY

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def hurry(self) -> None:
        self._speed = HURRY

    def update(self, dt: float) -> None:
        self._dt = dt
        while self._scripts:
            try:
                return next(self._scripts[0])
            except StopIteration:
                self._scripts.popleft()
        self._speed = 1.0

    def over(self, seconds: float, hurried: bool = True) -> Iterator[float]:
        """The share done at each frame, ending on 1. The caller yields after each."""
        elapsed = 0.0
        while (
            elapsed := elapsed + self._dt * (self._speed * self.pace if hurried else 1)
        ) < seconds:
            yield elapsed / seconds
        yield 1.0

    def wait(self, seconds: float, hurried: bool = True) -> Script:
        for _ in self.over(seconds, hurried):
            yield
