"""Whether a stack stands when it is let go in the rigid-body engine."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import median

from cloudcastle.physics.engine.settle import LONGEST_S, fallen_pieces, has_dropped, until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Ground, Outline, Piece, Pose, Solid
from cloudcastle.physics.tester.report import Sample

TYPICAL_SIZE_MM = 27.0  # the engine's tolerances suit this, so every stack is scaled to it
TIPPED_RAD = math.radians(3)
SLID_SIZES = 0.1
SAMPLE_HZ = 60

_GONE_MM = 300.0  # below the ground, a piece can touch nothing more


@dataclass(frozen=True)
class Run:
    step_hz: int
    stands: bool
    rested: bool = True
    fallen: frozenset[str] = frozenset()
    max_shift_mm: float = 0.0
    trajectories: dict[str, tuple[Sample, ...]] | None = None


def simulate(
    ground: Ground,
    pieces: Sequence[Piece],
    step_hz: int,
    to_the_end: bool,
    longest_s: float = LONGEST_S,
) -> Run:
    """Without `to_the_end`, it stops with a bare verdict as soon as anything gives way."""
    scale = TYPICAL_SIZE_MM / median(piece.outline.size for piece in pieces)
    starts = {piece.name: _scaled(piece, scale) for piece in pieces}
    solids = tuple(Solid(_scaled(solid.body, scale), solid.role) for solid in ground)
    world = World(solids, starts.values(), step_hz)
    ramp = world.ramping(SAMPLE_HZ)
    depth = min(solid.body.bottom for solid in solids) - _GONE_MM
    paths = {name: [piece.pose] for name, piece in starts.items()}
    gone: set[str] = set()
    stands = True
    while True:
        present, lost = world.pieces, []
        for poses in chain(ramp, until_rest(world, SAMPLE_HZ, longest_s)):
            stands = stands and not world.strayed and not any(map(_gave_way, present, poses))
            if not (stands or to_the_end):
                return Run(step_hz, stands=False)
            for piece, pose in zip(present, poses, strict=True):
                paths[piece.name].append(pose)
                if pose.y + piece.outline.radius < depth:
                    lost.append(piece.name)
            if lost:
                break
        if not lost:
            break
        gone.update(lost)
        for name in lost:
            world.remove(name)

    ends = [piece.at(paths[piece.name][-1]) for piece in world.pieces]
    fallen = frozenset(fallen_pieces(world, starts, ends) | gone)
    until = min((_falls_at(starts[name], paths[name]) for name in fallen), default=None)
    return Run(
        step_hz,
        stands and not fallen,
        rested=world.time_s < longest_s,
        fallen=fallen,
        max_shift_mm=max(
            piece.outline.farthest(paths[name][:until]) for name, piece in starts.items()
        )
        / scale,
        trajectories={name: _samples(path, scale) for name, path in paths.items()},
    )


def _scaled(piece: Piece, scale: float) -> Piece:
    outline = Outline(tuple((x * scale, y * scale) for x, y in piece.outline.corners))
    pose = piece.pose._replace(x=piece.pose.x * scale, y=piece.pose.y * scale)
    return replace(piece, outline=outline, pose=pose)


def _gave_way(start: Piece, pose: Pose) -> bool:
    was = start.pose
    slid = math.hypot(pose.x - was.x, pose.y - was.y) > SLID_SIZES * start.outline.size
    return slid or abs(pose.angle - was.angle) > TIPPED_RAD


def _falls_at(start: Piece, path: Sequence[Pose]) -> int:
    """How many samples it takes a fallen piece to drop the least that can be a fall."""
    sunk = (n for n, pose in enumerate(path, 1) if start.pose.y - pose.y > start.outline.size / 3)
    return next((n for n in sunk if has_dropped(start, start.at(path[n - 1]), True)), len(path))


def _samples(path: Sequence[Pose], scale: float) -> tuple[Sample, ...]:
    """A scaled world has its own clock: twice the size takes √2 times as long to fall."""
    seconds = 1 / math.sqrt(scale)
    return tuple(
        Sample(
            count / SAMPLE_HZ * seconds,
            pose.x / scale,
            pose.y / scale,
            math.degrees(pose.angle - path[0].angle),
        )
        for count, pose in enumerate(path)
    )
