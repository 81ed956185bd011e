"""The shake that a puzzle's stack must survive."""

import math
from collections.abc import Sequence

from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece
from cloudcastle.physics.settle import FRAME_HZ, Film, fallen_pieces, until_rest
from cloudcastle.physics.world import World

SWING_S = 0.4
SHAKE_S = 4 * SWING_S

_AFTERMATH_S = 2.0


def table_offset_mm(strength: float, time_s: float) -> float:
    """The swings grow and die away, so the table ends where it began."""
    if not 0 < time_s < SHAKE_S:
        return 0.0
    widest = strength * GRAVITY_MM_S2 * (SWING_S / math.tau) ** 2
    return (
        widest * math.sin(math.pi * time_s / SHAKE_S) ** 2 * math.sin(math.tau * time_s / SWING_S)
    )


def shaken(ground: Ground, standing: Sequence[Piece], strength: float) -> Film:
    """As seen from the table."""
    world = World(ground, standing)
    world.ramp_gravity()
    world.listen_for_knocks()
    frames = [world.poses()]
    offsets = [table_offset_mm(strength, n / FRAME_HZ) for n in range(round(SHAKE_S * FRAME_HZ))]
    for before, now, after in zip(offsets, offsets[1:], offsets[2:], strict=False):
        world.pull(-(before - 2 * now + after) * FRAME_HZ**2, -GRAVITY_MM_S2)
        world.step(world.step_hz // FRAME_HZ)
        frames.append(world.poses())
    world.pull(0, -GRAVITY_MM_S2)
    frames += until_rest(world, FRAME_HZ, SHAKE_S + _AFTERMATH_S)
    ends = [piece.at(pose) for piece, pose in zip(world.pieces, frames[-1], strict=True)]
    fallen = fallen_pieces(world, {piece.name: piece for piece in standing}, ends)
    return Film(tuple(world.pieces), tuple(frames), tuple(world.knocks), frozenset(fallen))
