"""Draws pieces: the game's own, drawn ones, and painted blocks of any outline."""

import math
import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from pygame import FRect, Vector2
from shapely.geometry.base import BaseGeometry

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size
from cloudcastle.game.ui.stacks import crayon_art
from cloudcastle.game.ui.stacks.balls import ball_picture
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.physics.files.outlines import named_outlines
from cloudcastle.physics.model import Outline, Piece, Points, Pose

RASTER_UNITS_A_MM = 2.9  # pieces are rasterised once at this scale, and shrunk from there
UNICORNS = ("glitterluck", "stardust", "wonderflower", "magicswirl")
_LINE_MM = 0.6  # as on the game's pieces
_GRAIN_LINES = 5
_NEAR = 20  # a press this close to a piece takes it


@lru_cache(256)
def raster_width(picture: str, units_a_mm: float = RASTER_UNITS_A_MM) -> float:
    """A view much closer or further than the game's doubles or halves it."""
    doublings = math.ceil(math.log2(units_a_mm / RASTER_UNITS_A_MM))
    return natural_size(picture)[0] * math.ldexp(RASTER_UNITS_A_MM, doublings + (doublings < 0))


def draw_piece(canvas: Canvas, picture: str, seen: Sighting, alpha: float = 1.0) -> None:
    """The picture is in millimetres, with the centre of mass in its middle."""
    width = natural_size(picture)[0] * seen.units_a_mm
    if width * canvas.unit < 1:
        return
    raster_px = canvas.px(raster_width(picture, seen.units_a_mm))
    canvas.picture(
        picture,
        seen.centre,
        raster_px / canvas.unit,
        scale=width * canvas.unit / raster_px,
        degrees=math.degrees(seen.angle),
        flip=seen.flip,
        alpha=alpha,
    )


def fitted(outline: Outline, room: FRect, largest_units_a_mm: float) -> Sighting:
    """Upright, in the middle of `room`."""
    x, y, width, height = _middle_and_size(outline)
    scale = min(largest_units_a_mm, room.width / width, room.height / height)
    return Sighting(Vector2(room.center) + (-x * scale, y * scale), scale)


@lru_cache(256)
def _middle_and_size(outline: Outline) -> list[float]:
    low, high = outline.points.min(axis=0), outline.points.max(axis=0)
    return [*((low + high) / 2).tolist(), *(high - low).tolist()]


def draw_glove(canvas: Canvas, outline: Outline, seen: Sighting, character: str = "") -> None:
    """Holds a piece by the edge above its centre of mass. Its cuff shows whose hand it is."""
    top = _top_of_middle(outline, seen.angle, seen.flip)
    centre = seen.centre - (0, top * seen.units_a_mm + 18)
    canvas.picture("scenery/grab", centre, 72)
    if character and centre.y > 130:  # higher up it would be under the caption, or out of sight
        canvas.picture(f"characters/{character}", centre - (0, 40), 52)


@lru_cache(4)
def _top_of_middle(outline: Outline, angle: float, flip: bool) -> float:
    x, y = outline.at(Pose(0, 0, angle, flip)).T
    return float(y[abs(x) <= max(6.0, abs(x[y > 0]).min())].max())


@lru_cache(64)
def outline_mark(outline: Outline, colour: str) -> str:
    """A bright line round a piece, drawn like the piece itself."""
    corners = " ".join(f"{x:.2f},{-y:.2f}" for x, y in outline.corners)
    lines = "".join(
        f'<polygon points="{corners}" fill="none" stroke="{stroke}" stroke-width="{width}" '
        'stroke-linejoin="round"/>'
        for stroke, width in ((palette.WHITE, 7), (colour, 4))
    )
    width, height = 2 * abs(outline.points).max(axis=0) + 8
    return svg.document(width, height, lines)


@lru_cache(64)
def silhouette(outline: Outline, line_mm: float = 1.1) -> str:
    """The empty shape of a piece. It has no face, so it promises nothing."""
    corners = svg.spelled((x, -y) for x, y in outline.corners)
    style = f'fill="#fff" fill-opacity="0.55" stroke="#8f7cc4" stroke-width="{line_mm}"'
    width, height = 2 * abs(outline.points).max(axis=0) + 2 * line_mm
    return svg.document(
        width, height, f'<polygon points="{corners}" {style} stroke-linejoin="round"/>'
    )


def piece_picture(piece: Piece) -> str:
    """Its name chooses its colour, so it keeps it when others come and go."""
    if piece.colour and piece.colour.startswith("#") and not piece.ink:
        return block_picture(piece.outline, piece.colour)
    if piece.colour or piece.ink:
        return crayon_art.shape_picture(
            piece.outline.corners, piece.colour or "", False, piece.ink, piece.outline.holes
        )
    look, number = _look_of(piece.name, piece.outline)
    if look is None:
        colour, outline = palette.RAINBOW[number % len(palette.RAINBOW)], piece.outline
        is_ball = outline.circle_mm and not outline.holes
        return (
            ball_picture(outline.circle_mm, colour) if is_ball else block_picture(outline, colour)
        )
    return f"pieces/{look}"


@lru_cache(1024)
def _look_of(name: str, outline: Outline) -> tuple[str | None, int]:
    """Which of the game's pieces it is, if any, and its number."""
    digits = name[len(name.rstrip("0123456789")) :][-6:]
    number = int(digits) if digits else zlib.crc32(name.encode(errors="replace"))
    look = next((key for key, known in named_outlines().items() if known == outline), None)
    if look == "unicorn":
        called = (unicorn for unicorn in UNICORNS if name.startswith(unicorn))
        look = next(called, UNICORNS[number % len(UNICORNS)])
    return look, number


def draw_pieces(canvas: Canvas, pieces: Iterable[Piece], camera: Camera, alpha: float = 1) -> None:
    for piece in pieces:
        draw_piece(canvas, piece_picture(piece), camera.sight(piece.pose), alpha)


def on_screen(outline: Outline) -> shapely.Polygon:
    """Its material, with y down."""
    return shapely.transform(outline.region, lambda points: points * (1, -1))


@lru_cache(1024)
def block_picture(outline: Outline, colour: str) -> str:
    """Painted wood with a bevelled edge and its grain showing. No paint is outside the outline."""
    shape = on_screen(outline)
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
    return svg.regions(layers)


@lru_cache(1024)
def edging(outline: Outline, colour: str) -> str:
    """A bold line just inside a piece of any size."""
    shape = on_screen(outline)
    inside = shape.buffer(-shape.area / shape.length / 4.5)
    return svg.regions(((shape.difference(inside), colour, 1.0),))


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


def piece_at(pieces: Iterable[Piece], at: Vector2, camera: Camera) -> Piece | None:
    """The one that a press here is meant for."""
    x, y = camera.to_world(at)
    reach = _NEAR / camera.units_a_mm
    gaps = (
        (shapely.Polygon(piece.points).distance(shapely.Point(x, y)), piece)
        for piece in pieces
        if math.dist(piece.pose[:2], (x, y)) < piece.outline.radius + reach
    )
    gap, nearest = min(gaps, key=lambda entry: entry[0], default=(0, None))
    return nearest if gap < reach else None
