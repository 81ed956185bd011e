"""Keeps slow pictures from holding up frames.

A screen that has just opened is shown at once, and fills in: other threads make what it lacks,
as the SVG loader and shapely run outside Python's lock. Once it is whole, a frame waits for its
first few new pictures, so that one which replaces another does not blink.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, partial, wraps
from typing import Generic, TypeVar, TypeVarTuple

from pygame import Surface

from cloudcastle.game.ui.render import lull
from cloudcastle.game.workers import usable_cores

Made = TypeVar("Made")
Arguments = TypeVarTuple("Arguments")

NOTHING = '<svg width="1" height="1" viewBox="0 0 1 1"></svg>'

_ALLOWANCE_S = 0.001  # of a frame that is filling in, after which it takes no more new pictures
_PATIENCE_S = 0.002  # of any other, after which its further new pictures come late
_SPARE_S = 0.0045  # from its beginning, after which a frame paints no more of a new screen
_LONGEST_FILLING_S = 2.0  # in case its pictures keep changing, or outgrow their shelf

# One core is left to the window. A lower priority would not do: on a busy computer, a thread that
# is put aside while it holds Python's lock stops every other.
_PAINTERS = ThreadPoolExecutor(max(1, min(3, usable_cores() - 1)))
_AT_WORK: ContextVar["Studio | None"] = ContextVar("studio", default=None)


class Studio:
    """Outside real time, as in a picture file, it makes everything on the spot."""

    def __init__(self) -> None:
        self.real_time = False
        self.missing = False  # whether this frame, or else the last, lacks a picture
        self.rough = False  # whether it has a rough one
        self.opening = False  # whether a part of the screen is new in it
        self._orders: dict[Hashable, Future[Surface]] = {}
        self._wishes: dict[Hashable, Callable[[], Surface]] = {}
        self._parts: set[Hashable] = set()
        self._last_parts: set[Hashable] = set()
        self._filling_until = 0.0
        self._deadline: float | None = None
        self._began = self._waited_s = 0.0

    @property
    def filling(self) -> bool:
        return self.real_time and time.perf_counter() < self._filling_until

    @property
    def unfinished(self) -> bool:
        return self.missing or self.rough

    def fill_in(self) -> None:
        """What is drawn from here on is new to the screen, and may come a few frames late."""
        self._filling_until = time.perf_counter() + _LONGEST_FILLING_S

    def note(self, part: Hashable) -> None:
        self._parts.add(part)
        if part not in self._last_parts:
            self.opening = self.real_time
            self.fill_in()

    def is_passing(self, look: Hashable) -> bool:
        """Whether something looked otherwise in the last frame, so that it may be drawn roughly."""
        self._parts.add(look)
        passing = self.real_time and look not in self._last_parts
        self.rough |= passing
        return passing

    @contextmanager
    def frame(self, real_time: bool, began: float) -> Iterator[None]:
        self.real_time, self.missing, self._deadline = real_time, False, None
        self._waited_s, self._parts, self._last_parts = 0.0, set(), self._parts
        self._began, self.rough, self.opening = began, False, False
        before = _AT_WORK.set(self)
        try:
            yield
        finally:
            _AT_WORK.reset(before)
            self.real_time = False
            if not self.missing:
                self._filling_until = 0.0
                if real_time:
                    self._begin_a_wish()

    def order(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """For a later frame. As on any other thread, `make` must touch no shared surface."""
        if key not in self._orders:
            self._wishes[key] = make

    def finished(self) -> list[tuple[Hashable, Surface]]:
        done = [key for key, work in self._orders.items() if work.done()]
        return [(key, self._orders.pop(key).result()) for key in done]

    def fetch(
        self, key: Hashable, make: Callable[[], Surface], may_be_late: bool = False
    ) -> Surface | None:
        self._wishes.pop(key, None)
        work = self._orders.pop(key, None)
        if not (self.filling or (may_be_late and self.real_time)):
            return self.wait_for(_finisher(work, make))
        work = work or lull.submit(_PAINTERS, make)
        if work.done() and self._has_time():
            return work.result()
        self._orders[key], self.missing = work, True
        return None

    def puts_off(self) -> bool:
        """Whether something that is quick to make must wait all the same."""
        overdue = self.filling and not self._has_time()
        self.missing |= overdue
        return overdue

    def has_spare_time(self) -> bool:
        return self.is_within(_SPARE_S)

    def is_within(self, seconds: float) -> bool:
        """Of the frame's beginning. Outside real time there is never a hurry."""
        return not self.real_time or time.perf_counter() - self._began < seconds

    def wait_for(self, make: Callable[[], Made]) -> Made:
        began = time.perf_counter()
        made = make()
        self._waited_s += time.perf_counter() - began
        if self._waited_s > _PATIENCE_S:
            self.fill_in()
        return made

    def close(self) -> None:
        for work in self._orders.values():
            work.cancel()
        self._orders.clear()
        self._wishes.clear()

    def _begin_a_wish(self) -> None:
        """One at a time, so that what is needed now never has a queue before it."""
        if self._wishes and not self._orders:
            key = next(iter(self._wishes))
            self._orders[key] = lull.submit(_PAINTERS, self._wishes.pop(key))

    def _has_time(self) -> bool:
        """A picture that has come must still be turned and scaled, which is done in the frame."""
        now = time.perf_counter()
        self._deadline = self._deadline or now + _ALLOWANCE_S
        return now <= self._deadline


def _finisher(work: Future[Made] | None, make: Callable[[], Made]) -> Callable[[], Made]:
    """Work that has not begun is taken over, rather than waited for."""
    if work is None or work.cancel():
        return make
    return lambda: lull.wait(work).result()


def showing(part: Hashable) -> None:
    """Names a part of the screen before it is drawn. If it is new, it fills in."""
    if studio := _AT_WORK.get():
        studio.note(part)


class _Commission(Generic[Made]):
    made: Made | None = None
    work: Future[Made] | None = None


def slow(
    most_kept: int, meanwhile: Made
) -> Callable[[Callable[[*Arguments], Made]], Callable[[*Arguments], Made]]:
    """An `lru_cache` that does not hold up a screen that is filling in.

    Such a screen gets `meanwhile` for a while, so drawing code must not keep the result.
    """

    def decorate(make: Callable[[*Arguments], Made]) -> Callable[[*Arguments], Made]:
        @lru_cache(most_kept)
        def commission_for(*_: object) -> _Commission[Made]:
            return _Commission()

        @wraps(make)
        def cached(*arguments: *Arguments) -> Made:
            commission = commission_for(*arguments)
            if commission.made is not None:
                return commission.made

            studio, carry_out = _AT_WORK.get(), partial(make, *arguments)
            if studio and studio.filling:
                commission.work = commission.work or lull.submit(_PAINTERS, carry_out)
                if not commission.work.done():
                    studio.missing = True
                    return meanwhile
            work, commission.work = commission.work, None
            finish = _finisher(work, carry_out)
            commission.made = studio.wait_for(finish) if studio else finish()
            return commission.made

        return cached

    return decorate


def worked_out(make: Callable[[], Made]) -> Callable[[], Made | None]:
    """`slow` for one result, which is None meanwhile."""
    nothing_yet: Made | None = None
    return slow(1, nothing_yet)(make)
