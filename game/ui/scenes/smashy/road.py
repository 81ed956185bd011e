"""The path of clouds under the tiles, from the Mountain to the Rainbow Gate, and its landmarks."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout

Puff = tuple[Vector2, float]  # its centre and its radius

_LANDMARKS = (
    *("windmill", "duck", "tree", "balloon", "lighthouse"),
    *("toadstool", "sunflower", "boat", "snowman", "cottage"),
)
_TINTS = ("#ffb3c7", "#ffc999", "#ffe680", "#aee8a4", "#93e2dc", "#a9c8ff", "#d3b5f7")  # by column
_EDGE = "#a595d2"
_PUFF_STEP = 0.42  # of a tile's width


def draw_road(canvas: Canvas, layout: Layout) -> None:
    edge = palette.BLACK if canvas.stark else _EDGE
    canvas.picture(_clouds(layout, edge), layout.field.center, layout.field.width + layout.tile)
    last = layout.columns * layout.rows - 1
    _draw_footprints(canvas, layout, last)
    size = min(1.15 * layout.cell.y, layout.cell.x - 0.8 * layout.tile)
    for name, place in zip(_LANDMARKS, _clearings(layout), strict=False):
        canvas.picture(f"smashy/landmark-{name}", place, size)
    canvas.picture("smashy/mountain", layout.space(0) - (0.12 * layout.tile, 4), layout.tile * 1.6)
    canvas.picture("smashy/gate", layout.space(last) - (4, 0), layout.tile * 1.4)


def _draw_footprints(canvas: Canvas, layout: Layout, last: int) -> None:
    """They show the way, wherever no tile hides them."""
    for number in range(last):
        way = layout.space(number + 1) - layout.space(number)
        strides = round(way.length() / layout.tile) * 2
        for stride in range(strides):
            aside = way.normalize().rotate(90) * 0.1 * layout.tile * (-1) ** stride
            place = layout.space(number + stride / strides) + aside
            heading = round(-way.as_polar()[1] / 90) * 90
            canvas.picture("smashy/footprint", place, 0.24 * layout.tile, degrees=heading)


def _clearings(layout: Layout) -> Iterator[Vector2]:
    """Between two columns, away from the bend that joins them."""
    for gap in range(layout.columns - 1):
        long_road = layout.rows > 4
        for along in (0.7, 3.0) if long_road and gap % 3 != 1 else (layout.rows / 3.4,):
            row = along if layout.runs_down(gap) else layout.rows - along
            yield Vector2(gap + 1, row).elementwise() * layout.cell + layout.field.topleft


@lru_cache(2)
def _clouds(layout: Layout, edge: str) -> str:
    """Overlapping circles, in three coats: an outline, a shade and a light."""
    outline: list[Puff] = []
    by_tint: dict[str, list[Puff]] = defaultdict(list)
    for number, place, radius in _puffs(layout):
        tint = _TINTS[number // layout.rows * (len(_TINTS) - 1) // (layout.columns - 1)]
        outline.append(puff := (place - layout.field.center, radius))
        by_tint[tint].append(puff)
    coats = [
        _coat(outline, 2, edge),
        *(_coat(puffs, 0, tint) for tint, puffs in by_tint.items()),
        *(_coat(puffs, -4, palette.mixed(tint, "white", 0.6)) for tint, puffs in by_tint.items()),
    ]
    return svg.document(*layout.field.inflate(layout.tile, layout.tile).size, "".join(coats))


def _puffs(layout: Layout) -> Iterator[tuple[int, Vector2, float]]:
    """Each with its space and its radius."""
    tile, whim, spaces = layout.tile, Random(0), layout.columns * layout.rows
    for number in range(spaces):
        here, onward = layout.space(number), layout.space(min(number + 1, spaces - 1))
        yield number, here.copy(), 0.4 * tile
        for puff in range(8):
            around = Vector2(0.4 * tile, 0).rotate(45 * puff + whim.uniform(-10, 10))
            yield number, here + around, tile * whim.uniform(0.24, 0.31)
        yield number, here.lerp(onward, 0.5), 0.36 * tile
        count = round(here.distance_to(onward) / (_PUFF_STEP * tile))
        for step in range(1, count):
            for side in (-1, 1):
                aside = (onward - here).normalize().rotate(90) * side * 0.2 * tile
                yield (
                    number,
                    here.lerp(onward, step / count) + aside,
                    tile * whim.uniform(0.25, 0.3),
                )


def _coat(puffs: list[Puff], grown: float, colour: str) -> str:
    """As one path, which is rasterised many times faster than so many circles."""
    path = ""
    for centre, radius in puffs:
        across = 2 * (radius + grown)
        half = f"a{across / 2:.1f} {across / 2:.1f} 0 0 1"
        start = f"M{centre.x - across / 2:.1f} {centre.y + min(0, grown / 2):.1f}"
        path += f"{start}{half} {across:.1f} 0{half} {-across:.1f} 0"
    return f'<path d="{path}" fill="{colour}"/>'
