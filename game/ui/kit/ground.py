"""Floors, tables and fixed pieces. They may be far larger than the screen, so they are cut."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pygame
import shapely
from pygame import Surface, Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.rules.stacking.state import Drawn
from cloudcastle.game.ui.kit import palette, shapes, wood
from cloudcastle.game.ui.kit.canvas import Canvas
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
    if not rest:
        return
    view = shapely.box(*canvas.area.inflate(8, 8).topleft, *canvas.area.inflate(8, 8).bottomright)
    key = "ground", tuple(rest), *(tuple(camera.to_screen(point)) for point in ((0, 0), (1, 0)))
    outlines = [_legs_and_all(solid, camera) for solid in rest]
    seen = shapely.GeometryCollection(list(shapely.intersection(outlines, view)))
    if seen.is_empty:
        return
    left, top, right, bottom = (round(edge * canvas.unit) for edge in seen.bounds)
    area = pygame.Rect(left, top, right - left, bottom - top).inflate(4, 4)
    sheet = canvas.art.passing(key, partial(_paint, rest, camera, view, area, canvas.unit))
    canvas.surface(sheet, (Vector2(area.topleft) + Vector2(area.size) / 2) / canvas.unit)
    for solid, outline in zip(rest, outlines, strict=True):
        if not is_slab(solid) and (part := outline.intersection(view)).area:
            size = min(20, round(2 * part.area / part.length))
            canvas.picture(_SCREW, part.representative_point().coords[0], 20, scale=size / 20)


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

    def coats(self) -> Iterator[_Coat]:
        width = self.width
        leg, inset = min(_LEG_WIDTH, width / 5), min(_LEG_INSET, width / 8)
        for start in (inset, width - inset - leg):
            post = self.band(start, start + leg, BOARD / 2, BOARD + LEG, leg / 5)
            yield from _lined(post.buffer(-leg / 5).buffer(leg / 5), _DARK_WOOD, _WOOD_LINE)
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
    solids: list[Solid], camera: Camera, view: BaseGeometry, area: pygame.Rect, unit: float
) -> Surface:
    """Without SVG, which is too slow for a table that tilts in every frame."""
    sheet = Surface(area.size, pygame.SRCALPHA)
    for solid in solids:
        if is_slab(solid):
            coats = _Table(solid.body, camera).coats()
        else:
            coats = _stone(_legs_and_all(solid, camera).intersection(view))
        for shape, colour in coats:
            for part in shapely.get_parts(shape.intersection(view)):
                if part.area:
                    corners = (shapely.get_coordinates(part) * unit - area.topleft).tolist()
                    pygame.draw.polygon(sheet, colour, corners)
                    pygame.draw.aalines(sheet, colour, True, corners)
    return sheet
