"""What grows and stands in each land, wherever it hides nothing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from pygame import Vector2

from cloudcastle.game.rules.unicorn.kingdom import Treasure
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.sites import Sites
from cloudcastle.game.ui.scenes.unicorn.terrain import Terrain

_TRIED_SPOTS = 2000
_PROPS = {  # picture, width and how many at most, the largest first
    Treasure.COIN: (
        ("windmill", 76, 2),
        ("tree-1", 56, 2),
        ("haystack", 46, 4),
        ("sunflowers", 42, 7),
        ("wheat", 28, 18),
    ),
    Treasure.WINGS: (
        ("mountain", 96, 3),
        ("mountain", 72, 3),
        ("snow-pine", 48, 7),
        ("snowman", 36, 2),
        ("snow-pine", 30, 8),
    ),
    Treasure.GEM: (
        ("tree-1", 66, 3),
        ("tree-2", 54, 5),
        ("crystals", 44, 6),
        ("tree-2", 38, 4),
        ("crystals", 30, 4),
        ("bush", 30, 4),
        ("mushroom", 24, 6),
        ("flowers", 26, 9),
    ),
    Treasure.FIREBALL: (
        ("mesa", 84, 3),
        ("campfire", 40, 3),
        ("cactus", 38, 7),
        ("rocks", 32, 10),
    ),
}
_SKYLINES = {Treasure.WINGS: "mountain", Treasure.FIREBALL: "mesa"}
_AFLOAT = (("swan", 40, 2), ("water-lily", 26, 10))


class Prop(NamedTuple):
    picture: str
    centre: Vector2
    width: float


def props(layout: Layout, sites: Sites, terrain: Terrain) -> list[Prop]:
    """From the back to the front."""
    top = np.array([0, layout.horizon - 10])
    spots = top + np.random.default_rng(5).random((_TRIED_SPOTS, 2)) * (np.array(layout.size) - top)
    room = sites.room_at(spots)
    covered = [(at, 72) for at in (layout.die, layout.places.undo, layout.places.hint)]
    covered += [(Vector2(layout.panel(seat).center), 96) for seat in (0, 1)]
    for at, radius in covered:
        room = np.minimum(room, np.hypot(*(spots - tuple(at)).T) - radius)

    def scattered(kinds: tuple[tuple[str, int, int], ...], allowed: np.ndarray) -> Iterator[Prop]:
        for picture, width, most in kinds:
            for _ in range(most):
                for spot in spots[allowed & (room > 0.5 * width + 3)][:1]:
                    np.minimum(room, np.hypot(*(spots - spot).T) - 0.5 * width, out=room)
                    yield Prop(f"white-unicorn/{picture}", Vector2(*spot), width)

    found: list[Prop] = []
    for treasure, land in terrain.lands.items():
        found += _skyline(layout, land, treasure)
        found += scattered(_PROPS[treasure], shapely.contains_xy(land.buffer(-14), spots + (0, 16)))
    dry = shapely.union_all([*terrain.lands.values(), *terrain.islands]).buffer(15)
    found += scattered(_AFLOAT, ~shapely.contains_xy(dry, spots) & (spots[:, 1] > top[1] + 40))
    return sorted(found, key=lambda prop: prop.centre.y + prop.width / 3)


def _skyline(layout: Layout, land: shapely.Geometry, treasure: Treasure) -> Iterator[Prop]:
    """Peaks too large for the room between the paths, where their land meets the sky."""
    for number, x in enumerate(range(0, int(layout.size.x), 105) if treasure in _SKYLINES else ()):
        if shapely.contains_xy(land, [x - 40, x + 40], layout.horizon + 24).all():
            width = (124, 92, 108)[number % 3]
            centre = Vector2(x, layout.horizon + 18 - width / 3)
            yield Prop(f"white-unicorn/{_SKYLINES[treasure]}", centre, width)
