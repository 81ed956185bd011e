"""Draws any stack: painted blocks of any outline, the game's pieces, and the ground."""

import math
import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from pygame import FRect, Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.ui.kit import drawn, palette, shapes, wood
from cloudcastle.game.ui.kit.canvas import Canvas
from cloudcastle.game.ui.kit.ground import draw_ground, is_slab
from cloudcastle.game.ui.kit.studio import NOTHING, slow
from cloudcastle.game.ui.kit.wood import Camera
from cloudcastle.physics.files.outlines import named_outlines
from cloudcastle.physics.model import Outline, Piece, Points, Stack

__all__ = ["block_picture", "draw_ground", "draw_pieces", "edging", "fit_camera", "piece_picture"]

_UNICORNS = ("glitterluck", "stardust", "wonderflower", "magicswirl")
_LINE_MM = 0.6  # as on the game's pieces
_GRAIN_LINES = 5
_BARE_MM = 200.0  # shown of a ground with nothing on it


def piece_picture(piece: Piece, startled: bool = False) -> str:
    """Its name chooses its colour, so it keeps it when others come and go."""
    if piece.colour:
        mood = "startled" if startled else ""
        return drawn.shape_picture(piece.outline.corners, piece.colour, False, mood)
    look, number = _look_of(piece.name, piece.outline)
    if look is None:
        return block_picture(piece.outline, palette.RAINBOW[number % len(palette.RAINBOW)])
    return f"pieces/{look}-oops" if startled else f"pieces/{look}"


@lru_cache(1024)
def _look_of(name: str, outline: Outline) -> tuple[str | None, int]:
    """Which of the game's pieces it is, if any, and its number."""
    digits = name[len(name.rstrip("0123456789")) :][-6:]
    number = int(digits) if digits else zlib.crc32(name.encode(errors="replace"))
    look = next((key for key, known in named_outlines().items() if known == outline), None)
    if look == "unicorn":
        called = (unicorn for unicorn in _UNICORNS if name.startswith(unicorn))
        look = next(called, _UNICORNS[number % len(_UNICORNS)])
    return look, number


def draw_pieces(canvas: Canvas, pieces: Iterable[Piece], camera: Camera, alpha: float = 1) -> None:
    for piece in pieces:
        wood.draw_piece(canvas, piece_picture(piece), camera.sight(piece.pose), alpha)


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


@slow(1024, meanwhile=NOTHING)
def block_picture(outline: Outline, colour: str) -> str:
    """Painted wood with a bevelled edge and its grain showing. No paint is outside the outline."""
    shape = shapely.Polygon(outline.points * (1, -1))
    thickness = 2 * shape.area / shape.length
    line = min(thickness / 14, max(_LINE_MM, thickness / 40))
    body = shape.buffer(-2 * line, join_style="mitre").buffer(line)
    face = shape.buffer(-4 * line, join_style="mitre").buffer(1.2 * line)
    shaded = body.difference(shapely.transform(body, lambda points: points - 2.2 * line))
    dark = palette.mixed(colour, palette.INK, 0.22)
    layers = (
        (shape, palette.mixed(colour, palette.INK, 0.8), 1.0),
        (body, palette.mixed(colour, palette.WHITE, 0.55), 1.0),
        (shaded, palette.mixed(colour, palette.INK, 0.14), 1.0),
        (face, colour, 1.0),
        (_grain(outline.points).buffer(0.4 * line).intersection(face.buffer(-line)), dark, 0.3),
    )
    return shapes.regions(layers)


@lru_cache(1024)
def edging(outline: Outline, colour: str) -> str:
    """A bold line just inside a piece of any size."""
    shape = shapely.Polygon(outline.points * (1, -1))
    inside = shape.buffer(-shape.area / shape.length / 4.5)
    return shapes.regions(((shape.difference(inside), colour, 1.0),))


def _grain(points: Points) -> BaseGeometry:
    """Wavy lines the long way."""
    extent = abs(points).max(axis=0)
    length, width = extent.max(), extent.min()
    lines = []
    for index, level in enumerate(np.linspace(-0.56, 0.56, _GRAIN_LINES)):
        along = np.linspace(-0.6, 0.6, 16) + 0.45 * math.sin(2.4 * index + 1)
        across = level + 0.06 * np.sin(5 * along + 0.7 * index)
        line = np.column_stack((along * length, across * width))
        lines.append(line if extent[0] >= extent[1] else line[:, ::-1])
    return shapely.MultiLineString(lines)
