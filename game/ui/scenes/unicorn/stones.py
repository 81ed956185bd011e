"""The spaces, as stepping stones. The two loops differ in colour and in their pebbles' shape."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import shapely
from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE
from cloudcastle.game.ui.scenes.unicorn.sites import Sites

_SIDES = ("#9a7bdd", "#f79a45", "#a9b2cc")  # by troll, and then for the inner path
_TOPS = ("#efe6ff", "#fff0d6", "#ffffff")
_MARKED_TOPS = {Kind.UNICORN: "#fbc9e0", Kind.STAR: "#b7c3f8", Kind.FOUNTAIN: "#b4f0e4"}
_MARKS = {Kind.UNICORN: 54, Kind.STAR: 50, Kind.START: 54, Kind.APPROACH: 46, Kind.FOUNTAIN: 64}
_INNER, _SHAPES, _PEBBLE_STEP = 2, 4, 23


def draw_space(canvas: Canvas, kingdom: Kingdom, sites: Sites, name: str, mark: str = "") -> None:
    paths = (*enumerate(kingdom.loops), (_INNER, kingdom.inner))
    path, index = next((path, names.index(name)) for path, names in paths if name in names)
    kind, centre = kingdom.named[name].kind, sites.places[name]
    if kind is Kind.BRIDGE:
        turn = -(sites.inner[index + 1] - sites.inner[index - 1]).as_polar()[1]
        canvas.picture("white-unicorn/broken-bridge", centre, 132, degrees=(turn + 90) % 180 - 90)
    elif kind is not Kind.DISC:
        draw_stone(canvas, kind, centre, path, index % _SHAPES, sites.scale, mark)


def draw_stone(
    canvas: Canvas,
    kind: Kind,
    centre: Point,
    path: int = 0,
    shape: int = 0,
    scale: float = 1.0,
    mark: str = "",
) -> None:
    if kind is Kind.TUNNEL:
        canvas.picture("white-unicorn/space-tunnel", centre, 78 * scale)
        return
    stone = _stone(_MARKED_TOPS.get(kind, _TOPS[path]), _SIDES[path], shape)
    canvas.picture(stone, centre, SPACE * scale * (1.4 if kind is Kind.FOUNTAIN else 1.2))
    if kind in _MARKS:
        raised = Vector2(centre) - (0, scale * (16 if kind is Kind.FOUNTAIN else 5))
        canvas.picture(f"white-unicorn/{mark or f'mark-{kind}'}", raised, _MARKS[kind] * scale)


def draw_pebbles(canvas: Canvas, stretch: Sequence[Vector2], path: int = _INNER) -> None:
    """The small stones from one space to the next."""
    line = shapely.LineString([(x, y) for x, y in stretch])
    room = line.length - SPACE
    count = max(1, round(room / _PEBBLE_STEP))
    for number in range(count):
        at = line.interpolate(SPACE / 2 + room * (number + 0.5) / count)
        side = 1 if number % 2 else -1
        canvas.picture(_pebble(path, 12 * side), (at.x + side, at.y + 2.5 * side), 22)


@lru_cache(6)
def _pebble(path: int, degrees: int) -> str:
    paint = f'fill="{_SIDES[path]}" stroke="{palette.INK}" stroke-width="1.5"'
    body = svg.rounded(15, 15, 3, paint) if path == 1 else f'<ellipse rx="9" ry="7.5" {paint}/>'
    gleam = '<path d="M-4-2l4-1.5" stroke="#fff" stroke-width="2" stroke-linecap="round"/>'
    return svg.document(22, 22, f'<g transform="rotate({degrees})">{body}{gleam}</g>')


@lru_cache(_SHAPES)
def _outlines(shape: int) -> tuple[str, str]:
    """The points of a whole stone, and of its top."""
    chips = Random(shape)
    corners = (Vector2(chips.uniform(29, 34), 0).rotate(n * 360 / 7 + 20 * shape) for n in range(7))
    face = shapely.Polygon([(x, 0.8 * y - 4) for x, y in corners]).buffer(-13).buffer(13)
    outline = shapely.get_coordinates(face)
    body = shapely.convex_hull(shapely.multipoints([*outline, *(outline + (0, 9))]))
    return svg.spelled(shapely.get_coordinates(body).tolist()), svg.spelled(outline.tolist())


@lru_cache(64)
def _stone(top: str, side: str, shape: int) -> str:
    body, face = _outlines(shape)
    edge = f'stroke="{palette.INK}" stroke-linejoin="round"'
    return svg.document(
        72,
        72,
        f'<ellipse cy="14" rx="34" ry="20" fill="{palette.INK}" fill-opacity="0.16"/>'
        f'<polygon points="{body}" fill="{side}" {edge} stroke-width="2.2"/>'
        f'<polygon points="{face}" fill="{top}" {edge} stroke-width="1.4"/>',
    )
