"""What a scene draws on, in units of which every window has at least 1280 by 800.

A scene draws its whole frame every time. The canvas repaints only what differs from the last.
"""

import math
from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from pygame import BLEND_RGB_MULT, Color, FRect, Rect, Surface, Vector2, surfarray
from pygame.typing import ColorLike, Point

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.dirty_rects import Layer, Repainter, place
from cloudcastle.game.ui.render.fonts import Setting, lettered
from cloudcastle.game.ui.render.sprites import Sprites, natural_size, rasterised
from cloudcastle.game.ui.render.surfaces import opaque
from cloudcastle.game.ui.render.tiles import Tiles

LEAST_WIDTH, LEAST_HEIGHT = 1280, 800
LEAST_TARGET = 64
NEAR_MISS = 24

_LEAST_UNIT = 0.125  # below it, pictures would have no pixels; a smaller window shows a corner
_STEP_PX = 0.9
_AT_A_CREST_S = 0.6  # a clock stopped here leaves every cue still, and at its brightest


class Repeats(Enum):
    NEVER = auto()  # a double click picks it once
    ON_EACH_CLICK = auto()
    WHILE_HELD = auto()


class Target(NamedTuple):
    """Something to pick. It is made by the code that draws it, so the two cannot part."""

    key: Hashable
    area: FRect
    pick: Callable[[], object]
    label: str  # a text id
    cue: bool = False  # it is what to do next
    repeats: Repeats = Repeats.NEVER


def box(centre: Point, width: float, height: float | None = None) -> FRect:
    area = FRect(0, 0, width, width if height is None else height)
    area.center = centre[0], centre[1]
    return area


class Canvas:
    def __init__(self, screen: Surface, unit: float | None = None) -> None:
        self.screen = screen
        self.size_px = screen.size
        fit = min(screen.width / LEAST_WIDTH, screen.height / LEAST_HEIGHT)
        self.unit = unit or max(fit, _LEAST_UNIT)
        self.area = FRect(0, 0, screen.width / self.unit, screen.height / self.unit)
        if not unit and fit < _LEAST_UNIT:
            self.area.union_ip((0, 0, LEAST_WIDTH, LEAST_HEIGHT))
        self.sprites = Sprites(screen.size)
        self.time_s = 0.0
        self.calm = False  # reduced motion
        self.stark = False  # high contrast
        self.pointed: Hashable = None  # the key of the target under the pointer or the focus
        self.targets: list[Target] = []
        self._texts: list[tuple[str, Layer]] = []  # in plain sight
        self.in_hand: FRect | None = None  # where the piece is that a person holds
        self.hinted: Vector2 | None = None  # where a hand points
        self.veiled = False
        self._layers: list[Layer] = []
        self._pictures: dict[Hashable, Layer] = {}  # most are as they were in the last frame
        self._last_pictures: dict[Hashable, Layer] = {}
        self._repainter = Repainter(screen)
        self._backdrop: Canvas | None = None
        self._backdrop_key: Hashable = None

    def begin(self, time_s: float, pointed: Hashable) -> None:
        self.time_s, self.pointed = _AT_A_CREST_S if self.calm else time_s, pointed
        self.targets, self._layers, self._texts = [], [], []
        self.in_hand, self.hinted, self.veiled = None, None, False
        self._pictures, self._last_pictures = {}, self._pictures

    def px(self, units: float) -> int:
        pixels = round(units * self.unit)
        return pixels if pixels > 0 else 1

    def surface(self, surface: Surface | Tiles, centre: Point, alpha: float = 1.0) -> None:
        left = round(centre[0] * self.unit - surface.width / 2)
        top = round(centre[1] * self.unit - surface.height / 2)
        opacity = 255 if alpha >= 1 else round(255 * max(0, alpha))
        self._layers.append((surface, left, top, opacity, 0))

    def backdrop(self, key: Hashable, draw: Callable[["Canvas"], None]) -> None:
        """A picture that fills the window. It is drawn again only when `key` changes."""
        if self._backdrop is None:
            self._backdrop = Canvas(opaque(self.size_px), self.unit)
            self._backdrop.sprites, self._backdrop.area = self.sprites, self.area
        behind = self._backdrop
        if self._backdrop_key != (key, self.stark):
            behind.stark = self.stark
            behind.begin(0, None)
            draw(behind)
            behind.finish()
            self._backdrop_key = key, self.stark
            self._repainter.forget()
        self._layers.append((behind.screen, 0, 0, 255, 0))

    def flood(self, colour: ColorLike, top: float = 0, alpha: float = 1.0) -> None:
        """The whole width, from `top` down."""
        wash = Color(colour)
        wash.a = round(255 * alpha)  # quicker to blend than a layer's own alpha
        self._layers.append((self._plain(wash), 0, round(top * self.unit), 255, 0))

    def fade(self, top: str, bottom: str, height: float, bend: float = 1.0) -> None:
        """The whole width, from the top down to `height`."""
        rows = self.px(height)

        def blended() -> Tiles:
            first, last = (np.array(Color(colour)[:3]) for colour in (top, bottom))
            shares = (np.arange(rows) / rows)[None, :, None] ** bend
            column = opaque((1, rows))
            surfarray.blit_array(column, (first + (last - first) * shares).round().astype(int))
            return Tiles.stretched(column, (self.size_px[0], rows))

        self._layers.append(
            (self.sprites.originals.get((top, bottom, rows, bend), blended), 0, 0, 255, 0)
        )

    def tint(self, colour: ColorLike) -> None:
        """All that is drawn so far, as if seen through coloured glass."""
        self._layers.append((self._plain(colour), 0, 0, 255, BLEND_RGB_MULT))

    def _plain(self, colour: ColorLike) -> Tiles:
        key = "plain", self.size_px, *Color(colour)
        return self.sprites.originals.get(key, partial(Tiles.plain, self.size_px, colour))

    def picture(
        self,
        picture: str,
        centre: Point,
        width: float,
        *,
        scale: float = 1.0,
        degrees: float = 0.0,
        flip: bool = False,
        squash: float = 1.0,
        alpha: float = 1.0,
    ) -> None:
        """`width` is rasterised, which is slow; animate `scale` instead."""
        asked = picture, centre[0], centre[1], width, scale, degrees, flip, squash, alpha
        if layer := self._last_pictures.get(asked):
            self._layers.append(layer)
            self._pictures[asked] = layer
            return
        if scale <= 0.01 or alpha <= 0.01:
            return
        width_px = self.px(width)
        if degrees == 0 and scale == squash == 1:  # as most are, and rounding is slow
            self.surface(self.sprites.picture(picture, width_px, flip), centre, alpha)
        else:
            turn, scale = _in_steps(picture, width_px, degrees, scale)
            pose = flip, turn, scale, round(squash, 2)
            surface, (right, down) = self.sprites.posed(picture, width_px, *pose)
            moved = centre[0] + right / self.unit, centre[1] + down / self.unit
            self.surface(surface, moved, alpha)
        self._pictures[asked] = self._layers[-1]

    def panel(
        self,
        area: FRect,
        radius: int = 36,
        fill: str = palette.CREAM,
        edge: str = palette.WHITE,
        opacity: float = 0.94,
    ) -> None:
        width, height = round(area.width), round(area.height)
        if self.stark:
            edge, opacity = palette.BLACK, 1
        look = width, height, radius, fill, edge, opacity
        self.surface(self.sprites.originals.get(look, partial(self._panel, *look)), area.center)

    def _panel(
        self, width: int, height: int, radius: int, fill: str, edge: str, opacity: float
    ) -> Tiles:
        """Only its corners are rasterised."""
        margins = 2 * svg.SHADOW
        corners = min(2 * radius, width, height) + margins
        shape = svg.panel(min(width, corners), min(height, corners), radius, fill, edge, opacity)
        core = shape, self.px(min(width, corners) + margins)
        size_px = self.px(width + margins), math.ceil((height + margins) * self.unit)
        return Tiles.stretched(
            self.sprites.originals.get(core, partial(rasterised, *core)), size_px
        )

    def text_size(
        self, words: str, size: float, wrap: float = 2000, *, lines: int | None = None
    ) -> Vector2:
        return Vector2(self._lettering(words, size, wrap, lines).size) / self.unit

    def text(
        self,
        words: str,
        centre: Point,
        size: float,
        wrap: float = 2000,
        colour: str = palette.INK,
        *,
        lines: int | None = None,
    ) -> None:
        """It wraps, and shrinks rather than break a word or take more than `lines`."""
        surface = self._lettering(words, size, wrap, lines, colour)
        self.surface(surface, (centre[0], centre[1] - size * 0.04))
        self._texts.append((words, self._layers[-1]))

    def paragraph(
        self,
        words: str,
        top_left: Point,
        size: float,
        wrap: float = 2000,
        *,
        lines: int | None = None,
    ) -> float:
        """Ranged left. Returns where it ends."""
        surface = self._lettering(words, size, wrap, lines, centred=False)
        extent = Vector2(surface.size) / self.unit
        self.surface(surface, extent / 2 + top_left)
        self._texts.append((words, self._layers[-1]))
        return top_left[1] + extent.y

    @property
    def written(self) -> list[str]:
        return [words for words, _ in self._texts]

    def is_written_on(self, area: FRect) -> bool:
        area_px = FRect([side * self.unit for side in area])
        return area_px.collidelist([place(layer) for _, layer in self._texts]) >= 0

    def _lettering(
        self,
        words: str,
        size: float,
        wrap: float,
        lines: int | None,
        colour: str = palette.INK,
        centred: bool = True,
    ) -> Surface:
        setting = Setting(self.px(size), self.px(wrap), lines, colour, centred)
        return self.sprites.originals.get((words, setting), partial(lettered, words, setting))

    def inset(self, area: FRect, colour: str) -> "Canvas":
        """A canvas that cuts off what leaves `area`. It must finish before this one."""
        size_px = self.px(area.width), self.px(area.height)
        inner = Canvas(opaque(size_px), self.unit)
        inner.sprites = self.sprites
        inner.flood(colour)
        self.surface(inner.screen, area.center)
        return inner

    def veil(self) -> None:
        """Dims all that is drawn so far, and puts it out of reach."""
        self.flood(palette.INK, alpha=0.45)
        self.targets.clear()
        self._texts.clear()
        self.in_hand, self.veiled = None, True

    def target(
        self,
        key: Hashable,
        area: FRect,
        pick: Callable[[], object],
        label: str,
        cue: bool = False,
        repeats: Repeats = Repeats.NEVER,
    ) -> None:
        reach = box(area.center, max(area.width, LEAST_TARGET), max(area.height, LEAST_TARGET))
        self.targets.append(Target(key, reach, pick, label, cue, repeats))

    def target_at(self, point: Vector2) -> Target | None:
        under = (target for target in self.targets if target.area.collidepoint(point))
        return min(under, key=lambda target: point.distance_to(target.area.center), default=None)

    def cue_near(self, point: Vector2) -> Target | None:
        """A small hand that just misses what glows still means it."""
        near = (
            t
            for t in self.targets
            if t.cue and t.area.inflate(2 * NEAR_MISS, 2 * NEAR_MISS).collidepoint(point)
        )
        return min(near, key=lambda target: point.distance_to(target.area.center), default=None)

    def finish(self) -> list[Rect]:
        """Paints the frame, and returns the parts of the screen that changed."""
        return self._repainter.paint(self._layers)


@lru_cache(512)
def _in_steps(picture: str, width_px: int, degrees: float, scale: float) -> tuple[float, float]:
    """A step moves its edge by less than a pixel, and a slow move then needs few poses."""
    across, down = natural_size(picture)
    steps = max(1.0, width_px * max(1.0, down / across) / 2 / _STEP_PX)
    scale = max(0.01, 1 + round((scale - 1) * steps) / steps)
    a_quarter = math.ceil(steps * scale * math.pi / 2)
    return round(degrees / 90 * a_quarter) % (4 * a_quarter) * 90 / a_quarter, scale
