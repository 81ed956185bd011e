"""What a simulated stack does when it is nudged, and when its table is slowly tilted."""

import math
from collections.abc import Sequence

from cloudcastle.physics.engine.settle import until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece, Pose
from cloudcastle.physics.tester.report import Stability
from cloudcastle.physics.tester.simulation import SAMPLE_HZ, SLID_SIZES, scaled_world
from cloudcastle.physics.tester.statics import Limit

# Lengths and times are the engine's, in which the median piece has a size of 27 mm.
_NUDGE_MM_S, _NUDGE_S = 2.0, 0.05
_WATCH_S = 1.5
_RUNAWAY_MM = 12.0  # four times as far as the nudge alone could carry a piece
_UNMOVED_MM = 0.3

_STRIDE_DEG = 0.5
_LONG_STRIDE_DEG = 4.0  # while statics says that nothing can move
_DEG_S = 10.0
_WAIT_S = 3.0
_DRAG_HZ = 1.0  # with more, a curve that is cut into flats sticks on them
_AWAY_RAD = math.radians(30)  # in one stride; leaning is far less


def after_a_nudge(
    ground: Ground, pieces: Sequence[Piece], step_hz: int, sides: Sequence[int]
) -> Stability:
    """The worst, of a nudge to each of the sides."""
    found = {_nudged(scaled_world(ground, pieces, step_hz), side) for side in sides}
    return "unstable" if "unstable" in found else "neutral" if "neutral" in found else "stable"


def _nudged(world: World, side: int) -> Stability:
    world.ramp_gravity()
    starts = world.poses()
    world.pull(side * _NUDGE_MM_S / _NUDGE_S, -GRAVITY_MM_S2)
    world.step(round(_NUDGE_S * world.step_hz))
    world.pull(0, -GRAVITY_MM_S2)
    offsets = []
    for _ in range(round(_WATCH_S * SAMPLE_HZ)):
        world.step(world.step_hz // SAMPLE_HZ)
        offsets.append(max(map(_offset_mm, world.pieces, starts, world.poses())))
        if offsets[-1] > _RUNAWAY_MM:
            return "unstable"
    half = len(offsets) // 2
    first, second = offsets[half], offsets[-1] - offsets[half]
    came_back = max(offsets) > 1.05 * offsets[-1]
    if came_back or second < max(_UNMOVED_MM, first / 2):
        return "stable"
    return "unstable" if second > 2 * first else "neutral"


def _offset_mm(piece: Piece, start: Pose, now: Pose) -> float:
    turn = 0.0 if piece.outline.circle_mm else abs(now.angle - start.angle)
    return math.dist(start[:2], now[:2]) + turn * piece.outline.size


def topple_deg(ground: Ground, pieces: Sequence[Piece], step_hz: int, static: Limit) -> float:
    """The tilt at which a piece runs away, on the side of that limit of statics."""
    side, safe_deg, _ = static
    world = scaled_world(ground, pieces, step_hz)
    world.ramp_gravity()
    world.drag(_DRAG_HZ)  # so that a rocker leans into each new rest, and does not swing past it
    for _ in until_rest(world, SAMPLE_HZ):
        pass
    tilt = 0.0
    while tilt < 90:
        hurried = tilt + _LONG_STRIDE_DEG < safe_deg - 1
        stride = _LONG_STRIDE_DEG if hurried else _STRIDE_DEG
        if _runs_away(world, side * tilt, side * (tilt + stride)):
            if hurried:
                return topple_deg(ground, pieces, step_hz, Limit(side, tilt))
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
            if turn > _AWAY_RAD or slid > SLID_SIZES * piece.outline.size:
                return True
    return False
