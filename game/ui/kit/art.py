"""Rasterises pictures and text, and remembers the results within a budget."""

import io
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from importlib.resources import files

import pygame

ASSETS = files("cloudcastle.assets")

_LEAST_BUDGET_BYTES = 48_000_000
_BUDGET_SCREENS = 5
_LEAST_FIT = 0.5  # of the size that a text was meant to have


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


class _Shelf:
    """Keeps the surfaces that were used last."""

    def __init__(self, budget_bytes: int) -> None:
        self._room = budget_bytes
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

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

    def kept(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        return self._originals.get(key, make)

    def passing(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """For what is quick to make and soon replaced."""
        return self._posed.get(key, make)

    def picture(self, picture: str, width_px: int, flip: bool = False) -> pygame.Surface:
        def rasterise() -> pygame.Surface:
            if flip:
                return pygame.transform.flip(self.picture(picture, width_px), True, False)
            return rasterised(picture, width_px).convert_alpha()

        return self.kept((picture, width_px, flip), rasterise)

    def posed(
        self, picture: str, width_px: int, flip: bool, degrees: float, scale: float, squash: float
    ) -> pygame.Surface:
        if degrees == 0 and scale == squash == 1:
            return self.picture(picture, width_px, flip)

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

        return self.kept((words, size_px, colour, wrap_px, centred), render)
