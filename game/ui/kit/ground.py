"""Floors, tables and fixed pieces. They may be far larger than the screen, so they are cut."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from pygame import Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.rules.stacking.state import Drawn
from cloudcastle.game.ui.kit import palette, shapes, wood
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.collage import Collage
from cloudcastle.game.ui.kit.wood import Camera
from cloudcastle.physics.files.outlines import named_castles
from cloudcastle.physics.model import Ground, Piece, Pose, Role, Solid
from cloudcastle.physics.stack import GROUND

BOARD, LEG = 22, 74  # how far below the surface each reaches

_WOOD, _LIGHT_WOOD, _DARK_WOOD, _WOOD_LINE = "#f3cf9b", "#fde9c6", "#dfb07c", "#8a6a6b"
_STONE, _HATCH, _STONE_LINE = "#d5d0e2", "#b7b0cc", "#6f6389"
_LINE = 1.6
_LEG_WIDTH, _LEG_INSET = 26, 20
_HATCH_STEP = 14
_GRID = 128
_SCREW = shapes.svg(
    20,
    20,
    f'<circle r="8.5" fill="{palette.GOLD}" stroke="{palette.INK}" stroke-width="1.6"/>'
    f'<path d="M-3.4 -3.4 L3.4 3.4 M3.4 -3.4 L-3.4 3.4" stroke="{palette.INK}" '
    'stroke-width="2" stroke-linecap="round"/>',
)

_Coat = tuple[BaseGeometry, str]


def is_slab(solid: Solid) -> bool:
    return solid.body.name == GROUND and solid.role is not Role.CASTLE


def draw_ground(canvas: Canvas, ground: Ground, camera: Camera) -> None:
    """A castle's name brings its picture. Fixed pieces are hatched stone, screwed in place."""
    rest = list(ground)
    for name, castle in named_castles().items():
        walls = castle.ground[1].body
        for solid in ground:
            if solid.body.outline == walls.outline:
                foot = _pose_on(solid.body, -walls.pose.x, -walls.pose.y)
                wood.draw_castle(canvas, name, camera, foot)
                rest = [other for other in rest if other is not solid and not is_slab(other)]
    for solid in ground:
        if solid.role is Role.CASTLE and (colour := solid.body.colour):
            angle = solid.body.pose.angle
            centre = Vector2(solid.body.pose[:2]).rotate_rad(-angle)
            upright = Pose(centre.x, centre.y)
            corners = tuple((x, y) for x, y in solid.body.outline.at(upright).round(3).tolist())
            wood.draw_castle(canvas, Drawn(corners, colour), camera, Pose(0, 0, angle))
            rest = [other for other in rest if other is not solid and not is_slab(other)]
    if rest:
        _draw_cut(canvas, tuple(rest), camera)


def _draw_cut(canvas: Canvas, solids: tuple[Solid, ...], camera: Camera) -> None:
    """It is painted for a camera on a coarse grid and then shifted, so a shake paints little."""
    x, y = (round(part / _GRID) * _GRID for part in camera.origin)
    if cut := _cut(solids, (x, y), camera.units_a_mm, camera.tilt, canvas.area.size, canvas.unit):
        shift = camera.origin - (x, y)
        canvas.surface(cut.sheet, cut.centre + shift)
        for place, size in cut.screws:
            canvas.picture(_SCREW, place + shift, 20, scale=size / 20)


class _Cut(NamedTuple):
    sheet: Collage
    centre: Vector2
    screws: list[tuple[Vector2, int]]


@lru_cache(4)
def _cut(
    solids: tuple[Solid, ...],
    origin: tuple[int, int],
    units_a_mm: float,
    tilt: float,
    size: tuple[float, float],
    unit: float,
) -> _Cut | None:
    camera, spare = Camera(Vector2(origin), units_a_mm, tilt), _GRID / 2 + 4
    view = shapely.box(-spare, -spare, size[0] + spare, size[1] + spare)
    parts = shapely.intersection([_legs_and_all(solid, camera) for solid in solids], view)
    if shapely.is_empty(parts).all():
        return None
    left, top, right, bottom = (round(edge * unit) for edge in shapely.total_bounds(parts))
    area = pygame.Rect(left, top, right - left, bottom - top).inflate(4, 4)
    stones = (part for solid, part in zip(solids, parts, strict=True) if not is_slab(solid))
    screws = [
        (Vector2(part.point_on_surface().coords[0]), min(20, round(2 * part.area / part.length)))
        for part in stones
        if part.area
    ]
    centre = (Vector2(area.topleft) + Vector2(area.size) / 2) / unit
    return _Cut(_paint(solids, camera, view, area, unit), centre, screws)


def _pose_on(body: Piece, x: float, y: float) -> Pose:
    offset = Vector2(x, y).rotate_rad(body.pose.angle)
    return body.pose.moved(offset.x, offset.y)


def _on_screen(body: Piece, camera: Camera) -> list[Vector2]:
    return [camera.to_screen((x, y)) for x, y in body.points.tolist()]


def _legs_and_all(solid: Solid, camera: Camera) -> BaseGeometry:
    if is_slab(solid):
        table = _Table(solid.body, camera)
        return table.band(0, table.width, 0, BOARD + LEG)
    return shapely.Polygon([tuple(corner) for corner in _on_screen(solid.body, camera)])


class _Table:
    """A slab on screen, measured from the left end of its surface."""

    def __init__(self, body: Piece, camera: Camera) -> None:
        *_, right, self._left = _on_screen(body, camera)
        self.width = right.distance_to(self._left)
        self._along = (right - self._left) / self.width

    def band(
        self, start: float, end: float, top: float, bottom: float, taper: float = 0
    ) -> BaseGeometry:
        down = self._along.rotate(90)
        corners = (start, top), (end, top), (end - taper, bottom), (start + taper, bottom)
        return shapely.Polygon([tuple(self._left + self._along * x + down * y) for x, y in corners])

    def coats(self, view: BaseGeometry) -> Iterator[_Coat]:
        width = self.width
        leg, inset = min(_LEG_WIDTH, width / 5), min(_LEG_INSET, width / 8)
        for start in (inset, width - inset - leg):
            post = self.band(start, start + leg, BOARD / 2, BOARD + LEG, leg / 5)
            if post.intersects(view):
                rounded = post.buffer(-leg / 5).buffer(leg / 5, quad_segs=4)
                yield from _lined(rounded, _DARK_WOOD, _WOOD_LINE)
        yield from _lined(self.band(0, width, 0, BOARD), _WOOD, _WOOD_LINE)
        yield self.band(_LINE, width - _LINE, _LINE, BOARD / 4), _LIGHT_WOOD
        yield self.band(_LINE, width - _LINE, BOARD * 0.72, BOARD - _LINE), _DARK_WOOD


def _lined(shape: BaseGeometry, fill: str, line: str) -> Iterator[_Coat]:
    yield shape, line
    yield shape.buffer(-_LINE, join_style="mitre"), fill


def _stone(shape: BaseGeometry) -> Iterator[_Coat]:
    yield from _lined(shape, _STONE, _STONE_LINE)
    inside = shape.buffer(-2 * _LINE)
    if not inside.is_empty:
        left, top, right, bottom = inside.bounds
        starts = np.arange(left, right + bottom - top, _HATCH_STEP)
        lines = shapely.MultiLineString([((x, top), (x - bottom + top, bottom)) for x in starts])
        yield lines.buffer(_LINE / 2, cap_style="flat").intersection(inside), _HATCH


def _paint(
    solids: tuple[Solid, ...], camera: Camera, view: BaseGeometry, area: pygame.Rect, unit: float
) -> Collage:
    """Without SVG, which is too slow for a table that tilts in every frame."""
    coats: list[_Coat] = []
    for solid in solids:
        if is_slab(solid):
            coats += _Table(solid.body, camera).coats(view)
        else:
            coats += _stone(_legs_and_all(solid, camera).intersection(view))
    seen = shapely.intersection([shape for shape, _ in coats], view)
    parts, owners = shapely.get_parts(seen, return_index=True)
    polygons = [
        (shapely.get_coordinates(part) * unit - area.topleft, coats[owner][1])
        for part, owner in zip(parts, owners, strict=True)
        if part.area
    ]
    return Collage.of_polygons(area.size, polygons)
