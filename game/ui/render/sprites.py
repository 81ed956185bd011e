"""Rasterises, turns and scales pictures, and remembers the results."""

import io
import re
from functools import cache, lru_cache, partial
from importlib.resources import files
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface, Vector2, transform

from cloudcastle.game.ui.render.cache import Posed, SpriteCache
from cloudcastle.game.ui.render.surfaces import with_alpha

ASSETS = files("cloudcastle.assets")

_LEAST_BUDGET_BYTES = 40_000_000
_BUDGET_SCREENS = 5


@cache
def read_art() -> dict[str, str]:
    """Every picture's SVG by its name. All are read at once, so that drawing reads no file."""
    return {
        f"{folder.name}/{file.name.removesuffix('.svg')}": file.read_text(encoding="utf-8")
        for folder in (*(ASSETS / "art").iterdir(), ASSETS / "pieces")
        for file in (folder.iterdir() if folder.is_dir() else ())
        if file.name.endswith(".svg")
    }


def svg_text(picture: str) -> str:
    """A picture is the name of an asset, or SVG itself."""
    return picture if picture.startswith("<") else read_art()[picture]


@lru_cache(1024)
def view_box(picture: str) -> tuple[float, float, float, float]:
    box = re.search(r'viewBox="(\S+) (\S+) (\S+) (\S+)"', svg_text(picture))
    assert box, f"{picture} has no viewBox"
    return float(box[1]), float(box[2]), float(box[3]), float(box[4])


def natural_size(picture: str) -> tuple[float, float]:
    return view_box(picture)[2:]


def rasterised(picture: str, width_px: int) -> Surface:
    width, height = natural_size(picture)
    size = width_px, int(width_px * height / width) + 1
    return with_alpha(pygame.image.load_sized_svg(io.BytesIO(svg_text(picture).encode()), size))


class Sprites:
    """The pictures of one size of window."""

    def __init__(self, screen_px: tuple[int, int]) -> None:
        budget = max(_LEAST_BUDGET_BYTES, _BUDGET_SCREENS * 4 * screen_px[0] * screen_px[1])
        # Apart, so that a tumble's many angles cannot push out what is slow to make.
        self.originals = SpriteCache(budget)
        self.poses = SpriteCache(budget // 2)
        self._inked: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()

    def picture(self, picture: str, width_px: int, flip: bool = False) -> Surface:
        surface = self.originals.get((picture, width_px), partial(rasterised, picture, width_px))
        if not flip:
            return surface
        return self.originals.get(
            (picture, width_px, flip), lambda: transform.flip(surface, True, False)
        )

    def posed(
        self, picture: str, width_px: int, flip: bool, degrees: float, scale: float, squash: float
    ) -> Posed:
        if degrees == 0 and scale == squash == 1:
            return Posed(self.picture(picture, width_px, flip), Vector2())
        return self.poses.get(
            (picture, width_px, flip, degrees, scale, squash),
            lambda: self._pose(self.picture(picture, width_px, flip), degrees, scale, squash),
        )

    def _pose(self, original: Surface, degrees: float, scale: float, squash: float) -> Posed:
        if original not in self._inked:
            self._inked[original] = (
                original.get_bounding_rect().inflate(4, 4).clip(original.get_rect())
            )
        part = self._inked[original]
        inked = original.subsurface(part)
        shift = (Vector2(part.topleft) + (Vector2(part.size) - original.size) / 2) * scale
        if degrees:
            return Posed(transform.rotozoom(inked, degrees, scale), shift.rotate(-degrees))
        size = max(1, round(part.width * scale * squash)), max(1, round(part.height * scale))
        return Posed(transform.smoothscale(inked, size), Vector2(shift.x * squash, shift.y))
