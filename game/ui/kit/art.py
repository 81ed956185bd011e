"""Rasterises pictures and text, and remembers the results within a budget.

A frame in a hurry leaves slow pictures to other threads, as the SVG loader runs outside Python's
lock. Such a frame is `behind`: it is not shown, and the next one tries again.
"""

import io
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files

import pygame

ASSETS = files("cloudcastle.assets")

_LEAST_BUDGET_BYTES = 48_000_000
_BUDGET_SCREENS = 5
_LEAST_FIT = 0.5  # of the size that a text was meant to have
_ALLOWANCE_S = 0.015  # that a frame in a hurry may spend on pictures
_MOST_FRAMES_BEHIND = 20  # then a frame waits, in case its pictures change or outgrow the budget
_QUICK_PX = 256  # a narrower picture is not worth handing over

_NEEDED_NOW = ThreadPoolExecutor(2)
_NEEDED_LATER = ThreadPoolExecutor(1)
_STAND_IN = pygame.Surface((1, 1), pygame.SRCALPHA)


def svg_text(picture: str) -> str:
    """A picture is the name of an asset, or SVG itself."""
    return picture if picture.startswith("<") else _asset_text(picture)


@cache
def _asset_text(name: str) -> str:
    folder = ASSETS if name.startswith("pieces/") else ASSETS / "art"
    return folder.joinpath(*f"{name}.svg".split("/")).read_text(encoding="utf-8")


@lru_cache(1024)
def natural_size(picture: str) -> tuple[float, float]:
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', svg_text(picture))
    assert box, f"{picture} has no viewBox"
    return float(box[1]), float(box[2])


def rasterised(picture: str, width_px: int) -> pygame.Surface:
    width, height = natural_size(picture)
    size = width_px, int(width_px * height / width) + 1
    return pygame.image.load_sized_svg(io.BytesIO(svg_text(picture).encode()), size)


@lru_cache(48)
def font(size_px: int) -> pygame.font.Font:
    face = pygame.font.Font(io.BytesIO(_font_bytes()), size_px)
    face.set_linesize(round(size_px * 1.25))
    return face


@lru_cache(512)
def fitted_size(words: str, size_px: int, wrap_px: int, lines: int | None) -> int:
    """The largest size up to `size_px` that breaks no word and needs no more than `lines`."""
    least_px = max(1, round(size_px * _LEAST_FIT))
    for trial_px in range(size_px, least_px, -1):
        face = font(trial_px)
        if face.size(words)[0] <= wrap_px:
            return trial_px
        if lines != 1 and all(face.size(word)[0] <= wrap_px for word in words.split(" ")):
            height = face.render(words, False, "black", None, wrap_px).height
            if lines is None or height <= face.size(words)[1] + (lines - 0.5) * face.get_linesize():
                return trial_px
    return least_px


@cache
def _font_bytes() -> bytes:
    return (ASSETS / "fonts" / "Andika-Bold.ttf").read_bytes()


class _NotReady(Exception):
    pass


class _Shelf:
    """Keeps the surfaces that were used last."""

    def __init__(self, budget_bytes: int) -> None:
        self._room = budget_bytes
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._room -= 4 * surface.width * surface.height
        while self._room < 0 and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._room += 4 * oldest.width * oldest.height
        return surface


class Art:
    def __init__(self, screen_px: tuple[int, int]) -> None:
        budget = max(_LEAST_BUDGET_BYTES, _BUDGET_SCREENS * 4 * screen_px[0] * screen_px[1])
        # Apart, so that a tumble's many angles cannot push out what is slow to make.
        self._originals = _Shelf(budget)
        self._posed = _Shelf(budget // 2)
        self._orders: dict[tuple[str, int], Future[pygame.Surface]] = {}
        self._deadline: float | None = None
        self._missed = 0  # pictures, in this frame
        self._painted_one = False
        self._frames_behind = 0

    @property
    def behind(self) -> bool:
        return self._frames_behind > 0

    @property
    def incomplete(self) -> bool:
        """Whether the frame being drawn lacks a picture."""
        return self._missed > 0

    @contextmanager
    def frame(self, hurried: bool) -> Iterator[None]:
        if hurried and self._frames_behind < _MOST_FRAMES_BEHIND:
            self._deadline = time.perf_counter() + _ALLOWANCE_S
        try:
            for order in [order for order, work in self._orders.items() if work.done()]:
                self.picture(*order)
            yield
        finally:
            self._frames_behind = self._frames_behind + 1 if self._missed else 0
            self._deadline, self._missed, self._painted_one = None, 0, False

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if self._deadline is not None and key not in self._originals:
            if self._painted_one and time.perf_counter() > self._deadline:
                return self._stand_in()
            self._painted_one = True
        return self._or_stand_in(self._originals, key, make)

    def passing(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For what is quick to make and soon replaced."""
        return self._or_stand_in(self._posed, key, make)

    def prepare(self, picture: str, width_px: int) -> None:
        order = picture, width_px
        if self._deadline is None:
            self.picture(*order)
        elif order not in self._orders and (*order, False) not in self._originals:
            self._orders[order] = _NEEDED_LATER.submit(rasterised, *order)

    def picture(self, picture: str, width_px: int, flip: bool = False) -> pygame.Surface:
        """Only for the `make` of `kept` or `passing`, which it breaks off if it is not ready."""

        def rasterise() -> pygame.Surface:
            if flip:
                return pygame.transform.flip(self.picture(picture, width_px), True, False)
            return self._rasterised_in_time(picture, width_px).convert_alpha()

        return self._originals.get((picture, width_px, flip), rasterise)

    def plain(self, picture: str, width_px: int, flip: bool) -> pygame.Surface:
        try:
            return self.picture(picture, width_px, flip)
        except _NotReady:
            return self._stand_in()

    def posed(
        self, picture: str, width_px: int, flip: bool, degrees: float, scale: float, squash: float
    ) -> pygame.Surface:
        if degrees == 0 and scale == squash == 1:
            return self.plain(picture, width_px, flip)

        def transform() -> pygame.Surface:
            original = self.picture(picture, width_px, flip)
            if degrees:
                return pygame.transform.rotozoom(original, degrees, scale)
            size = round(original.width * scale * squash), round(original.height * scale)
            return pygame.transform.smoothscale(original, (max(1, size[0]), max(1, size[1])))

        return self.passing((picture, width_px, flip, degrees, scale, squash), transform)

    def text(
        self, words: str, size_px: int, colour: str, wrap_px: int, centred: bool = True
    ) -> pygame.Surface:
        def render() -> pygame.Surface:
            face = font(size_px)
            face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
            wrap = wrap_px if face.size(words)[0] > wrap_px else 0
            whole = face.render(words, True, colour, None, wrap).convert_alpha()
            inked = whole.get_bounding_rect()
            return whole.subsurface(inked.x, 0, inked.width, whole.height)

        return self._originals.get((words, size_px, colour, wrap_px, centred), render)

    def _stand_in(self) -> pygame.Surface:
        self._missed += 1
        return _STAND_IN

    def _or_stand_in(
        self, shelf: _Shelf, key: Hashable, make: Callable[[], pygame.Surface]
    ) -> pygame.Surface:
        def make_whole() -> pygame.Surface:
            missed = self._missed
            surface = make()
            if self._missed > missed:
                raise _NotReady
            return surface

        try:
            return shelf.get(key, make_whole)
        except _NotReady:
            return self._stand_in()

    def _rasterised_in_time(self, picture: str, width_px: int) -> pygame.Surface:
        order = picture, width_px
        left_s = None if self._deadline is None else self._deadline - time.perf_counter()
        work = self._orders.pop(order, None)
        if work is None or work.cancel():
            if left_s is None or (left_s > 0 and width_px < _QUICK_PX):
                return rasterised(*order)
            work = _NEEDED_NOW.submit(rasterised, *order)
        try:
            return work.result(left_s)
        except TimeoutError:
            self._orders[order] = work
            raise _NotReady from None
