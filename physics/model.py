"""Flat wooden pieces and the ground under them. Millimetres and radians; y is up."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Points = NDArray[np.float64]

WOOD_FRICTION = 0.5
WOOD_DENSITY_G_CM3 = 0.72
THICKNESS_MM = 10.0  # the same for every piece, so it sets the forces and nothing else
GRAVITY_MM_S2 = 9810.0
TOUCH_MM = 0.1  # a gap or an overlap this small is a contact
GROUND = "ground"  # the name of every part of it that is no fixed piece


class Pose(NamedTuple):
    """Where a centre of mass is. A piece is mirrored left to right first, then turned."""

    x: float
    y: float
    angle: float = 0.0
    flip: bool = False

    def moved(self, dx: float = 0.0, dy: float = 0.0, turn: float = 0.0) -> "Pose":
        return Pose(self.x + dx, self.y + dy, self.angle + turn, self.flip)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return self.moved(
            (other.x - self.x) * share,
            (other.y - self.y) * share,
            (other.angle - self.angle) * share,
        )


def _cross_products(points: Points) -> Points:
    following = np.roll(points, -1, axis=0)
    return points[:, 0] * following[:, 1] - points[:, 1] * following[:, 0]


def centroid(corners: Iterable[Point]) -> Point:
    points = np.array(list(corners), dtype=float)
    near = points.mean(axis=0)  # far from the origin, the cross products lose their digits
    points -= near
    cross = _cross_products(points)
    x, y = near + (points + np.roll(points, -1, axis=0)).T @ cross / (3 * cross.sum())
    return float(x), float(y)


@dataclass(frozen=True)
class Outline:
    """A simple polygon, anticlockwise, with its centre of mass at the origin."""

    corners: tuple[Point, ...]

    def __hash__(self) -> int:
        return self._hash

    def __getstate__(self) -> dict[str, object]:
        """What is cached is slower to send to another process than to work out there."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def _hash(self) -> int:
        return hash(self.corners)

    @classmethod
    def around_centre(cls, corners: Iterable[Point]) -> Self:
        given = list(corners)
        cx, cy = centroid(given)
        centred = [(x - cx, y - cy) for x, y in given]
        clockwise = _cross_products(np.array(centred)).sum() < 0
        return cls(tuple(reversed(centred) if clockwise else centred))

    @classmethod
    def box(cls, width: float, height: float) -> Self:
        x, y = width / 2, height / 2
        return cls(((-x, -y), (x, -y), (x, y), (-x, y)))

    @cached_property
    def points(self) -> Points:
        return np.array(self.corners, dtype=float)

    @cached_property
    def mirrored(self) -> "Outline":
        return Outline(tuple((-x, y) for x, y in reversed(self.corners)))

    @cached_property
    def area(self) -> float:
        return float(_cross_products(self.points).sum()) / 2

    @cached_property
    def size(self) -> float:
        return math.sqrt(self.area)

    @cached_property
    def radius(self) -> float:
        return float(np.hypot(*self.points.T).max())

    @cached_property
    def gyration_mm2(self) -> float:
        """The moment of inertia for each unit of mass."""
        a, b = self.points, np.roll(self.points, -1, axis=0)
        return float(_cross_products(a) @ (a * a + a * b + b * b).sum(axis=1)) / (12 * self.area)

    def at(self, pose: Pose) -> Points:
        """The corners in the world, anticlockwise."""
        cos, sin = math.cos(pose.angle), math.sin(pose.angle)
        x, y = (self.mirrored if pose.flip else self).points.T
        return np.column_stack((pose.x + x * cos - y * sin, pose.y + x * sin + y * cos))

    def travel(self, start: Pose, end: Pose) -> float:
        """How far the point that moves most is from where it began."""
        corners = (self.mirrored if start.flip else self)._complex_corners
        turn = cmath.rect(1, end.angle) - cmath.rect(1, start.angle)
        return float(abs(corners * turn + complex(end.x - start.x, end.y - start.y)).max())

    def farthest(self, path: Sequence[Pose]) -> float:
        """The same, at whichever pose of the path it is largest."""
        corners = (self.mirrored if path[0].flip else self)._complex_corners
        poses = np.array(path, dtype=float)
        moved = (poses[:, :1] + 1j * poses[:, 1:2]) + np.exp(1j * poses[:, 2:3]) * corners
        return float(abs(moved - moved[0]).max())

    @cached_property
    def _complex_corners(self) -> NDArray[np.complex128]:
        return self.points[:, 0] + 1j * self.points[:, 1]


@dataclass(frozen=True)
class Piece:
    name: str
    outline: Outline
    pose: Pose
    density: float = WOOD_DENSITY_G_CM3
    friction: float = WOOD_FRICTION
    colour: str | None = None  # the crayon of a drawn one, for pictures alone
    ink: tuple[str, ...] = ()  # its marks, likewise

    def at(self, pose: Pose) -> "Piece":
        return replace(self, pose=pose)

    @cached_property
    def points(self) -> Points:
        return self.outline.at(self.pose)

    @property
    def bottom(self) -> float:
        return float(self.points[:, 1].min())

    @property
    def top(self) -> float:
        return float(self.points[:, 1].max())

    @property
    def mass_g(self) -> float:
        return self.outline.area * THICKNESS_MM * self.density / 1000


class Role(Enum):
    """What it means to end up on a part of the ground."""

    FLOOR = auto()  # a short drop onto it is already a fall
    CASTLE = auto()
    RIM = auto()  # the rim and the board beyond it, where nothing may be built


@dataclass(frozen=True)
class Solid:
    """A part of the ground: it never moves."""

    body: Piece
    role: Role


Ground = tuple[Solid, ...]

_SLAB_MM = 100.0  # thick enough that nothing falls through in one step
_BOARD_MM = 3000.0


def slab(left: float, right: float, top: float = 0.0, friction: float = WOOD_FRICTION) -> Piece:
    centre = Pose((left + right) / 2, top - _SLAB_MM / 2)
    return Piece("ground", Outline.box(right - left, _SLAB_MM), centre, friction=friction)


@dataclass(frozen=True)
class Castle:
    """A castle in its recess. The origin is the middle of the recess's floor."""

    corners: tuple[Point, ...]
    recess_width: float
    recess_depth: float
    friction: float | None = None  # of its walls, where they are not of wood
    colour: str | None = None  # the crayon of a drawn one
    ink: tuple[str, ...] = ()

    @cached_property
    def ground(self) -> Ground:
        return self.ground_of(WOOD_FRICTION)

    @cached_property
    def top_span(self) -> tuple[float, float]:
        """The left and right ends of its upper half, which may be narrower than its foot."""
        height = max(y for _, y in self.corners)
        across = [x for x, y in self.corners if y >= height / 2]
        return min(across), max(across)

    def ground_of(self, friction: float) -> Ground:
        """With this friction in place of wood's. Walls that have their own keep it."""
        edge, depth = self.recess_width / 2, self.recess_depth
        outline, centre = Outline.around_centre(self.corners), Pose(*centroid(self.corners))
        own = friction if self.friction is None else self.friction
        walls = Piece("ground", outline, centre, friction=own, colour=self.colour, ink=self.ink)
        return (
            Solid(slab(-edge, edge, 0.0, friction), Role.FLOOR),
            Solid(walls, Role.CASTLE),
            Solid(slab(-_BOARD_MM, -edge, depth, friction), Role.RIM),
            Solid(slab(edge, _BOARD_MM, depth, friction), Role.RIM),
        )


@dataclass(frozen=True)
class Stack:
    """Names are unique, and nothing overlaps by more than touching."""

    ground: Ground  # fixed pieces are part of it
    pieces: tuple[Piece, ...]
    name: str = ""  # of its file
    meta: object = None
