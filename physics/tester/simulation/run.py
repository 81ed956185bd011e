"""One run of a stack in the engine. It goes only as far as the questions that are put to it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from cloudcastle.physics.engine.settle import (
    LONGEST_S,
    fallen_pieces,
    has_dropped,
    moved_mm,
    until_rest,
)
from cloudcastle.physics.model import GRAVITY_MM_S2, Ground, Piece, Pose
from cloudcastle.physics.tester.results import Sample
from cloudcastle.physics.tester.scaling import engine_reach_mm, engine_scale, scaled_world
from cloudcastle.physics.tester.simulation.giving_way import has_given_way
from cloudcastle.physics.tester.tolerances import SLID_SIZES, TIPPED_RAD, TOPPLED_RAD

SAMPLE_HZ = 60

_DRAG_HZ = 8.0  # stops a pendulum in a second or two
_GONE_MM = 300.0  # below the ground, a piece can touch nothing more
_STEPS_ACROSS = 3  # at least, for a piece to pass through the two thinnest things
_FLUNG = 1.5  # times the speed of a free fall, for the tip of a piece that topples
_FINEST_HZ = 120_000


class Simulation:
    """Its public lengths and times are the stack's, and its private ones the engine's."""

    def __init__(
        self, ground: Ground, pieces: Sequence[Piece], step_hz: int, tolerance_mm: float
    ) -> None:
        self.step_hz, self.rested = step_hz, False
        self._ground, self._pieces, self._tolerance_mm = ground, pieces, tolerance_mm
        self._scale, self._world = engine_scale(pieces), scaled_world(ground, pieces, step_hz)
        self._starts = {piece.name: piece for piece in self._world.pieces}
        self._paths = {name: [piece.pose] for name, piece in self._starts.items()}
        things = (*pieces, *(solid.body for solid in ground))
        self._thinnest = sum(sorted(it.outline.thickness for it in things)[:2]) * self._scale
        bottom = min(solid.body.bottom for solid in ground) * self._scale
        self._depth = bottom - _GONE_MM - max(it.outline.radius for it in self._starts.values())
        height = max(piece.pose.y for piece in self._starts.values()) - self._depth
        has_loads = any(piece.loads for piece in pieces)
        fastest = math.inf if has_loads else _FLUNG * math.sqrt(2 * GRAVITY_MM_S2 * height)
        self._has_thin_things = _STEPS_ACROSS * fastest > step_hz * self._thinnest
        self._has_moved = self._is_collapsing = False
        self._frames = self._run()

    def stays(self, within_s: float = math.inf) -> bool:
        """Nothing tips or slides, and all is at rest by then."""
        while not self._has_moved and next(self._frames, False):
            if self._world.time_s > within_s:
                return False
        return not self._has_moved

    @cached_property
    def gives_way(self) -> bool:
        while not self._is_collapsing and next(self._frames, False):
            pass
        if self._is_collapsing or self.fallen or (self._has_moved and not self.rested):
            return True
        touch_mm = engine_reach_mm(self._pieces)
        return has_given_way(self._ground, self._pieces, self.ends, self._tolerance_mm, touch_mm)

    @cached_property
    def ends(self) -> list[Piece]:
        self._finish()
        scale, lasts = self._scale, (self._paths[piece.name][-1] for piece in self._pieces)
        poses = (Pose(x / scale, y / scale, angle, flip) for x, y, angle, flip in lasts)
        return [piece.at(pose) for piece, pose in zip(self._pieces, poses, strict=True)]

    @cached_property
    def fallen(self) -> set[str]:
        self._finish()
        ends = [piece.at(self._paths[piece.name][-1]) for piece in self._world.pieces]
        gone = self._starts.keys() - {end.name for end in ends}
        return fallen_pieces(self._world, self._starts, ends) | gone

    @property
    def max_shift_mm(self) -> float:
        """Up to the first fall."""
        starts, paths = self._starts, self._paths
        first = min((_falls_at(starts[name], paths[name]) for name in self.fallen), default=None)
        shifts = (piece.outline.farthest(paths[name][:first]) for name, piece in starts.items())
        return max(shifts) / self._scale

    def trajectory(self, name: str) -> tuple[Sample, ...]:
        """A scaled world has its own clock: twice the size takes √2 times as long to fall."""
        self._finish()
        scale, path = self._scale, self._paths[name]
        seconds = 1 / math.sqrt(scale) / SAMPLE_HZ
        return tuple(
            Sample(count * seconds, x / scale, y / scale, math.degrees(angle - path[0].angle))
            for count, (x, y, angle, _) in enumerate(path)
        )

    def _finish(self) -> None:
        for _ in self._frames:
            pass

    def _run(self) -> Iterator[bool]:
        world = self._world
        yield from self._until_rest(world.ramping(SAMPLE_HZ), LONGEST_S)
        if self._has_moved and not (self.rested or self._is_collapsing):
            world.drag(_DRAG_HZ)  # the engine has no air, so what swings would never stop
            yield from self._until_rest(iter(()), 2 * LONGEST_S)

    def _until_rest(self, first: Iterator[list[Pose]], longest_s: float) -> Iterator[bool]:
        """A piece that drops far below the ground is taken out."""
        world, lost = self._world, [""]
        while lost:
            present, lost = world.pieces, []
            paths = [self._paths[piece.name] for piece in present]
            for poses in chain(first, until_rest(world, SAMPLE_HZ, longest_s)):
                for path, pose in zip(paths, poses, strict=True):
                    path.append(pose)
                self._has_moved = self._has_moved or any(map(_has_moved, present, poses))
                if self._has_moved:
                    self._is_collapsing = self._is_collapsing or any(
                        map(_is_collapsing, present, poses)
                    )
                    lost = [
                        it.name for it, at in zip(present, poses, strict=True) if at.y < self._depth
                    ]
                if self._has_thin_things and world.time_s:  # the ramp counts its steps beforehand
                    self._shorten_steps(max(map(_speed_mm_s, present, paths), default=0))
                yield True
                if lost:
                    break
            for name in lost:
                world.remove(name)
        self.rested = world.time_s < longest_s

    def _shorten_steps(self, speed_mm_s: float) -> None:
        """The engine looks for contacts only between steps, so fast thin pieces need short ones."""
        needed_hz = min(_FINEST_HZ, _STEPS_ACROSS * speed_mm_s / self._thinnest)
        self._world.step_hz = max(self.step_hz, SAMPLE_HZ * math.ceil(needed_hz / SAMPLE_HZ))


def _speed_mm_s(piece: Piece, path: Sequence[Pose]) -> float:
    """Of its fastest point, by the next sample."""
    return moved_mm(piece, *path[-2:]) * SAMPLE_HZ + 2 * GRAVITY_MM_S2 / SAMPLE_HZ


def _has_moved(start: Piece, pose: Pose) -> bool:
    was, outline = start.pose, start.outline
    if math.hypot(pose.x - was.x, pose.y - was.y) > SLID_SIZES * outline.size:
        return True
    return abs(pose.angle - was.angle) > TIPPED_RAD and not outline.circle_mm


def _is_collapsing(start: Piece, pose: Pose) -> bool:
    """Beyond doubt, before it has come to rest. A rocker may swing twice as far as it ends."""
    was = start.pose
    if was.y - pose.y > start.outline.size and has_dropped(start, start.at(pose), False):
        return True
    return abs(pose.angle - was.angle) > 2 * TOPPLED_RAD


def _falls_at(start: Piece, path: Sequence[Pose]) -> int:
    """How many samples it takes a fallen piece to drop the least that can be a fall."""
    sunk = (n for n, pose in enumerate(path, 1) if start.pose.y - pose.y > start.outline.size / 3)
    return next((n for n in sunk if has_dropped(start, start.at(path[n - 1]), True)), len(path))
