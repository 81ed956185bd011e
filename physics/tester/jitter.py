"""Builds a stack again with an unsteady hand."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
import shapely

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import Ground, Piece, Points, Pose, Role, Solid

_BRUSH_MM = 1e-4  # an overlap this small is rounding
_SLOPE = 3.0  # a piece rides up or down its supports by at most this times the errors
_HALVINGS = 10


def shaken(ground: Ground, pieces: Sequence[Piece], sd_mm: float, chance: Random) -> list[Piece]:
    """Each piece, lowest first, is set down off its place by a normal error, overlapping nothing.

    It rides up or down on what is under it, and a neighbour in its way pushes it aside.
    """
    things = [solid.body for solid in ground]
    shapes = [shapely.Polygon(thing.points) for thing in things]
    bounds = np.full((len(things) + len(pieces), 4), np.nan)
    bounds[: len(things)] = shapely.bounds(shapes)
    worst_error = worst_rise = 0.0
    for piece in pieces:
        error = chance.gauss(0, sd_mm)
        worst_error = max(worst_error, abs(error))
        play = min(_SLOPE * 2 * worst_error, piece.outline.size / 4) + worst_rise + 0.1
        placed = _set_down(piece, error, play, things, shapes, bounds)
        worst_rise = max(worst_rise, min(play, abs(placed.pose.y - piece.pose.y)))
        things.append(placed)
        shapes.append(shapely.Polygon(placed.points))
        bounds[len(things) - 1] = shapes[-1].bounds
    return things[len(ground) :]


def _set_down(
    piece: Piece,
    error: float,
    play: float,
    things: list[Piece],
    shapes: list[shapely.Polygon],
    bounds: Points,
) -> Piece:
    outline = piece.outline

    def near(pose: Pose, margin: float) -> list[int]:
        reach = outline.radius + margin
        low, high = (pose.x - reach, pose.y - reach), (pose.x + reach, pose.y + reach)
        return list(np.flatnonzero(((bounds[:, :2] <= high) & (bounds[:, 2:] >= low)).all(axis=1)))

    core = shapely.buffer(shapely.Polygon(piece.points), -_BRUSH_MM, join_style="mitre")

    def is_clear(pose: Pose) -> bool:
        shift = pose.x - piece.pose.x, pose.y - piece.pose.y
        moved = shapely.transform(core, lambda points: points + shift)
        return not shapely.intersects(moved, [shapes[i] for i in near(pose, 0)]).any()

    aim = piece.pose.moved(dx=error)
    held = aim if is_clear(aim) else _nearest_clear(aim.moved(dy=play), is_clear, outline.size)
    below = tuple(Solid(things[index], Role.FLOOR) for index in near(held, 2 * play))
    lowered = Obstacles(below, []).lowered(outline, held) if below else held
    # With its support shaken from under it, it is left in the air, and the copy does not stand.
    return piece.at(lowered if aim.y - lowered.y <= play and is_clear(lowered) else held)


def _nearest_clear(pose: Pose, is_clear: Callable[[Pose], bool], size: float) -> Pose:
    distance = size / 256
    while not is_clear(pose):
        for free in (pose.moved(dx=distance), pose.moved(dx=-distance), pose.moved(dy=distance)):
            if is_clear(free):
                for _ in range(_HALVINGS):
                    middle = pose.towards(free, 0.5)
                    pose, free = (pose, middle) if is_clear(middle) else (middle, free)
                return free
        distance *= 2
    return pose
