"""Takes the small gaps and overlaps out of a stack that was measured, shaken or caught falling."""

import cmath
import math
from collections.abc import Sequence
from itertools import count

import shapely

from cloudcastle.physics import circles
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import LOOKS_HZ, until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.model import TOUCH_MM, Ground, Piece

_WAYS_OUT = 16
_LEVEL = 0.25  # the slope of a joint that still counts as level
_STEEPEST = 1.5  # a gap over a slope takes a longer drop than it is wide


def eased(ground: Ground, pieces: Sequence[Piece], gap_mm: float = 0.0) -> list[Piece]:
    """The pieces with no overlap left, and set down over gaps of up to `gap_mm`.

    Each goes up or down onto what is under it, and then the engine parts the slanted joints. One
    that is still jammed goes to the nearest place where it has room.
    """
    placed = _restacked(ground, pieces, max(gap_mm, TOUCH_MM))
    if overlapping(ground, placed):
        world = World(ground, placed)  # it has no gravity yet
        *_, last = until_rest(world, LOOKS_HZ)
        poses = dict(zip((piece.name for piece in world.pieces), last, strict=True))
        placed = [piece.at(poses[piece.name]) for piece in pieces]
    jammed, lower = overlapping(ground, placed), list[Piece]()
    for index in sorted(range(len(placed)), key=lambda index: placed[index].pose.y):
        if index in jammed and overlapping(ground, [*lower, placed[index]]):
            placed[index] = _at_nearest_room(placed[index], Obstacles(ground, lower))
            jammed = overlapping(ground, placed)
        lower.append(placed[index])
    return placed


def overlapping(ground: Ground, pieces: Sequence[Piece]) -> set[int]:
    """The indices of the pieces that are further into something than counts as touching."""
    things = (*pieces, *(solid.body for solid in ground))
    shapes = [thing.shape for thing in things]
    cores = shapely.buffer(shapes, -TOUCH_MM - 1e-6, quad_segs=4)
    pairs = shapely.STRtree(shapes).query(cores, "intersects")
    return {int(index) for index in pairs[:, pairs[0] != pairs[1]].flat if index < len(pieces)}


def refuse_deep_overlap(
    ground: Ground, pieces: Sequence[Piece], most_mm: float, where: str
) -> None:
    """One of a tenth of the thinner piece is more likely a mistake than a rounded measure."""
    things = (*pieces, *(solid.body for solid in ground))
    shapes = [thing.shape for thing in things]
    for one, other in shapely.STRtree(shapes).query(shapes, "intersects").T.tolist():
        if one == other or min(one, other) >= len(pieces):
            continue
        thinner_mm = min(things[index].outline.least_width for index in (one, other))
        limit_mm = max(TOUCH_MM, min(most_mm, thinner_mm / 10))
        if shapes[one].buffer(-limit_mm - 1e-6).intersects(shapes[other]):
            first, second = (things[index].name for index in sorted((one, other)))
            raise InputError(
                f"{where}{first!r} overlaps {second!r} by more than {limit_mm:.3g} mm; move it, "
                "lower it with `drop_at`, or ease it out with --settle"
            )


def _at_nearest_room(piece: Piece, around: Obstacles) -> Piece:
    ways = [1j * cmath.rect(1, math.tau * n / _WAYS_OUT) for n in range(_WAYS_OUT)]
    shifts = (way * TOUCH_MM / 2 * 1.3**step for step in count() for way in ways)
    poses = (piece.pose.moved(shift.real, shift.imag) for shift in shifts)
    return piece.at(next(pose for pose in poses if around.is_clear(piece.outline, pose)))


def _restacked(ground: Ground, pieces: Sequence[Piece], gap_mm: float) -> list[Piece]:
    """A piece goes with what it was on, so that errors do not add up in a tall stack."""
    things = [*(solid.body for solid in ground), *pieces]
    shapes = [thing.shape for thing in things]
    tree, rises = shapely.STRtree(shapes), dict.fromkeys(range(len(ground)), 0.0)
    for index in sorted(range(len(ground), len(things)), key=lambda n: things[n].pose.y):
        needs = []
        for other in rises.keys() & tree.query(shapes[index], "dwithin", gap_mm * (1 + 1e-6)):
            overlap = shapely.intersection(shapes[index], shapes[other])
            parts = [part.bounds for part in shapely.get_parts(overlap) if part.area]
            if any(top - bottom > _LEVEL * (right - left) for left, bottom, right, top in parts):
                continue  # straight up is not the shortest way out
            most = max((top - bottom for _, bottom, _, top in parts), default=0.0) + TOUCH_MM
            rise = _rise_onto(things[index], things[other], most)
            if -_STEEPEST * gap_mm < rise <= most:
                needs.append((rises[other] + rise, rise))
        rise, own = max(needs, default=(0.0, 0.0))
        rises[index] = rise - own if abs(own) < TOUCH_MM / 2 else rise
    moved = enumerate(pieces, len(ground))
    return [piece.at(piece.pose.moved(dy=rises[index])) for index, piece in moved]


def _rise_onto(piece: Piece, under: Piece, most_mm: float) -> float:
    """From its place to where it touches from above; more than `most_mm` if it is not above."""
    if piece.outline.circle_mm or under.outline.circle_mm:
        return circles.landing_height(piece, under) - piece.pose.y
    raised, around = piece.pose.moved(dy=most_mm), Obstacles((), [under])
    if around.overlaps(piece.outline, raised):
        return 2 * most_mm
    return around.lowered(piece.outline, raised).y - piece.pose.y
