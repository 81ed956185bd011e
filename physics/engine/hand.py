"""Where a held piece can go. It never overlaps or pushes what stands."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np
import shapely

from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import TOUCH_MM, Ground, Outline, Piece, Points, Pose, Role

SWAY_MM = 6.0
SWAY_RAD = math.radians(7)
SWAY_PERIOD_S = 1.6

_CLEARANCE_MM = 0.05  # kept while holding, so that rounding a pose cannot make it touch
_NARROWING = 1e-9  # so that a piece goes past a neighbour that it only brushes
_STRIDE_MM = 2.0  # thinner than any horn, so that a held piece cannot jump through one
_SIDESTEPS = [math.radians(degrees) for degrees in (0, 25, -25, 50, -50, 75, -75)]
_WAYS = list(product((_STRIDE_MM, _STRIDE_MM / 8), _SIDESTEPS))  # the best first
_MOST_STRIDES, _MOST_TRIES = 40, 24  # for one call, which a frame must have time for


def swayed(pose: Pose, time_s: float) -> Pose:
    """The wobbly hand: a pendulum through `pose`."""
    swing = math.sin(math.tau * time_s / SWAY_PERIOD_S)
    return pose.moved(SWAY_MM * swing, 0, SWAY_RAD * swing)


class Obstacles:
    """The ground and the standing pieces, as a hand meets them."""

    def __init__(self, ground: Ground, standing: Sequence[Piece]) -> None:
        self.ground = ground
        self.standing = standing
        self._things = [solid.body for solid in ground] + list(standing)
        self._roles = [solid.role for solid in ground] + [None] * len(standing)
        self.top = max(thing.top for thing in self._things)
        edges = [_edges(thing.points) for thing in self._things]
        owners = np.repeat(np.arange(len(edges)), [len(some) for some in edges])
        every = np.concatenate(edges)
        self._corners, self._corner_owners = every[:, :2], owners
        faces_up = every[:, 2] < every[:, 0]
        self._roofs, self._roof_owners = every[faces_up], owners[faces_up]
        self._last_contact: tuple[tuple[Outline, Pose], tuple[float, int]] | None = None

    def welcomes(self, piece: Piece) -> bool:
        """Whether the hand will let go here. A game may set limits."""
        return True

    def lowered_from_above(self, outline: Outline, pose: Pose) -> Pose:
        return self.lowered(outline, pose._replace(y=self.top + outline.radius + 1))

    def lowered(self, outline: Outline, pose: Pose) -> Pose:
        gap, _ = self._first_contact(outline, pose)
        return pose.moved(dy=-gap)

    def top_between(self, left: float, right: float) -> float:
        """The height of the highest thing there; minus infinity over nothing."""
        x0, y0, x1, y1 = self._roofs[(self._roofs[:, 0] >= left) & (self._roofs[:, 2] <= right)].T
        across = np.clip((x0, x1), left, right)
        return float((y0 + (across - x0) * (y1 - y0) / (x1 - x0)).max(initial=-math.inf))

    def lands_on(self, outline: Outline, pose: Pose) -> Role | None:
        """The part of the ground that a lowered piece meets first; None for another piece."""
        return self._roles[self._first_contact(outline, pose)[1]]

    def met_first(self, outline: Outline, pose: Pose) -> Piece:
        return self._things[self._first_contact(outline, pose)[1]]

    def drop(self, piece: Piece, *, gently: bool) -> Drop:
        start = self.lowered(piece.outline, piece.pose)
        return Drop(piece.at(start) if gently else piece, start)

    def overlaps(self, outline: Outline, pose: Pose) -> bool:
        shape = shapely.polygons(outline.at(pose))
        return bool(shapely.intersects(shapely.buffer(shape, -TOUCH_MM), self._shapes).any())

    def is_clear(self, outline: Outline, pose: Pose) -> bool:
        return not shapely.intersects(self._keep_out, shapely.polygons(outline.at(pose)))

    def lifted_clear(self, outline: Outline, pose: Pose) -> Pose:
        while not self.is_clear(outline, pose):
            pose = pose.moved(dy=_STRIDE_MM)
        return pose

    def slid(self, outline: Outline, pose: Pose, goal: Pose) -> Pose:
        """Moves a held piece some way to `goal`, along whatever it meets."""
        turned = pose._replace(angle=goal.angle, flip=goal.flip)
        if turned != pose:
            pose = self.lifted_clear(outline, turned)
        start = pose
        corners, tries, first = outline.at(pose._replace(x=0, y=0)), 0, 0
        clear_y = self.top + 2 * _CLEARANCE_MM - corners[:, 1].min()  # above it nothing is met
        for _ in range(_MOST_STRIDES):
            if tries >= _MOST_TRIES or math.dist(pose[:2], goal[:2]) < 1e-6:
                break
            for way in (*range(first, len(_WAYS)), *range(first)):
                stride = _stride(pose, goal, *_WAYS[way])
                tries += int(stride.y <= clear_y)
                if stride.y > clear_y or not self._rim_meets(corners + stride[:2]):
                    # Along a surface the same way mostly serves again.
                    pose, first = stride, max(0, way - 2)
                    break
            else:
                break
        # Its rim alone is quicker to test, but may have stepped over a crumb.
        return pose if not tries or self.is_clear(outline, pose) else start

    def _rim_meets(self, corners: Points) -> bool:
        return bool(shapely.intersects(self._keep_out, shapely.linearrings(corners)))

    @cached_property
    def _shapes(self) -> list[shapely.Polygon]:
        return [shapely.Polygon(thing.points) for thing in self._things]

    @cached_property
    def _keep_out(self) -> shapely.Geometry:
        grown = shapely.buffer(self._shapes, _CLEARANCE_MM, quad_segs=1)
        region = shapely.union_all(grown)
        shapely.prepare(region)
        return region

    def _first_contact(self, outline: Outline, pose: Pose) -> tuple[float, int]:
        """How far a piece can go straight down, and the index of the thing that stops it."""
        last = self._last_contact  # one frame asks the same for the ghost, the rules and the X-ray
        if not (last and last[0] == (outline, pose)):
            last = self._last_contact = (outline, pose), self._contact_below(outline, pose)
        return last[1]

    def _contact_below(self, outline: Outline, pose: Pose) -> tuple[float, int]:
        points = outline.at(pose)
        points[:, 0] += (pose.x - points[:, 0]) * _NARROWING
        edges = _edges(points)
        soles = edges[edges[:, 2] > edges[:, 0]]
        left, right = points[:, 0].min(), points[:, 0].max()
        roofs = np.flatnonzero((self._roofs[:, 0] >= left) & (self._roofs[:, 2] <= right))
        corners = np.flatnonzero((self._corners[:, 0] >= left) & (self._corners[:, 0] <= right))
        down, _, roof = _least_gap(points, self._roofs[roofs], 1)
        up, corner, _ = _least_gap(self._corners[corners], soles, -1)
        if math.isinf(min(down, up)):
            return math.inf, 0
        met = self._roof_owners[roofs[roof]] if down <= up else self._corner_owners[corners[corner]]
        return max(0.0, min(down, up)), int(met)


def _stride(pose: Pose, goal: Pose, longest_mm: float, sidestep: float) -> Pose:
    """It always ends nearer to the goal."""
    length = min(longest_mm, math.dist(pose[:2], goal[:2])) * math.cos(sidestep)
    way = math.atan2(goal.y - pose.y, goal.x - pose.x) + sidestep
    return pose.moved(length * math.cos(way), length * math.sin(way))


def _edges(points: Points) -> Points:
    return np.hstack((points, np.roll(points, -1, axis=0)))


def _least_gap(points: Points, edges: Points, sign: int) -> tuple[float, int, int]:
    """The least vertical gap from points down (1) or up (-1) to edges, and which pair has it."""
    x0, y0, x1, y1 = edges.T
    x = points[:, :1]
    point, edge = np.nonzero((x >= np.minimum(x0, x1)) & (x <= np.maximum(x0, x1)))
    share = (points[point, 0] - x0[edge]) / (x1[edge] - x0[edge])
    gaps = sign * (points[point, 1] - y0[edge] - share * (y1[edge] - y0[edge]))
    # A corner a hair inside an edge is touching it; one further off has passed it.
    lengths = np.hypot(x1 - x0, y1 - y0)[edge]
    gaps[gaps * abs(x1 - x0)[edge] < -2 * TOUCH_MM * lengths] = math.inf
    if not len(gaps):
        return math.inf, 0, 0
    least = gaps.argmin()
    return float(gaps[least]), int(point[least]), int(edge[least])
