"""What stands in the lab at one moment, and how it becomes a stack file again."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple, Self

import numpy as np

from cloudcastle.game.lab.supplies import TOYS
from cloudcastle.physics.documents.document import MOST_BYTES, Document
from cloudcastle.physics.easing import eased
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.errors import InputError
from cloudcastle.physics.files.drawn import castle_from
from cloudcastle.physics.files.polygons import FURTHEST_MM
from cloudcastle.physics.files.stack_schema import MOST_PIECES
from cloudcastle.physics.files.stacks import (
    GroundEntry,
    LoadEntry,
    PieceEntry,
    StackFile,
    resolve,
    stack_text,
)
from cloudcastle.physics.model import (
    GROUND,
    TOUCH_MM,
    Ground,
    Load,
    Outline,
    Piece,
    Pose,
    Role,
    Solid,
    Stack,
)

ROOM_MM = 400.0  # the width to play in, unless the pieces are tiny

_ROOM_IN_RADII = 16
_PLACE_BYTES = 70  # the most that a piece's place adds to its line
_SPARE_BYTES = 200_000  # for a drawn castle, and the loads
_DECIMALS = 9  # drops only the noise of arithmetic


class Toy(NamedTuple):
    """The entry gives its shape and material as a file words them, and the piece its place."""

    entry: PieceEntry
    piece: Piece


class Extent(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


@dataclass(frozen=True)
class Build:
    file: StackFile  # every entry is named; the places of loose ones may be out of date
    stack: Stack
    middle_mm: float = 0.0  # of the room to play in
    room_mm: float = ROOM_MM
    identity: object = field(default_factory=object, compare=False)  # the same through its changes
    parts: tuple[PieceEntry, ...] = ()  # of the drawing that it was read from, for the toy box

    @classmethod
    def of(
        cls, file: StackFile, document: Document | None = None, tolerance_mm: float = TOUCH_MM
    ) -> Self:
        stack = resolve(file, document, tolerance_mm)
        pairs = zip(file.pieces, file.names, strict=True)
        named = tuple(entry.model_copy(update={"name": name}) for entry, name in pairs)
        build = cls(file.model_copy(update={"pieces": named}), stack)
        if not stack.pieces or file.ground.castle:
            return build
        middle = (build.extent.left + build.extent.right) / 2
        return replace(build, middle_mm=middle, room_mm=_room_for(p.outline for p in stack.pieces))

    @classmethod
    def of_sheet(cls, parts: tuple[PieceEntry, ...]) -> Self:
        """A bare floor, with the room to play with these."""
        room = _room_for(part.shape()[0] for part in parts)
        return replace(cls.of(StackFile()), room_mm=room, parts=parts)

    @cached_property
    def toys(self) -> list[Toy]:
        """Loose and fixed, in the file's order."""
        ground, fixed_count = self.stack.ground, sum(entry.fixed for entry in self.file.pieces)
        fixed = (solid.body for solid in ground[len(ground) - fixed_count :])
        loose = iter(self.stack.pieces)
        return [Toy(entry, next(fixed if entry.fixed else loose)) for entry in self.file.pieces]

    @cached_property
    def extent(self) -> Extent:
        """Of the pieces, the castle, and those edges of a table that are near."""
        ground, shapes = self.file.ground, [toy.piece.points for toy in self.toys]
        if ground.castle:
            shapes.append(np.array(castle_from(ground.castle).corners))
        points = np.concatenate(shapes or [np.array([(self.middle_mm, 0.0)])])
        (left, bottom), (right, top) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        near = max(right - left, self.room_mm / 2)
        edges = [x for x in (ground.left, ground.right) if x is not None]
        across = [left, right, *(x for x in edges if left - near < x < right + near)]
        return Extent(min(across), max(across), min(0.0, bottom), max(0.0, top))

    def new_toy(self, kind: str, toys: Mapping[str, PieceEntry] = TOYS) -> Toy:
        used = set(self.file.names)
        names = (f"{kind}-{number}" for number in count([*TOYS, *toys].index(kind) + 1))
        entry = toys[kind].model_copy(update={"name": next(n for n in names if n not in used)})
        return Toy(entry, _alone(entry, self.file.friction, self.file.depth))

    def has_room_for(self, entry: PieceEntry) -> bool:
        """Whether a stack file could hold that piece too."""
        entries = (*self.file.pieces, entry)
        size = _SPARE_BYTES + sum(map(_bytes_in_a_file, entries))
        return len(entries) <= MOST_PIECES and size <= MOST_BYTES

    def with_toy(self, toy: Toy) -> Self:
        return self._holding((*self.file.pieces, toy.entry), (*self.stack.pieces, toy.piece))

    def without(self, names: Collection[str]) -> Self:
        return self._holding(
            (entry for entry in self.file.pieces if entry.fixed or entry.name not in names),
            (piece for piece in self.stack.pieces if piece.name not in names),
        )

    def with_loads(self, loads: Mapping[str, tuple[Load, ...]]) -> Self:
        """By piece, in place of those that it had."""
        pieces = (replace(it, loads=loads.get(it.name, it.loads)) for it in self.stack.pieces)
        return self._holding(self.file.pieces, pieces)

    def posed(self, poses: dict[str, Pose]) -> Self:
        pieces = tuple(piece.at(poses[piece.name]) for piece in self.stack.pieces)
        return replace(self, stack=replace(self.stack, pieces=pieces))

    def cleared(self) -> Self:
        return self.of(StackFile(friction=self.file.friction, ground=self.file.ground))

    def with_friction(self, friction: float) -> Self:
        changed = self.of(self.as_file().model_copy(update={"friction": friction}))
        return replace(
            changed, middle_mm=self.middle_mm, room_mm=self.room_mm, identity=self.identity
        )

    def on_ground(self, ground: GroundEntry) -> Self:
        """The pieces are brought to its middle and lowered onto it, all as one."""
        bare = self.of(self.file.model_copy(update={"ground": ground, "pieces": (), "loads": ()}))
        under = Obstacles(bare.stack.ground, ())
        moved = [toy.piece.at(toy.piece.pose.moved(-self.middle_mm)) for toy in self.toys]
        rises = (under.lowered_from_above(p.outline, p.pose).y - p.pose.y for p in moved)
        rise = max(filter(math.isfinite, rises), default=0.0)
        toys = [
            Toy(toy.entry, piece.at(piece.pose.moved(dy=rise)))
            for toy, piece in zip(self.toys, moved, strict=True)
        ]
        return replace(self.of(bare._file_of(toys)), middle_mm=0.0, identity=self.identity)

    def as_file(self) -> StackFile:
        """One that loads: pieces caught pressing into each other are eased apart."""
        return self._file_of(self.toys)

    def _file_of(self, toys: list[Toy]) -> StackFile:
        file = _with_toys(self.file, toys)
        try:
            resolve(file)
        except InputError:
            loose = [toy.piece for toy in toys if not toy.entry.fixed]
            moved = {piece.name: piece for piece in eased(self._ground_for(toys), loose)}
            apart = [t if t.entry.fixed else Toy(t.entry, moved[t.piece.name]) for t in toys]
            return _with_toys(file, apart)
        return file

    def _ground_for(self, toys: list[Toy]) -> Ground:
        """The reader makes a table as deep and as wide as its pieces need."""
        ground, far = self.file.ground, 3 * FURTHEST_MM
        fixed = [Solid(toy.piece, Role.FLOOR) for toy in toys if toy.entry.fixed]
        if ground.castle:
            return (*fixed, *castle_from(ground.castle).ground)
        left = -far if ground.left is None else ground.left
        right = far if ground.right is None else ground.right
        table = Piece(GROUND, Outline.box(right - left, far), Pose((left + right) / 2, -far / 2))
        return (*fixed, Solid(table, Role.FLOOR))

    def _holding(self, entries: Iterable[PieceEntry], pieces: Iterable[Piece]) -> Self:
        file = self.file.model_copy(update={"pieces": tuple(entries)})
        return replace(self, file=file, stack=replace(self.stack, pieces=tuple(pieces)))


def _room_for(outlines: Iterable[Outline]) -> float:
    room = _ROOM_IN_RADII * max(outline.radius for outline in outlines)
    return room if room < ROOM_MM / 2 else ROOM_MM


def _with_toys(file: StackFile, toys: list[Toy]) -> StackFile:
    """A load goes where its piece has gone."""
    loads = tuple(
        LoadEntry.model_construct(
            on=piece.name, at=(round(x, _DECIMALS), round(y, _DECIMALS)), newtons=load.newtons
        )
        for _, piece in toys
        for load in piece.loads
        for x, y in [load.point(piece.pose)]
    )
    return file.model_copy(update={"pieces": tuple(map(_entry_in_place, toys)), "loads": loads})


def _entry_in_place(toy: Toy) -> PieceEntry:
    entry, (x, y, angle, flip) = toy.entry, toy.piece.pose
    _, (dx, dy) = entry.shape()
    cos, sin, dx = math.cos(angle), math.sin(angle), -dx if flip else dx
    at = round(x - dx * cos + dy * sin, _DECIMALS), round(y - dx * sin - dy * cos, _DECIMALS)
    degrees = round(math.remainder(math.degrees(angle), 360), _DECIMALS)
    return entry.model_copy(update={"at": at, "drop_at": None, "angle": degrees, "flip": flip})


@lru_cache(2 * MOST_PIECES)
def _bytes_in_a_file(entry: PieceEntry) -> int:
    return len(stack_text(StackFile(pieces=(entry,))).encode()) + _PLACE_BYTES


@lru_cache(128)
def _alone(entry: PieceEntry, friction: float, depth: float) -> Piece:
    return resolve(StackFile(friction=friction, depth=depth, pieces=(entry,))).pieces[0]
