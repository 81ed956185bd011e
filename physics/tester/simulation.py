"""What a stack does when it is let go in the rigid-body engine."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import chain
from statistics import median

from cloudcastle.physics.engine.settle import LONGEST_S, fallen_pieces, has_dropped, until_rest
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Ground, Load, Piece, Pose, Solid
from cloudcastle.physics.tester.report import Outcome, Sample

TYPICAL_SIZE_MM = 27.0  # the engine's tolerances suit this, so every stack is scaled to it
TIPPED_RAD = math.radians(3)
TOPPLED_RAD = math.radians(45)
SLID_SIZES = 0.1
SAMPLE_HZ = 60
DRAG_HZ = 8.0  # stops a pendulum in a second or two

_GONE_MM = 300.0  # below the ground, a piece can touch nothing more


class Until(Enum):
    """When a run may stop, with no more than the answer that was wanted."""

    IT_GIVES_WAY = auto()
    IT_FALLS = auto()
    IT_RESTS = auto()


@dataclass(frozen=True)
class Run:
    step_hz: int
    outcome: Outcome
    rested: bool = True
    fallen: frozenset[str] = frozenset()
    max_shift_mm: float = 0.0
    ends: Mapping[str, Pose] = field(default_factory=dict)
    trajectories: Mapping[str, tuple[Sample, ...]] = field(default_factory=dict)

    @property
    def stands(self) -> bool:
        return self.outcome == "stays"


def engine_scale(pieces: Sequence[Piece]) -> float:
    return TYPICAL_SIZE_MM / median(piece.outline.size for piece in pieces)


def scaled_world(ground: Ground, pieces: Sequence[Piece], step_hz: int) -> World:
    scale = engine_scale(pieces)
    solids = tuple(Solid(_scaled(solid.body, scale), solid.role) for solid in ground)
    return World(solids, (_scaled(piece, scale) for piece in pieces), step_hz)


def unscaled(pose: Pose, scale: float) -> Pose:
    return Pose(pose.x / scale, pose.y / scale, pose.angle, pose.flip)


def simulate(
    ground: Ground,
    pieces: Sequence[Piece],
    step_hz: int,
    until: Until,
    longest_s: float = LONGEST_S,
) -> Run:
    scale, world = engine_scale(pieces), scaled_world(ground, pieces, step_hz)
    starts = {piece.name: piece for piece in world.pieces}
    paths = {name: [piece.pose] for name, piece in starts.items()}
    depth = min(solid.body.bottom for solid in ground) * scale - _GONE_MM
    stands = True

    def ending() -> tuple[frozenset[str], bool]:
        ends = [piece.at(paths[piece.name][-1]) for piece in world.pieces]
        gone = starts.keys() - {end.name for end in ends}
        toppled = any(abs(e.pose.angle - starts[e.name].pose.angle) > TOPPLED_RAD for e in ends)
        return frozenset(fallen_pieces(world, starts, ends) | gone), toppled

    for present, poses in _frames(world, depth, longest_s, world.ramping(SAMPLE_HZ)):
        stands = stands and not any(map(_gave_way, present, poses))
        if not stands and (
            until is Until.IT_GIVES_WAY
            or (until is Until.IT_FALLS and any(map(_is_going, present, poses)))
        ):
            return Run(step_hz, "falls")
        for piece, pose in zip(present, poses, strict=True):
            paths[piece.name].append(pose)
    rested, (fallen, toppled) = world.time_s < longest_s, ending()
    if not (rested or fallen or toppled or stands):
        world.drag(DRAG_HZ)  # the engine has no air, so what swings or rocks would never stop
        for present, poses in _frames(world, depth, 2 * longest_s, iter(())):
            for piece, pose in zip(present, poses, strict=True):
                paths[piece.name].append(pose)
        rested, (fallen, toppled) = world.time_s < 2 * longest_s, ending()

    outcome: Outcome = "settles" if rested and not (fallen or toppled) else "falls"
    first = min((_falls_at(starts[name], paths[name]) for name in fallen), default=None)
    shift = max(piece.outline.farthest(paths[name][:first]) for name, piece in starts.items())
    return Run(
        step_hz,
        "stays" if stands and not fallen else outcome,
        rested,
        fallen,
        shift / scale,
        {name: unscaled(path[-1], scale) for name, path in paths.items()},
        {name: _samples(path, scale) for name, path in paths.items()},
    )


def _frames(
    world: World, depth: float, longest_s: float, first: Iterator[list[Pose]]
) -> Iterator[tuple[list[Piece], list[Pose]]]:
    """Until it rests. A piece that drops below `depth` is taken out."""
    while True:
        present, lost = world.pieces, []
        for poses in chain(first, until_rest(world, SAMPLE_HZ, longest_s)):
            yield present, poses
            pairs = zip(present, poses, strict=True)
            if lost := [
                p.name for p, at in pairs if at.y < depth and at.y + p.outline.radius < depth
            ]:
                break
        if not lost:
            return
        for name in lost:
            world.remove(name)


def _scaled(piece: Piece, scale: float) -> Piece:
    """Its depth stays, so its weight goes with the square, and its loads must too."""
    pose = Pose(piece.pose.x * scale, piece.pose.y * scale, *piece.pose[2:])
    loads = tuple(
        Load((x * scale, y * scale), (across * scale**2, up * scale**2))
        for (x, y), (across, up) in piece.loads
    )
    return replace(piece, outline=piece.outline.scaled(scale), pose=pose, loads=loads)


def _gave_way(start: Piece, pose: Pose) -> bool:
    was, outline = start.pose, start.outline
    if math.hypot(pose.x - was.x, pose.y - was.y) > SLID_SIZES * outline.size:
        return True
    return abs(pose.angle - was.angle) > TIPPED_RAD and not outline.circle_mm


def _is_going(start: Piece, pose: Pose) -> bool:
    """Beyond doubt, before it has come to rest."""
    was = start.pose
    if was.y - pose.y > start.outline.size and has_dropped(start, start.at(pose), False):
        return True
    return abs(pose.angle - was.angle) > 2 * TOPPLED_RAD


def _falls_at(start: Piece, path: Sequence[Pose]) -> int:
    """How many samples it takes a fallen piece to drop the least that can be a fall."""
    sunk = (n for n, pose in enumerate(path, 1) if start.pose.y - pose.y > start.outline.size / 3)
    return next((n for n in sunk if has_dropped(start, start.at(path[n - 1]), True)), len(path))


def _samples(path: Sequence[Pose], scale: float) -> tuple[Sample, ...]:
    """A scaled world has its own clock: twice the size takes √2 times as long to fall."""
    seconds = 1 / math.sqrt(scale) / SAMPLE_HZ
    start = path[0].angle
    return tuple(
        [
            Sample(count * seconds, x / scale, y / scale, math.degrees(angle - start))
            for count, (x, y, angle, _) in enumerate(path)
        ]
    )
