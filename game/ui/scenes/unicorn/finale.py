"""The crystal grows until it fills the window, and bursts. Its shards fly in the physics."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

import shapely
from pygame import Vector2

from cloudcastle.game.ui.render import svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.widgets import particles
from cloudcastle.game.ui.widgets.animation import ease, hump
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Outline, Piece, Pose, Role, Solid, centroid

SECONDS, BURST_S = 6.0, 1.9

_GROWN_S, _FADE_S = 0.9, 0.5
_CRYSTAL, _UNICORN = 476, 680
_OUTLINE = ((0, -272), (156, -160), (190, 92), (122, 255), (-122, 255), (-190, 92), (-156, -160))
_SHARDS, _FILM_HZ = 26, 60
_ICE = ("#c5e8fd", "#9fcdf6", "#e4f5ff", "#b4c4f7")
_FLOOR_Y, _GRAVITY = 385, 900


class Shard(NamedTuple):
    picture: str
    width: float
    path: tuple[Pose, ...]  # from the middle of the window


@cache
def shards() -> list[Shard]:
    cracks, crystal = Random(4), shapely.Polygon(_OUTLINE)
    seeds = [(cracks.uniform(-150, 150), cracks.uniform(-230, 230)) for _ in range(_SHARDS)]
    cells = shapely.get_parts(
        shapely.voronoi_polygons(shapely.MultiPoint(seeds), extend_to=crystal)
    )
    floor = Piece("floor", Outline.box(6000, 200), Pose(0, _FLOOR_Y + 100))
    world = World((Solid(floor, Role.FLOOR),), (), step_hz=4 * _FILM_HZ, bounce=0.45)
    for cell in cells:
        corners = [(x, y) for x, y in cell.intersection(crystal).buffer(-2).exterior.coords[1:]]
        x, y = centroid(corners)
        flung = (2.6 * x + math.copysign(110, x), 1.3 * y - 520)
        world.add(Piece("shard", Outline.around_centre(corners), Pose(x, y)), flung)
    world.pull(0, _GRAVITY)
    film = []
    for _ in range(round((SECONDS - BURST_S) * _FILM_HZ) + 1):
        film.append(world.poses())
        world.step(4)
    paths = zip(world.pieces, zip(*film, strict=True), strict=True)
    return [_shard(piece.outline, cracks.choice(_ICE), path) for piece, path in paths]


def _shard(outline: Outline, colour: str, path: tuple[Pose, ...]) -> Shard:
    width, height = 2 * abs(outline.points).max(axis=0) + 6
    edge = 'stroke="#6f78c9" stroke-width="3" stroke-linejoin="round"'
    face = f'<polygon points="{svg.spelled(outline.corners)}" fill="{colour}" {edge}/>'
    facet = svg.spelled([(0, 0), *(0.85 * outline.points[:3]).tolist()])
    gleam = f'<polygon points="{facet}" fill="#fff" fill-opacity="0.6"/>'
    return Shard(svg.document(width, height, face + gleam), float(width), path)


def hides_the_map(elapsed_s: float | None) -> bool:
    return elapsed_s is not None and _GROWN_S <= elapsed_s <= SECONDS - _FADE_S


def draw_finale(canvas: Canvas, start: Vector2, elapsed_s: float, winner: str) -> None:
    """`start` is where the crystal stands on the map."""
    middle, since_s = Vector2(canvas.area.center), elapsed_s - BURST_S
    grown, left = ease(elapsed_s / _GROWN_S), min(1.0, (SECONDS - elapsed_s) / _FADE_S)
    canvas.flood("#bcd6fb", alpha=round(8 * min(grown, left)) / 8)
    if since_s < 0:
        cracking = max(0.0, elapsed_s - _GROWN_S) / (BURST_S - _GROWN_S)
        at = middle if canvas.calm else start.lerp(middle, grown)
        at = at + (0 if canvas.calm else 7 * cracking * math.sin(40 * elapsed_s), 0)
        size, alpha = (1, grown) if canvas.calm else (0.15 + 0.85 * grown, 1)
        canvas.picture("white-unicorn/crystal-closed", at, _CRYSTAL, scale=size, alpha=alpha)
        for shard in shards()[: round(cracking * _SHARDS)]:
            canvas.picture(shard.picture, at + shard.path[0][:2], shard.width, alpha=0.45)
        return
    risen = ease(since_s / 0.6)
    canvas.picture("scenery/rainbow", middle - (0, 90), 1100, alpha=left)
    for shard in () if canvas.calm else shards():
        pose = shard.path[min(round(since_s * _FILM_HZ), len(shard.path) - 1)]
        degrees = -round(math.degrees(pose.angle) / 4) * 4
        canvas.picture(shard.picture, middle + pose[:2], shard.width, degrees=degrees, alpha=left)
    size = 1 if canvas.calm else 0.5 + round(5 * risen) / 10
    canvas.picture("white-unicorn/unicorn-free", middle, _UNICORN, scale=size, alpha=left)
    her = middle + (440, 170 - (0 if canvas.calm else 40 * hump(1.5 * since_s % 1)))
    canvas.picture(f"white-unicorn/pawn-{winner}", her, 220, alpha=min(risen, left))
    particles.sparkles(canvas, middle, 380, since_s % 1)
