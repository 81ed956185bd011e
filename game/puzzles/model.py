"""A puzzle and its goals. Millimetres and radians."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely

from cloudcastle.game.protocol import Hand
from cloudcastle.physics.model import Ground, Piece, Pose, Role, Solid, Stack, slab

IDEAS = ("balance", "wide-base", "bridging", "nesting", "counterweight", "friction", "overhang")
STAR_RADIUS_MM = 10.0

_ENDLESS_MM = 2000.0  # ground that goes on further than this has no edge to play at
_ELBOW_ROOM_MM = 150.0
_NET_BELOW_MM = 300.0


@dataclass(frozen=True)
class StackAll:
    """Every piece stands."""


@dataclass(frozen=True)
class Tower:
    """Every piece stands, and only one of them touches the ground."""


@dataclass(frozen=True)
class Star:
    """A standing piece touches the star."""

    x: float
    y: float
    radius: float = STAR_RADIUS_MM

    def gap_mm(self, standing: Sequence[Piece]) -> float:
        centre = shapely.Point(self.x, self.y)
        gaps = (shapely.Polygon(piece.points).distance(centre) for piece in standing)
        return min(gaps, default=math.inf) - self.radius


@dataclass(frozen=True)
class Reach:
    """A standing piece gets as far as `x`: to the left if it is negative, else to the right."""

    x: float

    @property
    def side(self) -> int:
        return -1 if self.x < 0 else 1

    def gap_mm(self, standing: Sequence[Piece]) -> float:
        tips = (float((self.side * piece.points[:, 0]).max()) for piece in standing)
        return abs(self.x) - max(tips, default=-math.inf)


@dataclass(frozen=True)
class Shake:
    """Every piece stands, and none falls when the table shakes."""

    strength: float  # the table's acceleration, as a share of gravity


Goal = StackAll | Tower | Star | Reach | Shake


class Placement(NamedTuple):
    piece: str
    pose: Pose


@dataclass(frozen=True)
class Puzzle:
    name: str
    idea: str
    hand: Hand
    goal: Goal
    stack: Stack
    supply: tuple[Piece, ...]
    solution: tuple[Placement, ...] = ()
    picture: bool = False  # what is built must look like the solution

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """All that can move, whether it starts in place or in the supply."""
        return {piece.name: piece for piece in (*self.stack.pieces, *self.supply)}

    @cached_property
    def span_mm(self) -> tuple[float, float]:
        """The leftmost and the rightmost x at which the hand lets go."""
        things = [*(solid.body for solid in self.stack.ground), *self.stack.pieces]
        marks = [
            float(x)
            for thing in things
            for x in thing.points[:, 0]
            if min(abs(x), thing.outline.radius) < _ENDLESS_MM / 2
        ]
        marks += [placement.pose.x for placement in self.solution]
        marks += [self.goal.x] if isinstance(self.goal, Star | Reach) else []
        return min(marks, default=0) - _ELBOW_ROOM_MM, max(marks, default=0) + _ELBOW_ROOM_MM

    @cached_property
    def ground_with_net(self) -> Ground:
        """A net far below ends the fall of what goes over an edge."""
        left, right = self.span_mm
        top = min(solid.body.bottom for solid in self.stack.ground) - _NET_BELOW_MM
        net = slab(left - _ENDLESS_MM, right + _ENDLESS_MM, top, friction=10.0)
        return (*self.stack.ground, Solid(net, Role.RIM))
