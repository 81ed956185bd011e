"""The part of the kingdom that never moves, painted once from the level's map."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pygame import Vector2

from cloudcastle.game.rules.unicorn.kingdom import Kind, Kingdom
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn.layout import SPACE, Layout

MEADOW = "#cdeec0"
PATH_COLOURS = ("#a98be6", "#ffb066")

_DARK_MEADOW, _WATER, _SAND, _ISLAND, _PLANK = "#bde5ae", "#9fd4f5", "#f7ebc4", "#dff3c8", "#dcb483"
_PATH_MARKS = (  # like each troll's coat, so that colour is not the only sign
    'stroke-width="9" stroke-linecap="round" stroke-dasharray="0.1 17"',
    'stroke-width="20" stroke-linecap="butt" stroke-dasharray="4 13"',
)
_PLANTS = (("tree-1", 62), ("tree-2", 58), ("flowers", 40), ("flowers", 34), ("mushroom", 28))
_PLANT_ROOM = 50
_STONES = {
    Kind.FOUNTAIN: ("space-fountain", 66),
    Kind.TUNNEL: ("space-tunnel", 74),
    Kind.BRIDGE: ("broken-bridge", 112),
    Kind.DRAGON: ("space-plain", SPACE),
    Kind.VOLCANO: ("space-plain", SPACE),
    Kind.DISC: ("space-plain", SPACE),
}


class _Feature(NamedTuple):
    picture: str
    place: Vector2
    width: float
    degrees: float = 0.0


def draw_landscape(canvas: Canvas, layout: Layout, kingdom: Kingdom) -> None:
    canvas.backdrop(("kingdom", kingdom), partial(_draw, layout, kingdom))


def _draw(layout: Layout, kingdom: Kingdom, canvas: Canvas) -> None:
    canvas.flood(MEADOW)
    for picture, place, width, degrees in _scenery(layout, kingdom, canvas.area.size):
        canvas.picture(picture, place, width, degrees=degrees)


def _scenery(layout: Layout, kingdom: Kingdom, size: tuple[float, float]) -> list[_Feature]:
    middle = Vector2(size) / 2
    places = {space.name: layout.on_map(space.at) - middle for space in kingdom.spaces}
    loops = [list(_rounded([places[name] for name in loop])) for loop in kingdom.loops]
    inner = [places[name] for name in kingdom.inner]
    tolls = [[places[space.name], inner[0]] for space in kingdom.of_kind(Kind.APPROACH)]
    bridge = next(
        n for n, name in enumerate(kingdom.inner) if kingdom.named[name].kind is Kind.BRIDGE
    )
    ground = [
        *_hummocks(*size),
        *_moat(inner, bridge),
        *(svg.line(toll, _PLANK, 24, edge=palette.WHITE) for toll in tolls),
        *(_path(loop, troll) for troll, loop in enumerate(loops)),
    ]
    features = [_Feature(svg.document(*size, "".join(ground)), middle, size[0])]

    caves = [layout.cave(fountain) for fountain in kingdom.of_kind(Kind.FOUNTAIN)]
    roads = [point + middle for line in (*loops, *map(_filled_in, tolls)) for point in line]
    landmarks = [*caves, *(point + middle for point in _filled_in([*inner, inner[0]]))]
    features += _plants(*size, layout, roads, landmarks)
    for fountain, cave in zip(kingdom.of_kind(Kind.FOUNTAIN), caves, strict=True):
        features.append(_Feature(f"white-unicorn/cave-{fountain.treasure}", cave, 112))
    for space in kingdom.spaces:
        place = places[space.name] + middle
        if space.kind is Kind.VOLCANO:
            features.append(_Feature("white-unicorn/volcano", place - (0, 46), 160))
        stone, width = _STONES.get(space.kind, (f"space-{space.kind}", SPACE))
        turn = -(inner[bridge + 1] - inner[bridge - 1]).as_polar()[1] * (space.kind is Kind.BRIDGE)
        features.append(_Feature(f"white-unicorn/{stone}", place, width, (turn + 90) % 180 - 90))
    return features


def _rounded(corners: Sequence[Vector2], steps: int = 8) -> Iterator[Vector2]:
    """A closed Catmull-Rom curve through the corners."""
    for index in range(len(corners)):
        a, b, c, d = (corners[(index + shift) % len(corners)] for shift in (-1, 0, 1, 2))
        for t in (step / steps for step in range(steps)):
            yield b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    yield corners[0]


def _filled_in(line: Sequence[Vector2]) -> list[Vector2]:
    return [a.lerp(b, step / 6) for a, b in pairwise(line) for step in range(7)]


def _path(loop: list[Vector2], troll: int) -> str:
    marks = f'fill="none" stroke="#fff" stroke-opacity="0.85" {_PATH_MARKS[troll]}'
    road = svg.line(loop, PATH_COLOURS[troll], 28, edge=palette.WHITE)
    return f'{road}<polyline points="{svg.spelled(loop)}" {marks}/>'


def _moat(inner: list[Vector2], bridge: int) -> Iterator[str]:
    """A lake with two islands, and the broken bridge between them."""
    shore = svg.spelled(inner)
    for colour, width in ((_SAND, 176), (_WATER, 164)):
        paint = f'fill="{colour}" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
        yield f'<polygon points="{shore}" {paint}/>'
    far = inner[bridge + 1 :]
    grounds = [*far, far[-1] + (-104, -8), far[-1] + (60, 70)]
    for island in (inner[:bridge], grounds):
        yield svg.line(island, _ISLAND, 88, edge=_SAND)
    for road in (inner[:bridge], far):
        yield svg.line(road, palette.GOLD, 18, edge=palette.WHITE)


def _hummocks(width: float, height: float) -> Iterator[str]:
    scatter = Random(3)
    for _ in range(26):
        x, y, size = (
            (scatter.random() - 0.5) * width,
            (scatter.random() - 0.5) * height,
            scatter.uniform(50, 120),
        )
        shape = f'cx="{x:.0f}" cy="{y:.0f}" rx="{size:.0f}" ry="{size / 2.4:.0f}"'
        yield f'<ellipse {shape} fill="{_DARK_MEADOW}"/>'


def _plants(
    width: float, height: float, layout: Layout, roads: list[Vector2], landmarks: list[Vector2]
) -> Iterator[_Feature]:
    """Trees and flowers, wherever they hide nothing."""
    scatter, column = Random(5), layout.panel(0).inflate(70, 2 * height)
    planted: list[Vector2] = []
    for _ in range(260):
        place = Vector2(scatter.random() * width, 100 + scatter.random() * (height - 130))
        rooms = ((landmarks, 2.3 * _PLANT_ROOM), (planted, 1.5 * _PLANT_ROOM), (roads, _PLANT_ROOM))
        if not column.collidepoint(place) and all(
            min(map(place.distance_to, others), default=math.inf) > room for others, room in rooms
        ):
            planted.append(place)
    for place in sorted(planted, key=lambda place: place.y):
        plant, size = scatter.choice(_PLANTS)
        yield _Feature(f"white-unicorn/{plant}", place, size)
