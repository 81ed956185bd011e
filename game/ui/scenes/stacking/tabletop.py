"""The cloud board with its recess, and the path of the tiles round it."""

import re
from functools import lru_cache

import shapely
from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.render.sprites import natural_size, svg_text, view_box
from cloudcastle.game.ui.scenes.stacking.layout import Layout, spaced

LYING = 0.8  # how high a round thing on the table looks, for its width

_EDGE = "#8f7cc4"
_THICK = 15
_PUFFS = 1.0, 0.7, 0.88, 0.66  # their sizes, round and round the board
_PUFF = 48
_BEHIND_MM, _BEFORE_MM, _SLANT_MM, _RIM_MM = 13.0, 9.0, 5.0, 3.0


def draw_tabletop(canvas: Canvas, layout: Layout, with_path: bool) -> None:
    picture = _tabletop(layout, with_path)
    canvas.picture(picture, layout.path.centre, natural_size(picture)[0])


@lru_cache(32)
def lying(picture: str, flat: float = LYING) -> str:
    """The picture as it looks when it lies on the table."""
    left, top, width, height = view_box(picture)
    body = re.sub(r"^.*?<svg[^>]*>|</svg>\s*$", "", svg_text(picture), flags=re.DOTALL)
    move = f"scale(1 {flat}) translate({-left - width / 2} {-top - height / 2})"
    return svg.document(width, height * flat, f'<g transform="{move}">{body}</g>')


@lru_cache(4)
def recess(width_mm: float) -> str:
    """A shallow tray with a rainbow floor. It is `width_mm` wide where the pieces stand."""
    edge, bands = width_mm / 2, len(palette.RAINBOW)
    back, front = (edge - _SLANT_MM, -_BEHIND_MM), (edge + _SLANT_MM, _BEFORE_MM)
    tray = shapely.Polygon([back, front, (-front[0], front[1]), (-back[0], back[1])])
    tray = tray.buffer(-6).buffer(6)
    floor = tray.intersection(shapely.transform(tray, lambda points: points + (0, 3)))
    rim, step = tray.buffer(_RIM_MM), (_BEHIND_MM + _BEFORE_MM - 3) / bands
    layers: list[tuple[shapely.Geometry, str, float]] = [
        (rim.buffer(0.7), "#b9843c", 1.0),
        (rim, palette.GOLD, 1.0),
        (tray.buffer(_RIM_MM / 2), "#ffe9a8", 1.0),
        (tray, "#d9a048", 1.0),
    ]
    for band, colour in enumerate(palette.RAINBOW):
        strip = shapely.box(-2 * edge, 3 - _BEHIND_MM + band * step, 2 * edge, _BEFORE_MM)
        layers.append((floor.intersection(strip), palette.mixed(colour, palette.WHITE, 0.2), 1.0))
    return svg.regions(layers)


@lru_cache(4)
def _tabletop(layout: Layout, with_path: bool) -> str:
    path, origin = layout.path, layout.path.centre
    body = _path([point - origin for point in path.points(120)]) if with_path else ""
    body += _board(layout, origin)
    return svg.document(2 * path.across + 60, 2 * path.behind + 60, body)


def _path(points: list[Vector2]) -> str:
    """A ribbon with a row of stitches."""
    shadow = [point + (0, 5) for point in points]
    stitches = spaced(points, [step / 110 for step in range(110)])
    return (
        svg.line(shadow, "#c9b9ee", 34)
        + svg.line(points, palette.PINK, 24, edge=palette.WHITE)
        + "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="#fff"/>' for x, y in stitches)
    )


def _board(layout: Layout, origin: Vector2) -> str:
    """A thick cloud, lit from above."""
    oval = layout.board
    flat = min(0.8, oval.before / 105)
    inner = oval._replace(
        centre=oval.centre - origin,
        across=oval.across - 0.7 * _PUFF,
        behind=oval.behind - 0.6 * _PUFF * flat,
        before=oval.before - 0.6 * _PUFF * flat,
    )
    rim = [Vector2(x, y / flat) for x, y in inner.points(120)]
    count = 4 * round(shapely.LineString([point[:] for point in rim]).length / (5.3 * _PUFF))
    puffs = [
        shapely.Point(middle[:]).buffer(_PUFF * _PUFFS[index % 4], quad_segs=10)
        for index, middle in enumerate(spaced(rim, [step / count for step in range(count)]))
    ]
    cloud = shapely.union_all([shapely.Polygon([point[:] for point in rim]), *puffs])

    def layer(shape: shapely.Geometry, down: float, style: str) -> str:
        corners = shapely.get_coordinates(shape) * (1, flat) + (0, down)
        return f'<polygon points="{svg.spelled(corners.tolist())}" {style}/>'

    line = f'stroke="{_EDGE}" stroke-width="2.5" stroke-linejoin="round"'
    top, bottom = inner.centre.y - oval.behind, inner.centre.y + oval.before
    light = (
        f'<defs><linearGradient id="l" gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" '
        f'y2="{bottom}"><stop offset="0" stop-color="#e3f1ff"/>'
        '<stop offset="0.7" stop-color="#fdf6fc"/></linearGradient></defs>'
    )
    return (
        light
        + layer(cloud.buffer(8), _THICK + 5, f'fill="{palette.INK}" fill-opacity="0.1"')
        + layer(cloud, _THICK, f'fill="#c8b6f0" {line}')
        + layer(cloud, _THICK / 2, 'fill="#ddd0f8"')
        + layer(cloud, 0, f'fill="#fff" {line}')
        + layer(cloud.buffer(-26).buffer(12), 0, 'fill="url(#l)"')
    )
