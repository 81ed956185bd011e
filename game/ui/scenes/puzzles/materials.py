"""Ice and rubber, which a puzzle about friction must show by more than a colour."""

from functools import lru_cache

import numpy as np
import shapely
from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.stacks.faces import has_a_face
from cloudcastle.game.ui.stacks.pieces import on_screen, piece_picture
from cloudcastle.physics.model import Outline, Piece

_SLIPPERY, _GRIPPY = 0.15, 0.85  # coefficients of friction
_ICE, _FROST = "#e2f7ff", "#5aa9dd"
_RUBBER, _STUD = "#8d6fc4", "#d9c9f7"


def is_wooden(piece: Piece) -> bool:
    return _SLIPPERY < piece.friction < _GRIPPY


def material_picture(piece: Piece) -> str:
    if is_wooden(piece) or has_a_face(piece_picture(piece)):
        return piece_picture(piece)
    return (_ice if piece.friction <= _SLIPPERY else _rubber)(piece.outline)


@lru_cache(64)
def _ice(outline: Outline) -> str:
    """With a snowflake."""
    shape = on_screen(outline)
    roomiest = shapely.maximum_inscribed_circle([shape], outline.size / 100)[0]
    middle, arm = Vector2(roomiest.coords[0]), Vector2(0, 0.7 * roomiest.length)
    lines = []
    for spoke in (arm.rotate(turn) for turn in range(0, 360, 60)):
        fork = middle + 0.55 * spoke
        lines += [
            (middle, middle + spoke),
            *((fork, fork + 0.35 * spoke.rotate(way)) for way in (-50, 50)),
        ]
    flake = shapely.MultiLineString([[tuple(end) for end in line] for line in lines])
    return _block(shape, _ICE, flake.buffer(arm.y / 14), _FROST)


@lru_cache(64)
def _rubber(outline: Outline) -> str:
    """With studs."""
    shape = on_screen(outline)
    step = max(outline.size / 6, outline.radius / 16)
    across = np.arange(-16, 17) * step
    grid = shapely.MultiPoint([(x, y) for x in across for y in across])
    return _block(
        shape, _RUBBER, grid.intersection(shape.buffer(-step / 2)).buffer(step / 4), _STUD
    )


def _block(shape: shapely.Polygon, colour: str, marks: shapely.Geometry, paint: str) -> str:
    face = shape.buffer(-shape.area / shape.length / 12)
    return svg.regions(((shape, palette.INK, 1), (face, colour, 1), (marks, paint, 1)))
