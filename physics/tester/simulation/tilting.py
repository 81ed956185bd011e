"""What a simulated stack does when its table is slowly tilted."""

import math
from collections.abc import Sequence

from cloudcastle.physics.engine.settle import until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece
from cloudcastle.physics.tester.scaling import scaled_world
from cloudcastle.physics.tester.simulation.run import SAMPLE_HZ
from cloudcastle.physics.tester.tolerances import RUNAWAY_RAD, SLID_SIZES, TILT_STRIDE_DEG

_LONG_STRIDE_DEG = 4.0  # while statics says that nothing can move
_DEG_S = 10.0
_WAIT_S = 3.0
_DRAG_HZ = 1.0  # with more, a curve that is cut into flats sticks on them


def topple_deg(
    ground: Ground, pieces: Sequence[Piece], step_hz: int, side: int, safe_deg: float
) -> float:
    """The tilt at which a piece runs away. Statics says that none moves before `safe_deg`."""
    world = scaled_world(ground, pieces, step_hz)
    world.ramp_gravity()
    world.drag(_DRAG_HZ)  # so that a rocker leans into each new rest, and does not swing past it
    for _ in until_rest(world, SAMPLE_HZ):
        pass
    tilt = 0.0
    while tilt < 90:
        hurried = tilt + _LONG_STRIDE_DEG < safe_deg - 1
        stride = _LONG_STRIDE_DEG if hurried else TILT_STRIDE_DEG
        if _runs_away(world, side * tilt, side * (tilt + stride)):
            if hurried:
                return topple_deg(ground, pieces, step_hz, side, tilt)
            return tilt and tilt + stride / 2
        tilt += stride
    return 90.0


def _runs_away(world: World, from_deg: float, to_deg: float) -> bool:
    starts, steps = world.poses(), round(abs(to_deg - from_deg) / _DEG_S * world.step_hz)
    for step in range(1, steps + 1):
        tilt = math.radians(from_deg + (to_deg - from_deg) * step / steps)
        world.pull(GRAVITY_MM_S2 * math.sin(tilt), -GRAVITY_MM_S2 * math.cos(tilt))
        world.step(1)
    pieces = world.pieces
    height = max(piece.top for piece in pieces) - min(piece.bottom for piece in pieces)
    for poses in until_rest(world, SAMPLE_HZ, world.time_s + _WAIT_S):
        for piece, start, now in zip(pieces, starts, poses, strict=True):
            turn = abs(now.angle - start.angle)
            slid = math.dist(start[:2], now[:2]) - turn * height  # more than leaning explains
            if turn > RUNAWAY_RAD or slid > SLID_SIZES * piece.outline.size:
                return True
    return False
