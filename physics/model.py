"""Flat wooden pieces and the ground under them. Millimetres and radians; y is up."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from cloudcastle.physics.figure import Figure

Point = tuple[float, float]
Points = NDArray[np.float64]
Holes = tuple[tuple[Point, ...], ...]

WOOD_FRICTION = 0.5
WOOD_DENSITY_G_CM3 = 0.72
THICKNESS_MM = 10.0  # the usual depth of a piece
GRAVITY_MM_S2 = 9810.0
TOUCH_MM = 0.1  # a gap or an overlap this small is a contact
EASED_MM = 2.0  # settling eases out a gap or an overlap this large
MOST_EASED_MM = 1000.0
GROUND = "ground"  # the name of every part of it that is no fixed piece


_CENTRED_MM = 1e-6
_CIRCLE_SAG_MM = 0.005
_CIRCLE_CORNERS = 64, 256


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


def _following(points: Points) -> Points:
    return np.concatenate((points[1:], points[:1]))


def _cross_products(points: Points) -> Points:
    following = _following(points)
    return points[:, 0] * following[:, 1] - points[:, 1] * following[:, 0]


def _polar_moment(points: Points) -> float:
    """Twelve times a polygon's second moment of area about the origin."""
    a, b = points, _following(points)
    return abs(float(_cross_products(a) @ (a * a + a * b + b * b).sum(axis=1)))


def centroid(corners: Iterable[Point]) -> Point:
    points = np.array(list(corners), dtype=float)
    near = points.mean(axis=0)  # far from the origin, the cross products lose their digits
    points -= near
    cross = _cross_products(points)
    x, y = near + (points + _following(points)).T @ cross / (3 * cross.sum())
    return float(x), float(y)


@dataclass(frozen=True)
class Outline:
    """A simple polygon, anticlockwise, with its centre of mass at the origin.

    Or a circle: statics and the engine take its radius, and its corners serve hands and pictures.
    Holes take away mass, and nothing can be put into them.
    """

    corners: tuple[Point, ...]
    circle_mm: float = 0.0
    holes: Holes = ()
    # The middle and radius of a circle whose mass is off centre. Which way up it is matters, so
    # it counts as a polygon, but the engine lets it roll smoothly.
    weighted_circle: tuple[Point, float] | None = None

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

    @classmethod
    def circle(cls, radius: float) -> Self:
        fewest, most = _CIRCLE_CORNERS
        needed = 4 * math.ceil(math.pi * math.sqrt(radius / (2 * _CIRCLE_SAG_MM)) / 4)
        count = max(fewest, min(most, needed))
        rim = (cmath.rect(radius, math.tau * step / count) for step in range(count))
        return cls(tuple((point.real, point.imag) for point in rim), radius)

    def scaled(self, by: float) -> "Outline":
        return self._mapped(by, by)

    def with_mass(self, holes: Holes, centre: Point | None) -> tuple["Outline", Point]:
        """With these holes, around its new centre of mass; and where that was in this outline."""
        hollow = replace(self, holes=holes)
        x, y = centre or hollow.region.centroid.coords[0]
        if self.circle_mm and math.hypot(x, y) < _CENTRED_MM:
            return hollow, (0.0, 0.0)
        if self.circle_mm:
            hollow = replace(hollow, circle_mm=0.0, weighted_circle=((0.0, 0.0), self.circle_mm))
        return hollow._mapped(1, 1, (-x, -y)), (x, y)

    def _mapped(self, across: float, up: float, shift: Point = (-0.0, -0.0)) -> "Outline":
        def ring(corners: tuple[Point, ...]) -> tuple[Point, ...]:
            moved = tuple((x * across + shift[0], y * up + shift[1]) for x, y in corners)
            return moved if across > 0 else moved[::-1]

        circle = self.weighted_circle
        circle = circle and (ring(circle[:1])[0], circle[1] * up)
        return Outline(ring(self.corners), self.circle_mm * up, (*map(ring, self.holes),), circle)

    @cached_property
    def region(self) -> shapely.Polygon:
        """Its material, without the holes."""
        return shapely.Polygon(self.corners, self.holes)

    @cached_property
    def points(self) -> Points:
        return np.array(self.corners, dtype=float)

    @cached_property
    def mirrored(self) -> "Outline":
        return self._mapped(-1, 1)

    @cached_property
    def area(self) -> float:
        cut_out = sum(abs(float(_cross_products(np.array(hole)).sum())) / 2 for hole in self.holes)
        if radius := self.weighted_circle[1] if self.weighted_circle else self.circle_mm:
            return math.pi * radius**2 - cut_out
        return float(_cross_products(self.points).sum()) / 2 - cut_out

    @cached_property
    def size(self) -> float:
        return math.sqrt(self.area)

    @cached_property
    def radius(self) -> float:
        return float(np.hypot(*self.points.T).max())

    @cached_property
    def least_width(self) -> float:
        """Between the nearest two parallel lines that it fits between."""
        hull = shapely.get_coordinates(shapely.convex_hull(self.region)) @ (1, 1j)
        ways = np.diff(hull)
        return float(np.ptp((hull[:, None] * abs(ways) / ways).imag, axis=0).min())

    @cached_property
    def thickness(self) -> float:
        """Roughly that of its limbs."""
        return 2 * self.area / float(np.hypot(*(_following(self.points) - self.points).T).sum())

    @cached_property
    def gyration_mm2(self) -> float:
        """The moment of inertia for each unit of mass. A weighted piece has that of an even one."""
        if self.circle_mm and not self.holes:
            return self.circle_mm**2 / 2
        cross = _cross_products(self.points)
        middle = cross @ (self.points + _following(self.points)) / (3 * cross.sum())
        if self.holes:
            middle = np.array(self.region.centroid.coords[0])
        middle *= math.hypot(*middle) > _CENTRED_MM  # so that rounding changes no saved result
        whole, *cut_out = (_polar_moment(ring - middle) for ring in (self.points, *self.holes))
        return (whole - sum(cut_out)) / (12 * self.area)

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


class Load(NamedTuple):
    """A steady force. It goes with its piece, and keeps its direction in the room."""

    arm: Point  # from the centre of mass, before the piece is mirrored and turned
    newtons: Point

    @classmethod
    def on(cls, pose: Pose, point: Point, newtons: Point) -> Self:
        arm = complex(point[0] - pose.x, point[1] - pose.y) * cmath.rect(1, -pose.angle)
        return cls((-arm.real if pose.flip else arm.real, arm.imag), newtons)

    def point(self, pose: Pose) -> Point:
        x, y = self.arm
        arm = complex(-x if pose.flip else x, y) * cmath.rect(1, pose.angle)
        return pose.x + arm.real, pose.y + arm.imag

    @property
    def grams(self) -> complex:
        """As x + iy, in the weight of a gram."""
        return complex(*self.newtons) * 1e6 / GRAVITY_MM_S2


@dataclass(frozen=True)
class Piece:
    name: str
    outline: Outline
    pose: Pose
    density: float = WOOD_DENSITY_G_CM3
    friction: float = WOOD_FRICTION
    colour: str | None = None  # a crayon's name or #rrggbb, for pictures alone
    ink: tuple[str, ...] = ()  # its marks, likewise
    depth_mm: float = THICKNESS_MM
    loads: tuple[Load, ...] = ()

    def at(self, pose: Pose) -> "Piece":
        return replace(self, pose=pose)

    @cached_property
    def points(self) -> Points:
        return self.outline.at(self.pose)

    @cached_property
    def shape(self) -> shapely.Polygon:
        """Where it lies. Nothing can be put into its holes, so they are filled."""
        return shapely.Polygon(self.points)

    @property
    def outline_mm(self) -> tuple[Point, ...]:
        """Its corners where it lies, anticlockwise."""
        return tuple((x, y) for x, y in self.points.tolist())

    @property
    def holes_mm(self) -> list[list[Point]]:
        rings = (Outline(hole).at(self.pose).tolist() for hole in self.outline.holes)
        return [[(x, y) for x, y in ring] for ring in rings]

    @property
    def centre_mm(self) -> Point:
        return self.pose.x, self.pose.y

    @property
    def inner_point(self) -> Point:
        """Where there is most room for a mark."""
        shape, size = shapely.Polygon(self.points, self.holes_mm), self.outline.size
        roomiest = shapely.maximum_inscribed_circle(shape, size / 50)
        if shape.buffer(-0.7 * roomiest.length).contains(shapely.Point(self.centre_mm)):
            return self.centre_mm
        x, y = roomiest.coords[0]
        return x, y

    @property
    def bottom(self) -> float:
        return float(self.points[:, 1].min())

    @property
    def top(self) -> float:
        return float(self.points[:, 1].max())

    @property
    def mass_g(self) -> float:
        return self.outline.area * self.depth_mm * self.density / 1000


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
    """Its pieces are the loose ones, and their names are unique."""

    ground: Ground  # fixed pieces are part of it
    pieces: tuple[Piece, ...]
    name: str = ""  # of its file
    meta: object = None
    tolerance_mm: float = TOUCH_MM  # no overlap is deeper
    from_game: bool = False  # the engine left it so, and it is tested as it settles
    settles_first: bool = False  # it is always tested as with `settle`
    notes: tuple[str, ...] = ()  # what its reader assumed or left out

    def sketch(self, size_px: tuple[int, int] = Figure.USUAL_PX, column: float = 0) -> Figure:
        """The stack alone. `column` is the share of the width that is left free for words."""
        things = [solid.body for solid in self.ground if solid.body.name != GROUND]
        things += [solid.body for solid in self.ground if solid.role is Role.CASTLE]
        figure = Figure(
            size_px, [piece.points for piece in self.pieces], [t.points for t in things], column
        )
        for solid in self.ground:
            figure.ground(solid.body.outline_mm)
        for piece in self.pieces:
            figure.piece(piece.name, [piece.outline_mm, *piece.holes_mm], piece.colour)
            for load in piece.loads:
                figure.load(load.point(piece.pose), load.newtons)
        return figure

    def _repr_svg_(self) -> str:
        """For a notebook."""
        return self.sketch().svg()
