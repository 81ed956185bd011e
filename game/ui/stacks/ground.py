"""Floors, tables and fixed pieces. They may be far larger than the screen, so they are cut."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
import shapely
from pygame import FRect, Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.rules.stacking.state import Drawn
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.tiles import Tiles
from cloudcastle.game.ui.stacks.camera import Camera
from cloudcastle.game.ui.stacks.castle import draw_castle
from cloudcastle.physics.files.outlines import named_castles
from cloudcastle.physics.model import (
    GROUND,
    Ground,
    Piece,
    Point,
    Points,
    Pose,
    Role,
    Solid,
    Stack,
)

BOARD, LEG = 22, 74  # how far below the surface each reaches

_WOOD, _LIGHT_WOOD, _DARK_WOOD, _WOOD_LINE = "#f3cf9b", "#fde9c6", "#dfb07c", "#8a6a6b"
_STONE, _HATCH, _STONE_LINE = "#d5d0e2", "#b7b0cc", "#6f6389"
_LINE = 1.6
_PLANK = (  # how far each band is from the ends, its top and bottom, and its colour
    (0, 0, BOARD, _WOOD_LINE),
    (_LINE, _LINE, BOARD - _LINE, _WOOD),
    (_LINE, _LINE, BOARD / 4, _LIGHT_WOOD),
    (_LINE, BOARD * 0.72, BOARD - _LINE, _DARK_WOOD),
)
_LEG_WIDTH, _LEG_INSET = 26, 20
_HATCH_STEP = 14
_GRID = 128
_SCREW = svg.document(
    20,
    20,
    f'<circle r="8.5" fill="{palette.GOLD}" stroke="{palette.INK}" stroke-width="1.6"/>'
    f'<path d="M-3.4 -3.4 L3.4 3.4 M3.4 -3.4 L-3.4 3.4" stroke="{palette.INK}" '
    'stroke-width="2" stroke-linecap="round"/>',
)

_Coat = tuple[Points, str]  # its last corner is its first
_Corners = tuple[Point, ...]
_BARE_MM = 200.0  # shown of a ground with nothing on it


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
                draw_castle(canvas, name, camera, foot)
                rest = [other for other in rest if other is not solid and not is_slab(other)]
    for solid in ground:
        if solid.role is Role.CASTLE and (colour := solid.body.colour):
            angle = solid.body.pose.angle
            centre = Vector2(solid.body.pose[:2]).rotate_rad(-angle)
            upright = Pose(centre.x, centre.y)
            corners = tuple((x, y) for x, y in solid.body.outline.at(upright).round(3).tolist())
            draw_castle(canvas, Drawn(corners, colour, solid.body.ink), camera, Pose(0, 0, angle))
            rest = [other for other in rest if other is not solid and not is_slab(other)]
    if rest:
        _draw_cut(canvas, rest, camera)


def _draw_cut(canvas: Canvas, solids: list[Solid], camera: Camera) -> None:
    """It is painted for a camera on a coarse grid and then shifted, so a shake paints little."""
    snapped = Vector2([round(part / _GRID) * _GRID for part in camera.origin])
    shift, camera, size = camera.origin - snapped, replace(camera, origin=snapped), canvas.area.size
    things = tuple(
        _Table.of(solid.body, camera, size) if is_slab(solid) else _stone_of(solid.body, camera)
        for solid in solids
    )
    if cut := _cut(things, size, canvas.unit):
        canvas.surface(cut.sheet, cut.centre + shift)
        for place, width in cut.screws:
            canvas.picture(_SCREW, place + shift, 20, scale=width / 20)


def _pose_on(body: Piece, x: float, y: float) -> Pose:
    offset = Vector2(x, y).rotate_rad(body.pose.angle)
    return body.pose.moved(offset.x, offset.y)


def _on_screen(body: Piece, camera: Camera) -> list[Vector2]:
    return [camera.to_screen((x, y)) for x, y in body.points.tolist()]


def _stone_of(body: Piece, camera: Camera) -> _Corners:
    return tuple((x, y) for x, y in _on_screen(body, camera))


class _Table(NamedTuple):
    """A slab on screen, measured from the left end of its surface."""

    left: Point
    along: Point
    width: float

    @classmethod
    def of(cls, body: Piece, camera: Camera, size: Point) -> Self:
        """Its ends are brought in to just out of sight, so a floor is the same at every zoom."""
        *_, right, left = _on_screen(body, camera)
        along, reach = (right - left).normalize(), math.hypot(*size) / 2 + 2 * _GRID
        nearest = (Vector2(size) / 2 - left).dot(along)
        start = max(0.0, nearest - reach)
        width = max(1.0, min(right.distance_to(left), nearest + reach) - start)
        (x, y), (across, down) = round(left + along * start, 3), round(along, 9)
        return cls((x, y), (across, down), round(width, 3))

    def coats(self, view: FRect) -> Iterator[_Coat]:
        left, along, width = Vector2(self.left), Vector2(self.along), self.width
        down = along.rotate(90)
        leg, inset = min(_LEG_WIDTH, width / 5), min(_LEG_INSET, width / 8)
        near_view = view.inflate(4 * LEG, 4 * LEG)
        for start in (inset, width - inset - leg):
            if near_view.collidepoint(top := left + along * start):
                for points, colour in _leg(round(leg, 1)):
                    yield points @ np.array((along[:], down[:])) + top[:], colour
        for inset, top_y, bottom_y, colour in _PLANK:
            if (end := width - inset) > inset:
                band = (inset, top_y), (end, top_y), (end, bottom_y), (inset, bottom_y)
                corners = [(left + along * x + down * y)[:] for x, y in (*band, band[0])]
                yield np.array(corners), colour


@lru_cache(8)
def _leg(width: float) -> list[_Coat]:
    taper, top, foot = width / 5, BOARD / 2, BOARD + LEG
    post = shapely.Polygon([(0, top), (width, top), (width - taper, foot), (taper, foot)])
    return _lined(post.buffer(-taper).buffer(taper, quad_segs=4), _DARK_WOOD, _WOOD_LINE)


def _coats(shape: BaseGeometry, colour: str) -> list[_Coat]:
    parts = shapely.get_parts(shape)
    return [(shapely.get_coordinates(part), colour) for part in parts if part.area]


def _lined(shape: BaseGeometry, fill: str, line: str) -> list[_Coat]:
    return _coats(shape, line) + _coats(shape.buffer(-_LINE, join_style="mitre"), fill)


def _stone(shape: BaseGeometry) -> Iterator[_Coat]:
    yield from _lined(shape, _STONE, _STONE_LINE)
    inside = shape.buffer(-2 * _LINE)
    if not inside.is_empty:
        left, top, right, bottom = inside.bounds
        starts = np.arange(left, right + bottom - top, _HATCH_STEP)
        lines = shapely.MultiLineString([((x, top), (x - bottom + top, bottom)) for x in starts])
        yield from _coats(lines.buffer(_LINE / 2, cap_style="flat").intersection(inside), _HATCH)


class _Cut(NamedTuple):
    sheet: Tiles
    centre: Vector2
    screws: list[tuple[Vector2, int]]


@lru_cache(4)
def _cut(things: tuple[_Table | _Corners, ...], size: Point, unit: float) -> _Cut | None:
    """Without SVG, which is too slow for a table that tilts in every frame."""
    spare = _GRID / 2 + 4
    view = -spare, -spare, size[0] + spare, size[1] + spare
    coats: list[_Coat] = []
    screws = []
    for thing in things:
        if isinstance(thing, _Table):
            coats += thing.coats(FRect((0, 0), size).inflate(2 * spare, 2 * spare))
        elif (stone := shapely.Polygon(thing).intersection(shapely.box(*view))).area:
            coats += _stone(stone)
            width = min(20, round(2 * stone.area / stone.length))
            screws.append((Vector2(stone.point_on_surface().coords[0]), width))
    if not coats:
        return None
    every = np.concatenate([corners for corners, _ in coats])
    low = (np.maximum(every.min(axis=0), view[:2]) * unit).round() - 2
    high = (np.minimum(every.max(axis=0), view[2:]) * unit).round() + 2
    width_px, height_px = (high - low).astype(int).tolist()
    if min(width_px, height_px) <= 0:
        return None
    shifted = [(corners * unit - low, colour) for corners, colour in coats]
    sheet = Tiles.of_polygons((width_px, height_px), shifted)
    return _Cut(sheet, Vector2(*(low + high) / 2) / unit, screws)


def fit_camera(stack: Stack, area: FRect, closest: float = math.inf) -> Camera:
    """Shows every piece, and the ground near them, standing on the bottom of `area`."""
    bare = np.array([(-_BARE_MM / 2, 0), (_BARE_MM / 2, _BARE_MM / 2)])
    points = np.concatenate([piece.points for piece in stack.pieces] or [bare])
    reach = 3 * np.ptp(points, axis=0).max()
    low, high = points.min(axis=0), points.max(axis=0)
    for solid in stack.ground:
        if not is_slab(solid):
            near = solid.body.points.clip(low - reach, high + reach)
            points = np.concatenate((points, near))
    (left, bottom), (right, top) = points.min(axis=0), points.max(axis=0)
    bottom = min(0.0, bottom)
    scale = float(min(closest, area.width / (right - left), area.height / (top - bottom)))
    return Camera(Vector2(area.midbottom) + Vector2(-(left + right) / 2, bottom) * scale, scale)
