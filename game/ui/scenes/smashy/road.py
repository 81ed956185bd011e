"""The path of clouds under the tiles, its landmarks, and the trail that Smashy leaves on it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pygame import Vector2

from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.smashy.layout import Layout

Puff = tuple[Vector2, float]  # its centre and its radius

_LANDMARKS = (
    *("windmill", "duck", "tree", "balloon", "lighthouse"),
    *("toadstool", "sunflower", "boat", "snowman", "cottage"),
)
_TINTS = ("#ffb3c7", "#ffc999", "#ffe680", "#aee8a4", "#93e2dc", "#a9c8ff", "#d3b5f7")  # in turn
_EDGE = "#a595d2"
_TRODDEN = svg.document(20, 20, '<circle r="10" fill="#7f759f"/>')
_PUFF, _PUFF_STEP = 0.61, 0.56  # its radius, and the way to the next, in tiles
_FINELY = 24  # places tried in each space


def draw_road(canvas: Canvas, layout: Layout) -> None:
    edge = palette.BLACK if canvas.stark else _EDGE
    canvas.picture(_clouds(layout, edge), layout.field.center, layout.field.width + layout.tile)


def draw_trail(canvas: Canvas, layout: Layout, smashy: float) -> None:
    """Where he has been the clouds are grey, so the colours show how far he has yet to go."""
    strides = [(number, at) for number, at in _strides(layout) if number <= smashy]
    for _, place in strides:
        canvas.picture(_TRODDEN, place, 2 * _PUFF * layout.tile)
    for count, (number, place) in enumerate(strides):
        way = layout.heading(number)
        aside, degrees = way.rotate(90) * 0.12 * layout.tile * (-1) ** count, -way.as_polar()[1]
        canvas.picture("smashy/footprint", place + aside, 0.3 * layout.tile, degrees=degrees)


def draw_landmarks(canvas: Canvas, layout: Layout) -> None:
    for name, place in zip(_LANDMARKS, _clearings(layout), strict=False):
        canvas.picture(f"smashy/landmark-{name}", place, min(0.42 * layout.band, layout.tile))
    for picture, number in (("mountain", 0), ("gate", layout.spaces - 1)):
        place = layout.space(number) - (0, 0.16 * layout.tile)
        canvas.picture(f"smashy/{picture}", place, 1.55 * layout.tile)


@lru_cache(2)
def _strides(layout: Layout) -> list[tuple[float, Vector2]]:
    """Places a puff apart all along the road, each with its number of spaces from the Mountain."""
    found = [(0.0, layout.space(0))]
    for step in range(_FINELY * (layout.spaces - 1) + 1):
        place = layout.space(step / _FINELY)
        if place.distance_to(found[-1][1]) >= _PUFF_STEP * layout.tile:
            found.append((step / _FINELY, place))
    return found


def _clearings(layout: Layout) -> Iterator[Vector2]:
    """In the sky between two runs of the road, away from the bends."""
    field = layout.field
    for number in range(1, layout.spaces - 1, 3):
        place = layout.space(number + 0.5) + (0, 0.45 * layout.band)
        if abs(place.x - field.centerx) < 0.32 * field.width and place.y < layout.ground_y - 60:
            yield place


@lru_cache(2)
def _clouds(layout: Layout, edge: str) -> str:
    """Overlapping circles, in three coats: an outline, a shade and a light."""
    outline: list[Puff] = []
    by_tint: dict[str, list[Puff]] = defaultdict(list)
    tile = layout.tile
    for number, place in _strides(layout):
        outline.append(puff := (place - layout.field.center, _PUFF * tile))
        by_tint[_TINTS[int(number / layout.spaces * len(_TINTS))]].append(puff)
    coats = [
        _coat(outline, 2, edge),
        *(_coat(puffs, 0, tint) for tint, puffs in by_tint.items()),
        *(_coat(puffs, -4, palette.mixed(tint, "white", 0.5)) for tint, puffs in by_tint.items()),
    ]
    return svg.document(*layout.field.inflate(tile, tile).size, "".join(coats))


def _coat(puffs: list[Puff], grown: float, colour: str) -> str:
    """As one path, which is rasterised many times faster than so many circles."""
    path = ""
    for centre, radius in puffs:
        across = 2 * (radius + grown)
        half = f"a{across / 2:.1f} {across / 2:.1f} 0 0 1"
        start = f"M{centre.x - across / 2:.1f} {centre.y + min(0, grown / 2):.1f}"
        path += f"{start}{half} {across:.1f} 0{half} {-across:.1f} 0"
    return f'<path d="{path}" fill="{colour}"/>'
