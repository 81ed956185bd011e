"""Large, plain pictures as small tiles, which are quick to make and take little memory."""

from collections.abc import Iterator, Sequence

import numpy as np
from pygame import Rect, Surface, draw
from pygame.transform import scale
from pygame.typing import ColorLike

from cloudcastle.game.ui.render.surfaces import opaque, transparent
from cloudcastle.physics.model import Points

_TILE_WIDTH_PX, _TILE_HEIGHT_PX = 256, 64
_STRIP_PX = 400


class Tiles:
    def __init__(self, size_px: tuple[int, int]) -> None:
        self.size = self.width, self.height = size_px
        self.pixels = 0
        self._tiles: list[Surface] = []
        self._places: list[Rect] = []

    @classmethod
    def plain(cls, size_px: tuple[int, int], colour: ColorLike) -> "Tiles":
        dot = transparent((1, 1))
        dot.fill(colour)
        return cls.stretched(dot, size_px)

    @classmethod
    def stretched(cls, core: Surface, size_px: tuple[int, int]) -> "Tiles":
        """The middle row and the middle column of `core` are repeated to make up the size."""
        tiles = cls(size_px)
        for top, rows, y, height in _spans(core.height, size_px[1]):
            for left, columns, x, width in _spans(core.width, size_px[0]):
                tiles._cover(Rect(x, y, width, height), core.subsurface(left, top, columns, rows))
        return tiles

    @classmethod
    def of_polygons(
        cls, size_px: tuple[int, int], polygons: Sequence[tuple[Points, str]]
    ) -> "Tiles":
        """In strips that are no taller than their paint, as a slanting board is mostly gaps."""
        tiles = cls(size_px)
        for left, top, bottom, there in _strips([points for points, _ in polygons], size_px):
            strip = transparent((min(_STRIP_PX, size_px[0] - left), bottom - top))
            for points, colour in (polygons[index] for index in there):
                corners = (points - (left, top)).tolist()
                draw.polygon(strip, colour, corners)
                draw.aalines(strip, colour, True, corners)
            tiles._add(strip, left, top)
            tiles.pixels += strip.width * strip.height
        return tiles

    def tiles_in(self, area: Rect) -> Iterator[tuple[Surface, Rect]]:
        for index in area.collidelistall(self._places):
            yield self._tiles[index], self._places[index]

    def _add(self, tile: Surface, left: int, top: int) -> None:
        self._tiles.append(tile)
        self._places.append(Rect(left, top, *tile.size))

    def _cover(self, area: Rect, cell: Surface) -> None:
        width = max(cell.width, min(area.width, _TILE_WIDTH_PX))
        height = max(cell.height, min(area.height, _TILE_HEIGHT_PX))
        if cell.get_masks()[3] and cell.size == (1, 1) and cell.get_at((0, 0)).a == 255:
            cell = opaque((1, 1), cell.get_at((0, 0)))  # copying is quicker than blending
        tile = scale(cell, (width, height))
        self.pixels += width * height
        for y in range(area.top, area.bottom, height):
            for x in range(area.left, area.right, width):
                part = Rect(x, y, width, height).clip(area)
                self._add(tile.subsurface((0, 0), part.size), x, y)


def paint(
    screen: Surface, picture: Surface | Tiles, left: int, top: int, alpha: int, blend: int
) -> None:
    if isinstance(picture, Tiles):
        for tile, place in picture.tiles_in(screen.get_clip().move(-left, -top)):
            paint(screen, tile, left + place.x, top + place.y, alpha, blend)
    else:
        picture.set_alpha(alpha if alpha < 255 or picture.get_masks()[3] else None)
        screen.blit(picture, (left, top), None, blend)


def _strips(
    polygons: list[Points], size_px: tuple[int, int]
) -> Iterator[tuple[int, int, int, list[int]]]:
    """Each strip's left, top and bottom, and which of the closed polygons reach into it."""
    owners = np.repeat(np.arange(len(polygons)), [len(points) - 1 for points in polygons])
    x0, y0 = np.concatenate([points[:-1] for points in polygons]).T
    x1, y1 = np.concatenate([points[1:] for points in polygons]).T
    lefts = np.arange(0, size_px[0], _STRIP_PX)[:, None]
    first, last = lefts - 2, lefts + _STRIP_PX + 2
    within = (np.maximum(x0, x1) >= first) & (np.minimum(x0, x1) <= last)
    slope = np.divide(y1 - y0, x1 - x0, out=np.zeros_like(x0), where=x1 != x0)
    ends = [y + slope * (x.clip(first, last) - x) for x, y in ((x0, y0), (x1, y1))]
    tops = np.where(within, np.minimum(*ends) - 2, np.inf).min(axis=1).clip(0, size_px[1])
    bottoms = np.where(within, np.maximum(*ends) + 3, 0).max(axis=1).clip(0, size_px[1])
    for strip in np.flatnonzero(bottoms - tops >= 1).tolist():
        there = list(dict.fromkeys(owners[within[strip]].tolist()))
        yield strip * _STRIP_PX, int(tops[strip]), int(bottoms[strip]), there


def _spans(core: int, whole: int) -> Iterator[tuple[int, int, int, int]]:
    """Along one side: a part's start and length in the core, and in the whole."""
    if whole <= core:
        yield 0, whole, 0, whole
        return
    before, after = core // 2, (core - 1) // 2
    spans = (
        (0, before, 0, before),
        (before, 1, before, whole - before - after),
        (before + 1, after, whole - after, after),
    )
    yield from (span for span in spans if span[1])
