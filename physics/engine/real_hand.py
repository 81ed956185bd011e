"""The real hand, whose piece is a body in the world: it presses, nudges and knocks over.

What it did is its path: where it aimed in each sixtieth of a second. A path in a fresh world
always gives the same result, so a placement that was watched live can be judged again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import (
    CREEP_MM,
    FRAME_HZ,
    REST_MM,
    Settled,
    fallen_pieces,
    moved_mm,
    settle,
)
from cloudcastle.physics.engine.world import Knock, World
from cloudcastle.physics.model import Ground, Piece, Pose

TICK_HZ = 60
USUAL_TICKS = 4 * TICK_HZ  # a path begins again after this, unless something is moving or down
MOST_TICKS = 20 * TICK_HZ  # and after this in any case

_STILL_TICKS = 15
_MOST_TICKS_A_FRAME = 6


class Aim(NamedTuple):
    """In whole numbers, which a save holds briefly and exactly."""

    ticks: int
    x_tenths_mm: int
    y_tenths_mm: int
    angle_mrad: int

    @classmethod
    def at(cls, pose: Pose) -> "Aim":
        return cls(1, round(pose.x * 10), round(pose.y * 10), round(pose.angle * 1000))

    @property
    def pose(self) -> Pose:
        return Pose(self.x_tenths_mm / 10, self.y_tenths_mm / 10, self.angle_mrad / 1000)


class Path(NamedTuple):
    stack: tuple[Piece, ...]  # as it stood when the path began
    piece: Piece
    aims: list[Aim]
    firm: bool = True


class RealHand:
    """Holds a piece from frame to frame, and keeps the path short however long that is."""

    def __init__(self, ground: Ground, standing: Sequence[Piece], piece: Piece) -> None:
        self._ground = ground
        self._before = {other.name: other for other in standing}
        self._owed_ticks = 0.0
        self._begin(standing, piece)

    @property
    def piece(self) -> Piece:
        return self._pieces[-1]

    @property
    def standing(self) -> list[Piece]:
        return self._pieces[:-1]

    @property
    def has_disturbed(self) -> bool:
        return any(
            moved_mm(it, self._before[it.name].pose, it.pose) > CREEP_MM for it in self.standing
        )

    @property
    def has_felled(self) -> bool:
        return bool(fallen_pieces(self._world, self._before, self.standing))

    @property
    def is_still(self) -> bool:
        return self._still_ticks >= _STILL_TICKS

    def update(self, dt: float, aim: Pose) -> list[Knock]:
        """Time stops while the aim and all the pieces are still."""
        ticks, self._owed_ticks = divmod(self._owed_ticks + dt * TICK_HZ + 1e-9, 1)
        knocks = []
        for _ in range(min(int(ticks), _MOST_TICKS_A_FRAME)):
            self._tick(Aim.at(aim))
            knocks += self._world.knocks
            self._world.knocks = []
        return knocks

    def push(self, piece: Piece, aim: Pose, dt: float) -> list[Knock]:
        """A body cannot be mirrored, so for a piece that was flipped the path begins again."""
        if piece.pose.flip != self.piece.pose.flip:
            self._begin_again(piece.pose)
        return self.update(dt, aim)

    def _begin(self, stack: Sequence[Piece], piece: Piece) -> None:
        self.path = Path(tuple(map(_rounded, stack)), _rounded(piece), [])
        self._world = _world_for(self._ground, self.path)
        self._pieces = self._world.pieces
        self._ticks = self._still_ticks = 0

    def _begin_again(self, pose: Pose) -> None:
        stack = self.standing if self.has_disturbed else list(self._before.values())
        self._begin(stack, self.piece.at(pose))

    def _tick(self, aim: Aim) -> None:
        aims = self.path.aims
        same_aim = bool(aims) and aims[-1][1:] == aim[1:]
        if same_aim and self.is_still:
            return
        _step(self._world, aim, first=not aims, firm=True)
        if same_aim:
            aims[-1] = aim._replace(ticks=aims[-1].ticks + 1)
        else:
            aims.append(aim)
        poses = self._world.poses()
        moved = [
            moved_mm(it, it.pose, now) > REST_MM
            for it, now in zip(self._pieces, poses, strict=True)
        ]
        self._pieces = [piece.at(pose) for piece, pose in zip(self._pieces, poses, strict=True)]
        self._ticks += 1
        self._still_ticks = 0 if any(moved) else self._still_ticks + 1
        if self._ticks >= USUAL_TICKS:
            eventful = any(moved[:-1]) or self.has_felled
            if not eventful or self._ticks >= MOST_TICKS:
                self._begin_again(self.piece.pose)


def follow_path(
    ground: Ground, standing: Sequence[Piece], path: Path, *, take_back: bool, filmed: bool
) -> Settled:
    """The hand lets go at the end of its path. Falls are measured from `standing`."""
    world = _world_for(ground, path)
    frames = [world.poses()]
    for aim in path.aims:
        for _ in range(aim.ticks):
            frames += _step(world, aim, first=len(frames) == 1, firm=path.firm)
    world.let_go()
    *stack, piece = (piece.at(pose) for piece, pose in zip(world.pieces, frames[-1], strict=True))
    drop = Obstacles(ground, stack).drop(piece, gently=False)
    return settle(ground, standing, drop, take_back=take_back, filmed=filmed, begun=(world, frames))


def _world_for(ground: Ground, path: Path) -> World:
    world = World(ground, path.stack)
    world.ramp_gravity()
    world.add(path.piece)
    world.hold(path.piece.name)
    world.listen_for_knocks()
    return world


def _step(world: World, aim: Aim, first: bool, firm: bool) -> list[list[Pose]]:
    world.lead(aim.pose, at_once=first, firm=firm)
    frames = []
    for _ in range(FRAME_HZ // TICK_HZ):
        world.step(world.step_hz // FRAME_HZ)
        frames.append(world.poses())
    return frames


def _rounded(piece: Piece) -> Piece:
    """To what a save can hold."""
    x, y, angle, flip = piece.pose
    return piece.at(
        Pose(round(x * 1e3) / 1e3, round(y * 1e3) / 1e3, round(angle * 1e6) / 1e6, flip)
    )
