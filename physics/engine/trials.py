"""Tries drops out in the head, spending steps only on those that may yet be the best.

A trial has the steps and contacts of a real placement, but a shorter ramp and a shorter wait at
rest. That changes fewer choices than moving the hand by 0.1 mm does.
"""

import heapq
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cloudcastle.physics.engine.settle import LOOKS_HZ, Drop, fallen_pieces, until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Ground, Piece, Pose

_RAMP_S = 0.02  # the drop itself jolts the stack far more
_REST_S = 0.08
_SWING_LOOKS = 10  # longer than a rocking piece stays at one end of its swing
_ROCKING_MM = 1.0


class Trial(NamedTuple):
    """How a drop went. Trials sort best first."""

    falls: bool
    movement_mm: float


def trial_run(
    ground: Ground, standing: Sequence[Piece], drop: Drop
) -> tuple[World, list[Piece], Iterator[list[Pose]]]:
    """A world in which the piece is let go, where its pieces start, and their poses until rest."""
    world = World(ground, standing)
    world.ramp_gravity(_RAMP_S)
    world.rest_until_touched()
    starts = [*world.pieces, drop.piece.at(drop.start)]
    world.add(drop.piece)
    return world, starts, until_rest(world, LOOKS_HZ, rest_s=_REST_S)


def best_drop(
    ground: Ground,
    standing: Sequence[Piece],
    drops: Sequence[Drop],
    between_steps: Callable[[], None] = lambda: None,
) -> int:
    """Its index. The most hopeful trial always runs next, so the first one to end is the best."""
    runs = [_hopes(ground, standing, drop) for drop in drops]
    race = sorted((next(run), index) for index, run in enumerate(runs))
    while True:
        between_steps()
        _, leader = race[0]
        hope = next(runs[leader], None)
        if hope is None:
            return leader
        heapq.heapreplace(race, (hope, leader))


def stays_within(ground: Ground, standing: Sequence[Piece], drop: Drop, most_mm: float) -> bool:
    """Whether nothing falls, or moves further than this."""
    return all(hope <= Trial(False, most_mm) for hope in _hopes(ground, standing, drop))


def _hopes(ground: Ground, standing: Sequence[Piece], drop: Drop) -> Iterator[Trial]:
    """The best that a drop can still come to, as it runs. The last is what it did come to."""
    yield Trial(False, 0.0)
    world, starts, looks = trial_run(ground, standing, drop)
    swing = deque([0.0], maxlen=_SWING_LOOKS)
    for poses in looks:
        # Wood does not bounce: what has sunk stays down, and only rocking takes a movement back.
        sunk = max(start.pose.y - pose.y for start, pose in zip(starts, poses, strict=True))
        swing.append(drop.piece.outline.travel(drop.start, poses[-1]))
        least_mm = max(sunk, swing[-1] / 2, min(swing)) - _ROCKING_MM
        yield Trial(False, least_mm)
    ends = [start.at(pose) for start, pose in zip(starts, poses, strict=True)]
    by_name = {start.name: start for start in starts}
    movement_mm = max(end.outline.travel(by_name[end.name].pose, end.pose) for end in ends)
    yield Trial(bool(fallen_pieces(world, by_name, ends)), movement_mm)
