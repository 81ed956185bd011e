"""The part of the kingdom that never moves, painted once from the level's map."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

import shapely

from cloudcastle.game.rules.unicorn.kingdom import Kingdom, Treasure
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scenes.unicorn import stones
from cloudcastle.game.ui.scenes.unicorn.layout import Layout
from cloudcastle.game.ui.scenes.unicorn.scenery import props
from cloudcastle.game.ui.scenes.unicorn.sites import CASTLE, CAVE, VOLCANO, Sites, sites_for
from cloudcastle.game.ui.scenes.unicorn.terrain import Terrain

MEADOW = "#cdeec0"


class _Soil(NamedTuple):
    top: str
    patch: str
    bank: str


_SOILS = {
    Treasure.COIN: _Soil("#f7e7a1", "#efd884", "#cfa95e"),
    Treasure.WINGS: _Soil("#f3f8ff", "#dde9fb", "#a9bde8"),
    Treasure.GEM: _Soil("#aee2a8", "#97d59b", "#6aa982"),
    Treasure.FIREBALL: _Soil("#fbd0b4", "#f5bc9f", "#cf8b78"),
}
_ISLAND = _Soil("#cdeec0", "#b9e4ae", "#8fb98c")
WATER, _FOAM, _PLANK, _PLANK_EDGE = "#86c9f0", "#c3e7fb", "#e9c592", "#a9794e"
_BANK = 9
_FAINT = 0.55  # scenery stays behind whatever takes part in the game
_TRAIL = 'stroke="#fffaf0" stroke-opacity="0.55" stroke-width="32" stroke-linejoin="round"'


def draw_landscape(canvas: Canvas, layout: Layout, kingdom: Kingdom) -> None:
    canvas.backdrop(("kingdom", kingdom), partial(_draw, layout, kingdom))


def _draw(layout: Layout, kingdom: Kingdom, canvas: Canvas) -> None:
    sites = sites_for(layout, kingdom)
    terrain = Terrain(layout, kingdom, sites)
    _draw_sky(canvas, layout)
    ground = "".join([*_ranges(layout), *_ground(terrain), *_paths(sites)])
    x, y = -layout.size / 2
    picture = svg.document(-2 * x, -2 * y, f'<g transform="translate({x} {y})">{ground}</g>')
    canvas.picture(picture, layout.size / 2, layout.size.x)
    _draw_pebbles(canvas, sites, kingdom)
    if not canvas.stark:  # where the plain lands set the spaces off
        for prop in props(layout, sites, terrain):
            canvas.picture(*prop, alpha=_FAINT if prop.centre.y > layout.horizon else 1)
    for treasure, cave in sites.caves.items():
        canvas.picture(f"white-unicorn/cave-{treasure}", cave, CAVE)
    canvas.picture("white-unicorn/ice-castle", sites.castle, CASTLE * sites.castle_scale)
    canvas.picture("white-unicorn/volcano", sites.volcano, VOLCANO)
    for name in sorted(sites.places, key=lambda name: sites.places[name].y):
        stones.draw_space(canvas, kingdom, sites, name)


def _draw_sky(canvas: Canvas, layout: Layout) -> None:
    canvas.fade(palette.SKY_TOP, palette.SKY_BOTTOM, layout.horizon + 1)
    canvas.flood(WATER, top=layout.horizon)
    canvas.picture("scenery/sun", layout.on_map((-400, -440)), 92)
    canvas.picture("scenery/rainbow", (layout.on_map((215, 0)).x, layout.horizon - 52), 240)
    for number, at in enumerate(((-300, -462), (-110, -440), (370, -436)), start=1):
        canvas.picture(f"scenery/cloud-{number}", layout.on_map(at), 130)


def _ranges(layout: Layout) -> Iterator[str]:
    """Far hills along the horizon."""
    peaks = Random(2)
    for colour, height, step in (("#cfc6f2", 96, 130), ("#b4d9d6", 52, 190)):
        hills = "".join(
            f"q{step / 2} {-height * peaks.uniform(0.5, 1):.0f} {step} 0"
            for _ in range(int(layout.size.x / step) + 2)
        )
        start = f"M-60 {layout.horizon + 2}v{-height / 6:.0f}"
        yield f'<path d="{start}{hills}V{layout.horizon + 2}Z" fill="{colour}"/>'


def _ground(terrain: Terrain) -> Iterator[str]:
    lands = [(shape, _SOILS[treasure]) for treasure, shape in terrain.lands.items()]
    lands += [(island, _ISLAND) for island in terrain.islands]
    for shape, _ in lands:
        yield _shape(shape, f'fill="none" stroke="{_FOAM}" stroke-width="12"', down=_BANK)
    for shape, soil in lands:
        yield _shape(shape, f'fill="none" stroke="{soil.bank}" stroke-width="{_BANK}"', _BANK / 2)
        yield _shape(shape, f'fill="{soil.top}" stroke="{soil.bank}" stroke-width="2"')
        yield from _patches(shape, soil)
    yield _shape(terrain.snow, f'fill="{_SOILS[Treasure.WINGS].top}"')


def _shape(shape: shapely.Geometry, paint: str, down: float = 0) -> str:
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shape)))
    path = "".join(f"M{svg.spelled((ring + (0, down)).tolist())}Z" for ring in rings)
    return f'<path d="{path}" fill-rule="evenodd" stroke-linejoin="round" {paint}/>'


def _patches(land: shapely.Geometry, soil: _Soil) -> Iterator[str]:
    """Hummocks and tufts."""
    inland, scatter = shapely.buffer(land, -26, quad_segs=2), Random(3)
    left, top, right, bottom = shapely.bounds(inland)
    for number in range(int(shapely.area(inland) / 1700)):
        x, y = scatter.uniform(left, right), scatter.uniform(top, bottom)
        if not shapely.contains_xy(inland, x, y):
            continue
        if number % 3:
            tuft = f"M{x:.0f} {y:.0f}l-2-5m6 5v-7m4 7l2-5"
            yield f'<path d="{tuft}" stroke="{soil.bank}" stroke-width="1.5" stroke-opacity="0.6"/>'
        else:
            yield f'<path d="M{x - 24:.0f} {y:.0f}q24-26 48 0q-24 7-48 0" fill="{soil.patch}"/>'


def _paths(sites: Sites) -> Iterator[str]:
    for toll in sites.tolls:
        jetty = [toll, sites.inner[0]]
        planks = f'stroke="{_PLANK}" stroke-width="24" stroke-dasharray="9 2"'
        yield svg.line(jetty, _PLANK_EDGE, 28)
        yield f'<polyline points="{svg.spelled(jetty)}" fill="none" {planks}/>'
    for loop in sites.loops:
        trail = svg.spelled(at for stretch in loop for at in stretch)
        yield f'<polygon points="{trail}" fill="none" {_TRAIL}/>'


def _draw_pebbles(canvas: Canvas, sites: Sites, kingdom: Kingdom) -> None:
    for troll, loop in enumerate(sites.loops):
        for stretch in loop:
            stones.draw_pebbles(canvas, stretch, troll)
    for step in pairwise(kingdom.inner):
        if kingdom.bridge not in step:
            stones.draw_pebbles(canvas, [sites.places[name] for name in step])
