"""Runs a stack until it rests, and says which pieces fell."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cloudcastle.physics.engine.world import Knock, World
from cloudcastle.physics.model import Ground, Piece, Pose

FRAME_HZ = 240  # of a film: smooth at a fifth of the speed
REST_MM = 0.02
REST_S = 0.25
LONGEST_S = 5.0  # a rocking piece must not hang a turn
CREEP_MM = 0.25  # a rebuilt world shifts a stack by less; keeping the old poses stops it adding up
LOOKS_HZ = 60
FLOOR_DROP_SIZES = 1 / 3  # a longer drop onto the floor is a fall

_GIVING_WAY_SIZES = 0.15


class Drop(NamedTuple):
    """A piece as it leaves the hand, and its pose if lowered straight down from there."""

    piece: Piece
    start: Pose


@dataclass(frozen=True)
class Film:
    """The steps of one run, and the pieces lifted out after it."""

    starts: tuple[Piece, ...]
    frames: tuple[list[Pose], ...]
    knocks: tuple[Knock, ...]
    lifted: frozenset[str]
    let_go_s: float = 0.0  # until when the real hand holds a piece

    @property
    def duration_s(self) -> float:
        return (len(self.frames) - 1) / FRAME_HZ

    def poses_at(self, time_s: float) -> dict[str, Pose]:
        last = len(self.frames) - 1
        index, share = divmod(min(time_s * FRAME_HZ, last), 1)
        before, after = self.frames[int(index)], self.frames[min(int(index) + 1, last)]
        return {
            piece.name: a.towards(b, share)
            for piece, a, b in zip(self.starts, before, after, strict=True)
        }

    def first_to_go(self, among: frozenset[str]) -> tuple[str, float]:
        """Which of these pieces gave way first, and when. A drop to its start does not count."""
        watched = [(i, piece) for i, piece in enumerate(self.starts) if piece.name in among]
        held = len(self.starts) - 1  # a piece cannot give way while it is in the hand
        for number, frame in enumerate(self.frames):
            in_hand = number / FRAME_HZ < self.let_go_s
            sizes, name = max(
                (
                    0 if in_hand and i == held else _swing(piece, frame[i]) / piece.outline.size,
                    piece.name,
                )
                for i, piece in watched
            )
            if sizes > _GIVING_WAY_SIZES:
                return name, number / FRAME_HZ
        return name, self.duration_s


@dataclass(frozen=True)
class Settled:
    standing: tuple[Piece, ...]
    fallen: tuple[str, ...]
    first: str | None  # the fallen piece that gave way first
    films: tuple[Film, ...]


def settle(
    ground: Ground,
    standing: Sequence[Piece],
    drop: Drop | None = None,
    *,
    take_back: bool = False,
    filmed: bool = True,
    begun: tuple[World, Sequence[list[Pose]]] | None = None,
) -> Settled:
    """Lets go of `drop`, lifts out what falls, and settles the rest again until all stands.

    With `take_back`, any fall lifts the dropped piece out too, even if it stayed up.
    Unless `filmed`, it has no films and no `first`, and is quicker. The rest is the same.
    `begun` is a world in which the real hand has just let go of `drop`, and its frames so far.
    """
    starts = _starts(standing, drop)
    fallen: list[str] = []
    first = None
    films: list[Film] = []
    while True:
        world, held = begun or (_let_go(ground, standing, drop, filmed), ())
        let_go_s = world.time_s
        rest = until_rest(world, FRAME_HZ, let_go_s + LONGEST_S, looks_only=not filmed)
        frames = (*(held or [world.poses()]), *rest)
        ends = _at(world.pieces, frames[-1])
        fell = frozenset(fallen_pieces(world, starts, ends))
        lifted = fell | {drop.piece.name} if fell and take_back and drop else fell
        if filmed:
            cast = tuple(starts[piece.name] for piece in world.pieces)
            films.append(Film(cast, frames, tuple(world.knocks), lifted, let_go_s))
        standing = [piece for piece in _without_creep(standing, ends) if piece.name not in lifted]
        if not lifted:
            return Settled(tuple(standing), tuple(fallen), first, tuple(films))
        if filmed and first is None:
            first, _ = films[0].first_to_go(fell)
        fallen += sorted(fell)
        drop = begun = None


class Stillness:
    """Knows since when no point of a world's pieces has moved by more than `REST_MM`."""

    def __init__(self, world: World) -> None:
        self._world, self._pieces = world, world.pieces
        self._anchors, self.since_s = world.poses(), world.time_s

    def look(self, poses: list[Pose]) -> None:
        if any(mm > REST_MM for mm in map(moved_mm, self._pieces, self._anchors, poses)):
            self._anchors, self.since_s = poses, self._world.time_s


def moved_mm(piece: Piece, was: Pose, now: Pose) -> float:
    """At most how far any point of it has moved."""
    swing = abs(now.angle - was.angle) * piece.outline.radius
    return math.hypot(now.x - was.x, now.y - was.y) + swing


def until_rest(
    world: World,
    hz: int,
    longest_s: float = LONGEST_S,
    rest_s: float = REST_S,
    *,
    looks_only: bool = False,
) -> Iterator[list[Pose]]:
    """Steps the world until nothing has moved for a while, yielding poses `hz` times a second.

    `looks_only` yields just those that are checked for rest. A lower `hz` is no substitute: the
    clock would round otherwise, and the run might end a look sooner or later.
    """
    stillness = Stillness(world)
    while world.time_s < longest_s and world.time_s - stillness.since_s < rest_s:
        for before_look in reversed(range(hz // LOOKS_HZ)):
            world.step(world.step_hz // hz)
            if not (before_look and looks_only):
                poses = world.poses()
                yield poses
        stillness.look(poses)


def fallen_pieces(world: World, starts: Mapping[str, Piece], ends: Sequence[Piece]) -> set[str]:
    """The ruling on falls. A piece that has hardly moved has not fallen, whatever it touched."""
    on_floor = world.on_floor()

    def has_fallen(start: Piece, end: Piece) -> bool:
        if (
            end.name in world.strayed
            and end.outline.travel(start.pose, end.pose) > end.outline.size / 2
        ):
            return True
        return has_dropped(start, end, end.name in on_floor)

    return {end.name for end in ends if has_fallen(starts[end.name], end)}


def has_dropped(start: Piece, end: Piece, on_floor: bool) -> bool:
    """Rolling over lowers only the centre of mass, and nesting only a little: neither is a fall."""
    limit = start.outline.size * (FLOOR_DROP_SIZES if on_floor else 1)
    return start.pose.y - end.pose.y > limit and start.bottom - end.bottom > limit


def _starts(standing: Sequence[Piece], drop: Drop | None) -> dict[str, Piece]:
    placed = [drop.piece.at(drop.start)] if drop else []
    return {piece.name: piece for piece in (*standing, *placed)}


def _let_go(ground: Ground, standing: Sequence[Piece], drop: Drop | None, filmed: bool) -> World:
    world = World(ground, standing)
    world.ramp_gravity()
    if drop:
        world.add(drop.piece)  # after the ramp, so that it falls at full gravity
    if filmed:
        world.listen_for_knocks()
    return world


def _at(pieces: Sequence[Piece], poses: Sequence[Pose]) -> list[Piece]:
    return [piece.at(pose) for piece, pose in zip(pieces, poses, strict=True)]


def _without_creep(before: Sequence[Piece], ends: Sequence[Piece]) -> list[Piece]:
    after = {piece.name: piece for piece in ends}
    if all(old.outline.travel(old.pose, after[old.name].pose) <= CREEP_MM for old in before):
        after.update((old.name, old) for old in before)
    return sorted(after.values(), key=lambda piece: piece.name)


def _swing(start: Piece, pose: Pose) -> float:
    was = start.pose
    shift = math.hypot(pose.x - was.x, max(0.0, was.y - pose.y))
    return shift + abs(pose.angle - was.angle) * start.outline.radius
