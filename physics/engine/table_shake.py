"""A table that is shaken from side to side."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cloudcastle.physics.engine.settle import FRAME_HZ, Film, fallen_pieces, until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece

SWING_S = 0.4
SWINGS = 4

_AFTERMATH_S = 2.0


class Swings(NamedTuple):
    """They swell and fade, so the table starts and ends at rest in its place."""

    reach_mm: float
    period_s: float
    number: int

    @property
    def duration_s(self) -> float:
        return self.number * self.period_s

    def offset_mm(self, time_s: float) -> float:
        if not 0 < time_s < self.duration_s:
            return 0.0
        swell = math.sin(math.pi * time_s / self.duration_s) ** 2
        return self.reach_mm * swell * math.sin(math.tau * time_s / self.period_s)

    def acceleration_mm_s2(self, time_s: float, tick_s: float) -> float:
        before, now, after = (self.offset_mm(time_s + tick_s * step) for step in (-1, 0, 1))
        return (before - 2 * now + after) / tick_s**2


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
