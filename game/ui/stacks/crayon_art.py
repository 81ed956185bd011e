"""Pictures of drawn shapes. One without ink gets a pattern, a face and, if a castle, a gate."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.palette import mixed
from cloudcastle.game.ui.render.sprites import natural_size, svg_text
from cloudcastle.game.ui.stacks.drawn_faces import Alive, given_face
from cloudcastle.game.ui.stacks.ink_art import CRAYON_COLOURS, ink_picture
from cloudcastle.game.userdata.drawings import Drawing
from cloudcastle.physics.files.drawn import COLOURS
from cloudcastle.physics.ink import Ink, parse_mark
from cloudcastle.physics.model import Holes, Point

PAINTS = dict(zip(COLOURS, palette.RAINBOW, strict=True))

_Layer = tuple[BaseGeometry, str, float]

_LINE_MM = 0.7
_PIECE_STEP_MM, _CASTLE_STEP_MM = 9.0, 17.0
_CASTLE_EYE_MM = 5.0
_TILE_ROOM = 90
_STAR = [(np.sin(n * np.pi / 5), -np.cos(n * np.pi / 5)) for n in range(10)]


def drawn_picture(drawing: Drawing) -> str:
    """Centred on the shape."""
    return centred_picture(
        drawing.shape.outline, drawing.shape.colour, drawing.is_castle, drawing.shape.ink
    )


@lru_cache(64)
def unused_paints(drawing: Drawing) -> tuple[str, ...]:
    """It stands out against these."""
    used = {parse_mark(mark).crayon for mark in drawing.shape.ink} or {drawing.shape.colour}
    return tuple(paint for name, paint in PAINTS.items() if name not in used)


@lru_cache(256)
def centred_picture(corners: tuple[Point, ...], colour: str, castle: bool, ink: Ink = ()) -> str:
    left, bottom, right, top = shapely.Polygon(corners).bounds
    centred = tuple((x - (left + right) / 2, y - (bottom + top) / 2) for x, y in corners)
    return shape_picture(centred, colour, castle, ink)


@lru_cache(256)
def shape_picture(
    corners: tuple[Point, ...],
    colour: str,
    castle: bool,
    ink: Ink = (),
    holes: Holes = (),
) -> str:
    """In millimetres, with the origin in its middle. A piece is `Alive`."""
    shape = shapely.transform(shapely.Polygon(corners, holes), lambda points: points * (1, -1))
    if ink:
        return ink_picture(shape, ink, is_alive=not castle)
    paint = PAINTS[colour]
    body = shape.buffer(-_LINE_MM)
    inside = body.buffer(-1.6 * _LINE_MM)
    eyes, mouth = given_face(shape, _CASTLE_EYE_MM) if castle else given_face(shape)
    spot, size = (
        shapely.MultiPoint([part[:2] for part in (*eyes, mouth) if part]).centroid,
        3.2 * eyes[0].radius,
    )
    cheeks = affinity.scale(spot.buffer(size), 1, 0.8).intersection(inside)
    doors = list(_doors(shape, spot.buffer(size))) if castle else []
    step = max(_CASTLE_STEP_MM if castle else _PIECE_STEP_MM, shape.length / 80)
    marks = pattern(colour, shape, step).intersection(inside)
    layers = [
        (shape, mixed(paint, palette.INK, 0.8), 1.0),
        (body, mixed(paint, palette.INK, 0.14), 1.0),
        (body.intersection(affinity.translate(body, -_LINE_MM, -2 * _LINE_MM)), paint, 1.0),
        (marks, palette.WHITE, 0.6),
        (cheeks, mixed(paint, palette.WHITE, 0.65), 1.0),
        *doors,
    ]
    return Alive.of(svg.regions(layers), eyes, mouth)


def pattern(colour: str, over: BaseGeometry, step: float) -> BaseGeometry:
    """Each crayon has its own, so that colour alone need not tell them apart."""
    left, top, right, bottom = over.bounds
    xs, ys = np.arange(left - step, right + step, step), np.arange(top, bottom + step, step)
    if colour == "green":
        drop = bottom - top
        starts = np.arange(left, right + drop, step)
        stripes = shapely.MultiLineString([((x, top), (x - drop, bottom)) for x in starts])
        return stripes.buffer(step / 7, quad_segs=1)
    if colour == "blue":
        along = np.arange(left - step, right + step, step / 6)
        swell = step / 7 * np.sin(along / step * 2 * np.pi)
        waves = [shapely.LineString(np.column_stack((along, y + swell))) for y in ys]
        return shapely.MultiPolygon([wave.buffer(step / 9, quad_segs=1) for wave in waves])
    motif = affinity.scale(_motif(colour), step / 3.2, step / 3.2, origin=(0, 0))
    return shapely.MultiPolygon(
        [
            affinity.translate(motif, x + row % 2 * step / 2, y)
            for row, y in enumerate(ys)
            for x in xs
        ]
    )


def _motif(colour: str) -> shapely.Polygon:
    if colour == "pink":
        turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
        lobes = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
        return shapely.Polygon(np.column_stack((np.sin(turn) ** 3, -lobes / 16)))
    if colour == "red":
        return shapely.Polygon([(0, -1), (1, 0.8), (-1, 0.8)])
    if colour == "brown":
        return shapely.box(-0.7, -0.7, 0.7, 0.7)
    if colour == "black":
        return shapely.Polygon([(0, -1.1), (0.6, 0), (0, 1.1), (-0.6, 0)])
    if colour == "purple":
        return shapely.Polygon(np.array(_STAR) * np.tile([[1.15], [0.55]], (5, 1)))
    return shapely.Point(0, 0).buffer(0.75, quad_segs=4)


def _doors(walls: shapely.Polygon, face: BaseGeometry) -> Iterator[_Layer]:
    """A gate at the foot and windows above it, wherever there is room."""
    left, top, right, foot = walls.bounds
    room = walls.buffer(-3).difference(face.buffer(2))
    across = sorted(np.arange(left, right, 3.0), key=lambda x: abs(x - walls.centroid.x))
    gates = (_arch(x, foot - _LINE_MM, 18, 22) for x in across)
    if gate := next((g for g in gates if room.contains(affinity.translate(g, 0, -3))), None):
        yield gate, palette.INK, 1.0
        yield gate.buffer(-_LINE_MM), palette.GOLD, 1.0
        yield gate.buffer(-3), mixed(palette.INK, palette.PURPLE, 0.4), 1.0
        room = room.difference(gate.buffer(8))
    room = room.buffer(-4)
    for y in np.arange(top + 20, foot - 20, 6.0):
        for x in across:
            if room.contains(shapely.Point(x, y)) and room.contains(window := _arch(x, y, 9, 14)):
                yield window, palette.INK, 1.0
                yield window.buffer(-_LINE_MM), palette.CREAM, 1.0
                yield window.buffer(-2), palette.GLOW, 1.0
                room = room.difference(window.buffer(28, quad_segs=2))


def _arch(x: float, sill: float, width: float, height: float) -> BaseGeometry:
    crown = shapely.Point(x, sill - height + width / 2).buffer(width / 2, quad_segs=5)
    return crown.union(shapely.box(x - width / 2, sill - 1, x + width / 2, sill)).convex_hull


@lru_cache(8)
def crayon(colour: str) -> str:
    """It points to the right, and its wrapper has its pattern."""
    paint, wrapper = CRAYON_COLOURS[colour], shapely.box(-42, -15, 22, 15)
    stick = shapely.Polygon([(-47, -10), (28, -10), (48, 0), (28, 10), (-47, 10)]).buffer(4)
    layers = (
        (stick.union(wrapper).buffer(2), palette.INK, 1.0),
        (stick, paint, 1.0),
        (wrapper.buffer(2), palette.INK, 1.0),
        (wrapper, paint, 1.0),
        (pattern(colour, wrapper, 15).intersection(wrapper), palette.WHITE, 0.9),
    )
    return svg.regions(layers)


def width_to_fit(picture: str, width: float, height: float) -> float:
    across, down = natural_size(picture)
    return min(width, height * across / down)


@lru_cache(16)
def on_a_tile(corners: tuple[Point, ...], colour: str, ink: Ink = ()) -> str:
    """Cloud Stacking's tile for a drawn piece."""
    picture = centred_picture(corners, colour, False, ink)
    scale = _TILE_ROOM / math.hypot(*natural_size(picture))
    piece = picture[picture.index(">") + 1 :].removesuffix("</svg>")
    placed = f'<g transform="translate(50 49) scale({scale:.3f})">{piece}</g></svg>'
    return svg_text("stacking/tile-blank").replace("</svg>", placed)
