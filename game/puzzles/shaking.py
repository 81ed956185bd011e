"""The shake that a puzzle's stack must survive."""

import math
from collections.abc import Sequence

from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece
from cloudcastle.physics.settle import FRAME_HZ, Film, fallen_pieces, until_rest
from cloudcastle.physics.swings import Swings
from cloudcastle.physics.world import World

SWING_S = 0.4
SWINGS = 4

_AFTERMATH_S = 2.0


def swings_of(strength: float) -> Swings:
    """`strength` is the table's largest acceleration, in g."""
    return Swings(strength * GRAVITY_MM_S2 * (SWING_S / math.tau) ** 2, SWING_S, SWINGS)


def shaken(ground: Ground, standing: Sequence[Piece], strength: float) -> Film:
    """As seen from the table."""
    world = World(ground, standing)
    world.ramp_gravity()
    world.listen_for_knocks()
    frames = [world.poses()]
    swings = swings_of(strength)
    for frame in range(1, round(swings.duration_s * FRAME_HZ) - 1):
        world.pull(-swings.acceleration_mm_s2(frame / FRAME_HZ, 1 / FRAME_HZ), -GRAVITY_MM_S2)
        world.step(world.step_hz // FRAME_HZ)
        frames.append(world.poses())
    world.pull(0, -GRAVITY_MM_S2)
    frames += until_rest(world, FRAME_HZ, swings.duration_s + _AFTERMATH_S)
    ends = [piece.at(pose) for piece, pose in zip(world.pieces, frames[-1], strict=True)]
    fallen = fallen_pieces(world, {piece.name: piece for piece in standing}, ends)
    return Film(tuple(world.pieces), tuple(frames), tuple(world.knocks), frozenset(fallen))
