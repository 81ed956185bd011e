"""Why a placement fell. Each cause is found by trying the placement again without it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import shapely

from cloudcastle.physics.engine.settle import FRAME_HZ, Drop, Film, Settled, settle
from cloudcastle.physics.model import Ground, Piece, Point, Solid

_STICKY = 2.0  # a friction that holds on a slope of 63 degrees
_FEATHER = 0.02  # of a piece's density
_SLIDING_RAD = math.radians(25)
_TOUCHING_MM = 0.5


class Cause(StrEnum):
    EDGE = "edge"
    SLIPPERY = "slippery"
    TOO_HIGH = "too-high"
    KNOCKED = "knocked"
    TOO_HEAVY = "too-heavy"


class Explanation(NamedTuple):
    cause: Cause
    piece: str  # the one that gave way
    time_s: float  # when, in the first film
    contacts: tuple[Point, ...]  # what it rested on then


def explain(ground: Ground, standing: Sequence[Piece], fall: Settled) -> Explanation:
    """`fall` is filmed, and the last piece of its first film is the one that was placed."""
    film = fall.films[0]
    placed = film.starts[-1]
    first, time_s = film.first_to_go(frozenset(fall.fallen) & film.lifted)
    if time_s < film.let_go_s:
        cause = Cause.KNOCKED
    elif not (lowered := _lowered(ground, standing, placed)).fallen:
        cause = Cause.TOO_HIGH if first == placed.name else Cause.KNOCKED
    elif lowered.fallen != (placed.name,) and not _falls_if_light(ground, standing, placed):
        cause = Cause.TOO_HEAVY
    elif _slides(film) and not _falls_if_sticky(ground, standing, placed):
        cause = Cause.SLIPPERY
    else:
        cause = Cause.EDGE if placed.name in lowered.fallen else Cause.KNOCKED
    if cause in (Cause.EDGE, Cause.SLIPPERY) and placed.name in film.lifted:
        first, time_s = film.first_to_go(frozenset([placed.name]))
    poses = film.poses_at(time_s)
    pieces = {piece.name: piece.at(poses[piece.name]) for piece in film.starts}
    bodies = [solid.body for solid in ground]
    contacts = _contacts(pieces.pop(first), [*bodies, *pieces.values()])
    return Explanation(cause, first, time_s, contacts)


def _lowered(ground: Ground, standing: Sequence[Piece], placed: Piece) -> Settled:
    return settle(ground, standing, Drop(placed, placed.pose), filmed=False)


def _slides(film: Film) -> bool:
    """Whether the placed piece moves off without turning much. Friction can stop a tipping too."""
    start = film.starts[-1]
    for frame in film.frames[round(film.let_go_s * FRAME_HZ) :]:
        pose = frame[-1]
        if pose.y < start.pose.y and math.dist(pose[:2], start.pose[:2]) > start.outline.size / 2:
            return abs(pose.angle - start.pose.angle) < _SLIDING_RAD
    return False


def _falls_if_light(ground: Ground, standing: Sequence[Piece], placed: Piece) -> bool:
    return bool(
        _lowered(ground, standing, replace(placed, density=placed.density * _FEATHER)).fallen
    )


def _falls_if_sticky(ground: Ground, standing: Sequence[Piece], placed: Piece) -> bool:
    sticky = tuple(Solid(replace(solid.body, friction=_STICKY), solid.role) for solid in ground)
    *others, placed = (replace(piece, friction=_STICKY) for piece in (*standing, placed))
    return bool(_lowered(sticky, others, placed).fallen)


def _contacts(piece: Piece, others: Sequence[Piece]) -> tuple[Point, ...]:
    """From left to right."""
    near = shapely.Polygon(piece.points).buffer(_TOUCHING_MM)
    patches = shapely.get_parts(
        shapely.intersection(near, [shapely.Polygon(o.points) for o in others])
    )
    middles = (patch.centroid for patch in patches if not patch.is_empty)
    return tuple(sorted((middle.x, middle.y) for middle in middles))
