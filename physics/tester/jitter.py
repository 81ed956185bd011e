"""Builds a stack again with an unsteady hand."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import Ground, Piece, Points, Pose, Role, Solid

_BRUSH_MM = 1e-4  # an overlap this small is rounding
_SLOPE = 3.0  # a piece rides up or down its supports by at most this times the errors
_HALVINGS = 10
_MOST_REBUILDS = 3


class Slip(NamedTuple):
    """How far off the hand is with one piece."""

    x_mm: float
    turn_rad: float


def slips(count: int, sd_mm: float, sd_deg: float, seed: int) -> Iterator[list[Slip]]:
    """For one copy after another."""
    across, turning = Random(seed), Random(f"{seed} turns")
    sd_rad = math.radians(sd_deg)
    while True:
        yield [Slip(across.gauss(0, sd_mm), turning.gauss(0, sd_rad)) for _ in range(count)]


def shaken(ground: Ground, pieces: Sequence[Piece], errors: Sequence[Slip]) -> list[Piece]:
    """Each piece, lowest first, is set down off its place, overlapping nothing.

    It rides up or down on what is under it, and a neighbour in its way pushes it aside. Where
    loose neighbours leave it no room at all, they are set down again in their true places.
    """
    errors = list(errors)
    for _ in range(_MOST_REBUILDS):
        copy, crowding = _built(ground, pieces, errors)
        if not (crowding := {index for index in crowding if any(errors[index])}):
            break
        for index in crowding:
            errors[index] = Slip(0.0, 0.0)
    return copy


def _built(
    ground: Ground, pieces: Sequence[Piece], errors: Sequence[Slip]
) -> tuple[list[Piece], set[int]]:
    site = _Site([solid.body for solid in ground], len(pieces))
    worst_error = worst_rise = 0.0
    crowding: set[int] = set()
    for piece, error in zip(pieces, errors, strict=True):
        worst_error = max(worst_error, abs(error.x_mm))
        play = min(_SLOPE * 2 * worst_error, piece.outline.size / 4) + worst_rise + 0.1
        placed = piece.at(_set_down(piece, error, play, site))
        if placed.pose.y - piece.pose.y > play:
            crowding |= {index - len(ground) for index in site.in_the_way(piece)}
        worst_rise = max(worst_rise, min(play, abs(placed.pose.y - piece.pose.y)))
        site.add(placed)
    return site.things[len(ground) :], {index for index in crowding if index >= 0}


class _Site:
    """The ground, and what has been set down so far."""

    def __init__(self, ground: Sequence[Piece], more: int) -> None:
        self.things: list[Piece] = []
        self._shapes: list[shapely.Polygon] = []
        self._bounds = np.full((len(ground) + more, 4), np.nan)
        for thing in ground:
            self.add(thing)

    def add(self, thing: Piece) -> None:
        self._shapes.append(shapely.Polygon(thing.points))
        self._bounds[len(self.things)] = self._shapes[-1].bounds
        self.things.append(thing)

    def near(self, pose: Pose, reach: float) -> list[int]:
        low, high = (pose.x - reach, pose.y - reach), (pose.x + reach, pose.y + reach)
        inside = (self._bounds[:, :2] <= high) & (self._bounds[:, 2:] >= low)
        return list(np.flatnonzero(inside.all(axis=1)).tolist())

    def in_the_way(self, piece: Piece, core: Points | None = None) -> list[int]:
        near = self.near(piece.pose, piece.outline.radius)
        shape = shapely.polygons(_core(piece) if core is None else core)
        met = shapely.intersects(shape, [self._shapes[index] for index in near])
        return [index for index, meets in zip(near, met, strict=True) if meets]


def _core(piece: Piece) -> Points:
    inside = shapely.buffer(shapely.polygons(piece.points), -_BRUSH_MM, join_style="mitre")
    return shapely.get_coordinates(max(shapely.get_parts(inside), key=shapely.area))


def _set_down(piece: Piece, error: Slip, play: float, site: _Site) -> Pose:
    outline, true, core = piece.outline, piece.pose, _core(piece)

    def is_clear(pose: Pose) -> bool:
        if pose.angle != true.angle:
            return not site.in_the_way(piece.at(pose))
        return not site.in_the_way(piece.at(pose), core + (pose.x - true.x, pose.y - true.y))

    aim = true.moved(dx=error.x_mm)
    if is_clear(aim):
        held = aim
    else:
        held = _at_a_wall(true, aim, is_clear) or _nearest_clear(
            aim.moved(dy=play), is_clear, outline.size
        )
    swing = outline.radius * min(2.0, abs(error.turn_rad))
    near = site.near(held, outline.radius + 2 * play + swing)
    if not near:
        return held
    below = Obstacles(tuple(Solid(site.things[index], Role.FLOOR) for index in near), [])
    lowered = below.lowered(outline, held)
    if not (aim.y - lowered.y <= play and is_clear(lowered)):
        return held  # its support was shaken from under it, and the copy does not stand
    if outline.circle_mm or not error.turn_rad:
        return lowered
    # Mostly a turned piece rocks back into its seat before the next one comes.
    raised = lowered.moved(dy=swing, turn=error.turn_rad)
    turned = below.lowered(outline, raised)
    nearer = below.lowered(outline, raised.moved(turn=-error.turn_rad / 20))
    stays_turned = lowered.y - swing - play < turned.y < nearer.y - 1e-9
    return turned if stays_turned and is_clear(raised) and is_clear(turned) else lowered


def _at_a_wall(true: Pose, aim: Pose, is_clear: Callable[[Pose], bool]) -> Pose | None:
    """As far towards `aim` as it goes, if what stops it is too steep to ride up."""
    if not is_clear(true):
        return None
    free = _last_clear(true, aim, is_clear)
    step = math.copysign(max(10 * _BRUSH_MM, abs(aim.x - true.x) / 100), aim.x - true.x)
    return None if is_clear(free.moved(step, _SLOPE * abs(step))) else free


def _last_clear(free: Pose, blocked: Pose, is_clear: Callable[[Pose], bool]) -> Pose:
    for _ in range(_HALVINGS):
        middle = blocked.towards(free, 0.5)
        blocked, free = (blocked, middle) if is_clear(middle) else (middle, free)
    return free


def _nearest_clear(pose: Pose, is_clear: Callable[[Pose], bool], size: float) -> Pose:
    distance = size / 256
    while not is_clear(pose):
        for free in (pose.moved(dx=distance), pose.moved(dx=-distance), pose.moved(dy=distance)):
            if is_clear(free):
                return _last_clear(free, pose, is_clear)
        distance *= 2
    return pose
