"""The engine, kept running from frame to frame on a table that tilts and shakes."""

import math
from functools import lru_cache

from cloudcastle.physics.convex import convex_parts
from cloudcastle.physics.engine.settle import CREEP_MM, REST_S, Stillness, moved_mm
from cloudcastle.physics.engine.table_shake import Swings
from cloudcastle.physics.engine.world import RAMP_S, STEP_HZ, Knock, World, ramped_gravity
from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece, Pose, Stack

SHAKE_G = 0.4
SHAKE_SWINGS = 5

_STEPS_A_PULL = 2
_PART_STEPS_A_FRAME = 6000  # past this a large stack runs slowly, and the window stays quick
_TRIAL_S = 0.6


class Shake:
    def __init__(self, reach_mm: float) -> None:
        self.time_s = 0.0
        period_s = math.tau * math.sqrt(reach_mm / (SHAKE_G * GRAVITY_MM_S2))
        self.swings = Swings(reach_mm, period_s, SHAKE_SWINGS)

    @property
    def is_over(self) -> bool:
        return self.time_s >= self.swings.duration_s

    def offset_mm(self) -> float:
        return self.swings.offset_mm(self.time_s)


class Run:
    def __init__(self, stack: Stack) -> None:
        self._world = World(stack.ground, stack.pieces)
        self._world.listen_for_knocks()
        self._owed_s = 0.0
        self._held: str | None = None  # in the real hand
        self._poses: dict[str, Pose] | None = None  # until the world changes
        self.stir()

    @property
    def is_loaded(self) -> bool:
        """Gravity comes on smoothly: all at once, it would jolt a fine balance down."""
        return self._world.time_s >= RAMP_S

    @property
    def at_rest(self) -> bool:
        return self._world.time_s - max(RAMP_S, self._stillness.since_s) >= REST_S

    def poses(self) -> dict[str, Pose]:
        if self._poses is None:
            names = (piece.name for piece in self._world.pieces)
            self._poses = dict(zip(names, self._world.poses(), strict=True))
        return self._poses

    def add(self, piece: Piece) -> None:
        self._world.add(piece)
        self._poses = None
        self.stir()

    def remove(self, name: str) -> None:
        self._world.remove(name)
        self._poses = None
        self.stir()

    def push(self, piece: Piece, aim: Pose) -> Pose:
        """Takes a piece in the real hand, or goes on leading it. Returns where it is."""
        if self._held and self.poses()[piece.name].flip != piece.pose.flip:
            self.remove_held()
        if not self._held:
            self.add(piece)
            self._world.hold(piece.name)
        self._held = piece.name
        self._world.lead(aim)
        return self.poses()[piece.name]

    def let_go(self) -> bool:
        """False if the real hand holds nothing."""
        held, self._held = self._held, None
        if held:
            self._world.let_go()
        return bool(held)

    def remove_held(self) -> None:
        """Takes it out of the world."""
        if name := self._held:
            self.let_go()
            self.remove(name)

    def stir(self) -> None:
        self._stillness = Stillness(self._world)

    def advance(self, seconds: float, tilt: float = 0.0, shake: Shake | None = None) -> list[Knock]:
        world, tick_s = self._world, _STEPS_A_PULL / self._world.step_hz
        parts = sum(len(convex_parts(piece.outline)) for piece in world.pieces)
        ticks, self._owed_s = divmod(self._owed_s + seconds, tick_s)
        for _ in range(min(int(ticks), 1 + _PART_STEPS_A_FRAME // (_STEPS_A_PULL * parts + 1))):
            gravity = ramped_gravity(min(1.0, (world.time_s + tick_s) / RAMP_S))
            jolt = 0.0
            if shake:
                jolt = shake.swings.acceleration_mm_s2(shake.time_s, 1 / STEP_HZ)
                shake.time_s += tick_s
            world.pull(-gravity * math.sin(tilt) - jolt, -gravity * math.cos(tilt))
            world.step(_STEPS_A_PULL)
            self._poses = None
        if shake:
            self.stir()
        self._stillness.look([*self.poses().values()])
        knocks, world.knocks = world.knocks, []
        return knocks

    def moved_since(self, before: dict[str, Pose], limit_mm: float) -> bool:
        now = self.poses()
        return any(
            moved_mm(it, before[it.name], now[it.name]) > limit_mm for it in self._world.pieces
        )


def keeps_still(stack: Stack) -> bool:
    """Whether nothing would visibly move in the first moments."""
    return _keeps_still(stack.ground, stack.pieces)


@lru_cache(16)
def _keeps_still(ground: Ground, pieces: tuple[Piece, ...]) -> bool:
    world = World(ground, pieces)
    world.ramp_gravity()
    world.step(round((_TRIAL_S - RAMP_S) * world.step_hz))
    return all(
        piece.outline.travel(piece.pose, pose) <= max(2 * CREEP_MM, piece.outline.size / 50)
        for piece, pose in zip(world.pieces, world.poses(), strict=True)
    )
