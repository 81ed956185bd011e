"""Rasterises pictures and text, and remembers the results within a budget."""

import io
import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from importlib.resources import files

import numpy as np
import pygame
from pygame import Surface, Vector2

from cloudcastle.game.ui.render.cache import Posed, Sheet, Shelf
from cloudcastle.game.ui.render.fonts import Setting, lettered
from cloudcastle.game.ui.render.posing import Poser, Stance
from cloudcastle.game.ui.render.studio import NOTHING, Studio

ASSETS = files("cloudcastle.assets")

_LEAST_BUDGET_BYTES = 40_000_000
_BUDGET_SCREENS = 5
_WIDTHS_KEPT = 1024
_BLANK = Surface((1, 1), pygame.SRCALPHA)


def svg_text(picture: str) -> str:
    """A picture is the name of an asset, or SVG itself."""
    return picture if picture.startswith("<") else _asset_text(picture)


@cache
def _asset_text(name: str) -> str:
    folder = ASSETS if name.startswith("pieces/") else ASSETS / "art"
    return folder.joinpath(*f"{name}.svg".split("/")).read_text(encoding="utf-8")


def reading_assets() -> Iterator[None]:
    """A folder at each step, ahead of need."""
    for folder in (*(ASSETS / "art").iterdir(), ASSETS / "pieces"):
        for file in folder.iterdir() if folder.is_dir() else ():
            if file.name.endswith(".svg"):
                _asset_text(f"{folder.name}/{file.name.removesuffix('.svg')}")
        yield


@lru_cache(1024)
def natural_size(picture: str) -> tuple[float, float]:
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', svg_text(picture))
    assert box, f"{picture} has no viewBox"
    return float(box[1]), float(box[2])


def rasterised(picture: str, width_px: int) -> Surface:
    width, height = natural_size(picture)
    size = width_px, int(width_px * height / width) + 1
    loaded = pygame.image.load_sized_svg(io.BytesIO(svg_text(picture).encode()), size)
    # The screen's order of colours. `convert_alpha` would hold Python's lock while it copied.
    rgba = np.asarray(loaded.get_view("0")).reshape(-1, 4)
    rgba[:, 0], rgba[:, 2] = rgba[:, 2], rgba[:, 0].copy()
    return pygame.image.frombuffer(rgba.data, loaded.size, "BGRA")


class Art:
    """A picture that comes late is blank until it has come."""

    def __init__(self, screen_px: tuple[int, int]) -> None:
        budget = max(_LEAST_BUDGET_BYTES, _BUDGET_SCREENS * 4 * screen_px[0] * screen_px[1])
        # Apart, so that a tumble's many angles cannot push out what is slow to make.
        self._originals = Shelf(budget)
        self._posed = Shelf(budget // 2)
        self._last_widths: dict[int, int] = {}
        self.studio = Studio()
        self._poser = Poser(self._posed, self.studio)

    @contextmanager
    def frame(self, real_time: bool, began: float) -> Iterator[None]:
        self._poser.begin_frame()
        with self.studio.frame(real_time, began):
            if not self.studio.filling:
                for key, surface in self.studio.finished():
                    self._originals.put(key, surface)
            yield

    def close(self) -> None:
        self.studio.close()
        self._originals.clear()
        self._poser.close()

    def kept(
        self, key: Hashable, make: Callable[[], Surface], *, may_be_late: bool = False
    ) -> Surface:
        """For what is slow. `make` may run on another thread, so it must not use this `Art`."""
        surface: Surface | None = self._originals.get(key)
        if surface is not None:
            return surface
        surface = self.studio.fetch(key, make, may_be_late)
        return _BLANK if surface is None else self._originals.put(key, surface)

    def order(self, key: Hashable, make: Callable[[], Surface]) -> None:
        """Makes ahead what `kept` will be asked for."""
        if self._originals.get(key) is None:
            self.studio.order(key, make)

    def quick(self, key: Hashable, make: Callable[[], Sheet]) -> Sheet:
        """For what is quick to make, and may be wanted for long."""
        return self._originals.get(key) or self._originals.put(key, make())

    def soon(self, key: Hashable, make: Callable[[], Sheet]) -> Sheet | Surface:
        """Like `quick`, but it may be a frame late."""
        if self._originals.get(key) is None and self.studio.puts_off():
            return _BLANK
        return self.quick(key, make)

    def passing(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """For what is quick to make and soon replaced."""
        return self._posed.get(key) or self._posed.put(key, make())

    def prepare(self, picture: str, width_px: int) -> None:
        self.order((picture, width_px), partial(rasterised, picture, width_px))

    def has_come(self, picture: str, width_px: int) -> bool:
        """In real time it is sent for, and not waited for."""
        make = partial(rasterised, picture, width_px)
        return picture is not NOTHING and (
            self.kept((picture, width_px), make, may_be_late=True) is not _BLANK
        )

    def picture(self, picture: str, width_px: int, flip: bool = False) -> Surface:
        if picture is NOTHING:
            return _BLANK
        key = picture, width_px
        surface = self._originals.get(key) or self.kept(key, partial(rasterised, *key))
        if flip and surface is not _BLANK:
            return self.quick((key, flip), partial(pygame.transform.flip, surface, True, False))
        return surface

    def posed(
        self, picture: str, width_px: int, flip: bool, degrees: float, scale: float, squash: float
    ) -> Posed:
        key = picture, width_px, flip, degrees, scale, squash
        posed: Posed | None = self._posed.get(key)
        if posed:
            return posed
        if other_px := self._width_meanwhile(picture, width_px):
            return self.posed(picture, other_px, flip, degrees, scale * width_px / other_px, squash)
        original = self.picture(picture, width_px, flip)
        if original is _BLANK or (degrees == 0 and scale == squash == 1):
            return Posed(original, Vector2())
        self._last_widths[hash(picture) % _WIDTHS_KEPT] = width_px
        return self._poser.pose(key, original, Stance(degrees, scale, squash))

    def text(self, words: str, setting: Setting, at_once: bool) -> Surface:
        key = words, setting
        return self._originals.get(key) or (self.quick if at_once else self.soon)(
            key, partial(lettered, words, setting)
        )

    def _width_meanwhile(self, picture: str, width_px: int) -> int | None:
        """A piece that grows or shrinks keeps its last raster until the new one has come."""
        last_px = self._last_widths.get(hash(picture) % _WIDTHS_KEPT, width_px)
        if last_px == width_px or self.studio.filling:
            return None
        if not self._originals.get((picture, last_px)):
            return None
        return None if self.has_come(picture, width_px) else last_px
