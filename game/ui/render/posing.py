"""Turns and scales pictures.

Doing it smoothly is slow, so in real time a frame does only so much of it. Past that, a moving
picture borrows a pose that is nearly right, or gets a rough one. A pose that stays wanted,
as when the picture rests, is made smooth.
"""

import math
import time
from collections import deque
from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface, Vector2, transform

from cloudcastle.game.ui.render.cache import Posed, Shelf
from cloudcastle.game.ui.render.studio import Studio

_SMOOTH_PIXELS_A_FRAME = 40_000
_NEARLY_PX = 2.0  # how far a borrowed pose may put the picture's corners from their place
_NEARLY_WHEN_LATE_PX = 5.0
_MOST_GROWTH = 1.2  # of a borrowed pose
_EARLY_S = 0.0025  # of a frame: a quick computer may do more, if it will be done by then
_FADING = 0.95
_SCALING_EFFORT = 0.3  # beside turning
_PATIENCE_FRAMES = 3
_MOST_PUT_OFF = 8192  # more than a screen shows, or none would be seen to stay wanted
_ROUGH_BYTES = 3_000_000  # few, as memory that is used again is quicker than fresh
_RECENT = 16  # poses of one picture; a castle has several clouds that look alike


class Stance(NamedTuple):
    degrees: float
    scale: float
    squash: float


class _Made(NamedTuple):
    stance: Stance
    key: Hashable


class _Figure(NamedTuple):
    inked: Rect
    recent: deque[_Made]


class Poser:
    def __init__(self, shelf: Shelf, studio: Studio) -> None:
        self._shelf, self._studio = shelf, studio
        self._rough = Shelf(_ROUGH_BYTES)
        self._figures: WeakKeyDictionary[Surface, _Figure] = WeakKeyDictionary()
        self._put_off: dict[Hashable, int] = {}  # and how often, the oldest first
        self._pixels_left = 0
        self._spent_s, self._pixels_done = 0.0, 1.0  # of late, and so how quick this computer is

    def begin_frame(self) -> None:
        self._pixels_left = _SMOOTH_PIXELS_A_FRAME

    def close(self) -> None:
        self._shelf.clear()
        self._rough.clear()

    def pose(self, key: Hashable, original: Surface, stance: Stance) -> Posed:
        """Only a smooth pose goes on the shelf that it was given."""
        figure = self._figure(original)
        pixels = _effort(figure.inked, stance)
        times_put_off = self._put_off.pop(key, 0)
        if self._can_afford(pixels, times_put_off):
            began = time.perf_counter()
            posed = self._shelf.put(key, _posed(original, figure.inked, stance, smooth=True))
            self._spent_s = _FADING * self._spent_s + time.perf_counter() - began
            self._pixels_done = _FADING * self._pixels_done + pixels + 1
            self._pixels_left -= pixels
        else:
            self._put_off[key] = times_put_off + 1
            if len(self._put_off) > _MOST_PUT_OFF:
                del self._put_off[next(iter(self._put_off))]
            self._studio.rough = True
            if borrowed := self._borrowed(figure, stance):
                return borrowed
            posed = self._rough.put(key, _posed(original, figure.inked, stance, smooth=False))
        figure.recent.appendleft(_Made(stance, key))
        return posed

    def _can_afford(self, pixels: int, times_put_off: int) -> bool:
        if self._studio.is_within(_EARLY_S - pixels * self._spent_s / self._pixels_done):
            return True
        if times_put_off >= _PATIENCE_FRAMES:
            return self._pixels_left > 0
        return self._pixels_left >= pixels and self._studio.has_spare_time()

    def _figure(self, original: Surface) -> _Figure:
        if original not in self._figures:
            inked = original.get_bounding_rect().inflate(4, 4).clip(original.get_rect())
            self._figures[original] = _Figure(inked, deque(maxlen=_RECENT))
        return self._figures[original]

    def _borrowed(self, figure: _Figure, stance: Stance) -> Posed | None:
        """A pose at nearly this angle, brought to this size. Scaling is the quick part."""
        px_a_degree = math.radians(math.hypot(*figure.inked.size) / 2 * stance.scale)
        least_px = _NEARLY_PX if self._studio.has_spare_time() else _NEARLY_WHEN_LATE_PX
        nearest = None
        for made in figure.recent:
            degrees, scale, squash = made.stance
            off_px = abs(math.remainder(degrees - stance.degrees, 360)) * px_a_degree
            will_do = squash == stance.squash and stance.scale < scale * _MOST_GROWTH
            if will_do and off_px < least_px:
                least_px, nearest = off_px, made
        posed: Posed | None = nearest and (
            self._shelf.get(nearest.key) or self._rough.get(nearest.key)
        )
        if not (nearest and posed):
            return None
        growth = stance.scale / nearest.stance.scale
        if abs(growth - 1) * max(posed.surface.size) < _NEARLY_PX:
            return posed
        size = _size(posed.surface.get_rect(), growth, 1)
        return Posed(transform.scale(posed.surface, size), posed.shift_px * growth)


def _effort(part: Rect, stance: Stance) -> int:
    """In pixels turned. The empty corners of a slanting picture count too."""
    if not stance.degrees:
        return round(_SCALING_EFFORT * part.width * part.height * max(1, stance.scale**2))
    slant = abs(math.sin(math.radians(2 * stance.degrees))) / 2
    pixels = part.width * part.height + slant * (part.width**2 + part.height**2)
    return round(pixels * stance.scale**2)


def _posed(original: Surface, part: Rect, stance: Stance, smooth: bool) -> Posed:
    degrees, scale, squash = stance
    inked = original.subsurface(part)
    shift = (Vector2(part.topleft) + (Vector2(part.size) - original.size) / 2) * scale
    if degrees and smooth:
        return Posed(transform.rotozoom(inked, degrees, scale), shift.rotate(-degrees))
    if degrees:
        turned = transform.rotate(transform.scale(inked, _size(part, scale, 1)), degrees)
        return Posed(turned, shift.rotate(-degrees))
    resize = transform.smoothscale if smooth else transform.scale
    return Posed(resize(inked, _size(part, scale, squash)), Vector2(shift.x * squash, shift.y))


def _size(part: Rect, scale: float, squash: float) -> tuple[int, int]:
    return max(1, round(part.width * scale * squash)), max(1, round(part.height * scale))
