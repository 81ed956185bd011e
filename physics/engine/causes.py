"""Why a placement fell. Each cause is found by trying the placement again without it."""

import math
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import shapely

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.margin import STEP_MM, Survey, held
from cloudcastle.physics.engine.settle import FRAME_HZ, Drop, Film, Settled, settle
from cloudcastle.physics.model import Piece, Point, Pose, Solid

NEARBY_MM = 72.0  # about the width of a cloud
STICKY = 2.0  # a friction that holds on a slope of 63 degrees
FEATHER = 0.02  # of a piece's density

_SLIDING_RAD = math.radians(25)
_CROOKED_RAD = math.radians(10)
_TOUCHING_MM = 0.5
_PUSHED_MM = 1.0


class Cause(StrEnum):
    KNOCKED = "knocked"
    TOO_HIGH = "too-high"
    CROOKED = "crooked"
    EDGE = "edge"
    TIPPED = "tipped"  # it stood where it tipped or pushed another
    SLIPPERY = "slippery"
    TOO_HEAVY = "too-heavy"
    NO_ROOM = "no-room"


class Explanation(NamedTuple):
    cause: Cause
    piece: str  # the one that gave way
    time_s: float  # when, in the first film
    contacts: tuple[Point, ...]  # what it rested on then
    bump: Point | None  # where the placed piece met another that gave way
    better: Pose | None  # where the placed piece holds, as near as there is a place
    advised: Pose | None  # the same, unless that has no margin and another place may


def explain(around: Obstacles, fall: Settled) -> Explanation:
    """`fall` is filmed, and the last piece of its first film is the one that was placed."""
    film = fall.films[0]
    placed = film.starts[-1]
    first, time_s = film.first_to_go(frozenset(fall.fallen) & film.lifted)
    lowered = _set_down(around, placed)
    push = _first_push(film)
    if push and (time_s < film.let_go_s or not lowered.fallen):
        cause, better, (first, time_s) = Cause.KNOCKED, None, push
    elif not lowered.fallen:
        cause, better = Cause.TOO_HIGH, None
    else:
        cause, better = _fault_of_the_place(around, film, alone=lowered.fallen == (placed.name,))
    if cause in (Cause.EDGE, Cause.SLIPPERY, Cause.CROOKED) and placed.name in film.lifted:
        first, time_s = film.first_to_go(frozenset([placed.name]))
    elif cause in (Cause.TIPPED, Cause.TOO_HEAVY) and (others := film.lifted - {placed.name}):
        first, time_s = film.first_to_go(others)
    if not better and held(around.standing, Drop(placed, placed.pose), lowered):
        better = placed.pose
    survey = Survey(around, placed)
    has_margin = better and survey.margin_mm(better, STEP_MM)
    advised = better if has_margin else survey.first_proven() or better

    poses = film.poses_at(time_s)
    pieces = {piece.name: piece.at(poses[piece.name]) for piece in film.starts}
    giving = pieces.pop(first)
    contacts = _contacts(giving, [*(solid.body for solid in around.ground), *pieces.values()])
    bump = None
    if mover := pieces.pop(placed.name, None):
        bump = _meeting(mover, [giving] if cause is Cause.KNOCKED else [giving, *pieces.values()])
    return Explanation(cause, first, time_s, contacts, bump, better or advised, advised)


def _fault_of_the_place(around: Obstacles, film: Film, alone: bool) -> tuple[Cause, Pose | None]:
    """For a piece that falls even when it is set down gently; `alone` if nothing else does."""
    placed = film.starts[-1]
    survey, pose = Survey(around, placed), placed.pose

    def nearby(aim: Pose, reach_mm: float) -> Pose | None:
        places = survey.safe_places([aim], reach_mm)
        near = (place for place in places if math.dist(place.pose[:2], pose[:2]) <= NEARBY_MM)
        return survey.first_proven(near)

    upright = pose._replace(angle=0.0)
    is_crooked = abs(math.remainder(pose.angle, math.tau)) > _CROOKED_RAD
    if is_crooked and (better := nearby(upright, 0)):
        return Cause.CROOKED, better
    better = nearby(pose, NEARBY_MM)
    if alone and _slides(film) and not _falls_if_sticky(around, placed):
        return Cause.SLIPPERY, better
    if better:
        return Cause.EDGE if alone else Cause.TIPPED, better
    if is_crooked and (better := nearby(upright, NEARBY_MM)):
        return Cause.CROOKED, better
    if not _set_down(around, replace(placed, density=placed.density * FEATHER)).fallen:
        return Cause.TOO_HEAVY, None
    return Cause.NO_ROOM, None


def _set_down(around: Obstacles, piece: Piece) -> Settled:
    return settle(around.ground, around.standing, Drop(piece, piece.pose), filmed=False)


def _first_push(film: Film) -> tuple[str, float] | None:
    """Which piece the real hand moved first, and when."""
    for number, frame in enumerate(film.frames[: round(film.let_go_s * FRAME_HZ)]):
        for piece, pose in zip(film.starts[:-1], frame, strict=False):
            if math.dist(piece.pose[:2], pose[:2]) > _PUSHED_MM:
                return piece.name, number / FRAME_HZ
    return None


def _slides(film: Film) -> bool:
    """Whether the placed piece moves off without turning much. Friction can stop a tipping too."""
    start = film.starts[-1]
    for frame in film.frames[round(film.let_go_s * FRAME_HZ) :]:
        pose = frame[-1]
        if pose.y < start.pose.y and math.dist(pose[:2], start.pose[:2]) > start.outline.size / 2:
            return abs(pose.angle - start.pose.angle) < _SLIDING_RAD
    return False


def _falls_if_sticky(around: Obstacles, placed: Piece) -> bool:
    ground = tuple(Solid(replace(one.body, friction=STICKY), one.role) for one in around.ground)
    *others, placed = (replace(piece, friction=STICKY) for piece in (*around.standing, placed))
    return bool(_set_down(Obstacles(ground, others), placed).fallen)


def _meeting(piece: Piece, others: list[Piece]) -> Point:
    """The point of the others that is nearest to the piece."""
    shapes = shapely.GeometryCollection([shapely.Polygon(other.points) for other in others])
    x, y = shapely.shortest_line(shapely.Polygon(piece.points), shapes).coords[1]
    return x, y


def _contacts(piece: Piece, others: list[Piece]) -> tuple[Point, ...]:
    """From left to right."""
    near = shapely.Polygon(piece.points).buffer(_TOUCHING_MM)
    patches = shapely.get_parts(
        shapely.intersection(near, [shapely.Polygon(o.points) for o in others])
    )
    middles = (patch.centroid for patch in patches if not patch.is_empty)
    return tuple(sorted((middle.x, middle.y) for middle in middles))
