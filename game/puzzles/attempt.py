"""One go at a puzzle, through the real hand and physics."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import permutations
from typing import NamedTuple, Self

import shapely

from cloudcastle.game.protocol import Hand, IllegalAction
from cloudcastle.game.puzzles.model import Placement, Puzzle, Reach, Shake, Star, Tower
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Film, Settled, settle
from cloudcastle.physics.engine.table_shake import shaken, swings_of
from cloudcastle.physics.model import Piece, Pose

_NEAR_ENOUGH_MM = 20.0  # to its place in the solution, if the rest of that then still works
_ON_THE_GROUND_MM = 0.5
_UPRIGHT_RAD = math.radians(45)
_ROUND = 0.95  # the share of the circle round it that a ball fills


class _Advice(NamedTuple):
    hint: Placement | None
    strays: tuple[str, ...] = ()


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    standing: tuple[Piece, ...]
    survived_shake: bool = False

    @classmethod
    def start(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle, puzzle.stack.pieces)

    def resumed(self, poses: Mapping[str, Pose]) -> Self:
        """With these pieces standing, if the puzzle has them all and has room for them there."""
        pieces, (left, right) = self.puzzle.pieces, self.puzzle.span_mm
        reach = 10 * (right - left)
        if any(name not in pieces or max(map(abs, pose)) > reach for name, pose in poses.items()):
            return self
        resumed = replace(self, standing=tuple(pieces[name].at(poses[name]) for name in poses))
        return self if resumed.solved else resumed

    @property
    def is_at_start(self) -> bool:
        return self.standing == self.puzzle.stack.pieces

    @cached_property
    def supply(self) -> tuple[str, ...]:
        used = {piece.name for piece in self.standing}
        return tuple(name for name in self.puzzle.pieces if name not in used)

    @cached_property
    def obstacles(self) -> Obstacles:
        return Obstacles(self.puzzle.stack.ground, self.standing)

    @cached_property
    def solved(self) -> bool:
        return self.meets_the_goal and (not self.puzzle.picture or self._is_like_the_picture())

    def _is_like_the_picture(self) -> bool:
        """Each piece is the right way up, and above those that it is above in the solution."""
        pieces, built = self.puzzle.pieces, {piece.name: piece.pose for piece in self.standing}
        shown = [pieces[name].at(pose) for name, pose in self.puzzle.solution if name in built]
        turns = (built[p.name].angle - p.pose.angle for p in shown if not _is_round(p))
        return all(abs(math.remainder(turn, math.tau)) < _UPRIGHT_RAD for turn in turns) and all(
            built[upper.name].y > built[lower.name].y
            for upper, lower in permutations(shown, 2)
            if upper.bottom > lower.bottom + _ON_THE_GROUND_MM and upper.pose.y > lower.pose.y
        )

    @cached_property
    def meets_the_goal(self) -> bool:
        goal = self.puzzle.goal
        if isinstance(goal, Star | Reach):
            return goal.gap_mm(self.standing) <= 0
        if isinstance(goal, Shake):
            return self.survived_shake
        return not (self.supply or self.beside_the_tower)

    @cached_property
    def beside_the_tower(self) -> int:
        """How many pieces too many are on the ground, where the goal is one tower."""
        if not isinstance(self.puzzle.goal, Tower):
            return 0
        ground = [shapely.Polygon(solid.body.points) for solid in self.puzzle.stack.ground]
        gaps = (shapely.distance(shapely.Polygon(p.points), ground).min() for p in self.standing)
        return max(0, sum(bool(gap < _ON_THE_GROUND_MM) for gap in gaps) - 1)

    @property
    def needs_shake(self) -> bool:
        return isinstance(self.puzzle.goal, Shake) and not self.supply and not self.survived_shake

    def welcomes(self, piece: Piece) -> bool:
        """Whether the hand will let go here: within reach, and over something."""
        (left, right), pose = self.puzzle.span_mm, piece.pose
        highest = self.obstacles.top + piece.outline.radius + REACH_ABOVE_MM
        if not (
            left <= pose.x <= right and pose.y <= highest and math.isfinite(pose.y + pose.angle)
        ):
            return False
        return math.isfinite(self.obstacles.lowered(piece.outline, pose).y)

    def allows(self, placement: Placement) -> bool:
        return self._refusal(*placement) is None

    def place(self, name: str, pose: Pose, hand: Hand | None = None) -> tuple[Self, Settled]:
        """`hand` is the player's own, which counts if it is gentler than the puzzle's."""
        if refusal := self._refusal(name, pose):
            raise IllegalAction(refusal)
        piece = self.puzzle.pieces[name].at(pose)
        drop = self.obstacles.drop(piece, gently=self.puzzle.hand.or_gentler(hand) is Hand.GENTLE)
        return self._after(settle(self.puzzle.ground_with_net, self.standing, drop))

    def take_back(self, name: str) -> tuple[Self, Settled]:
        rest = [piece for piece in self.standing if piece.name != name]
        if len(rest) == len(self.standing):
            raise IllegalAction(f"{name} is not standing")
        return self._after(settle(self.puzzle.ground_with_net, rest))

    def shake(self) -> tuple[Self, Film, Callable[[float], float]]:
        """The film is as seen from the table; the function gives the table's offset at a time."""
        goal, ground = self.puzzle.goal, self.puzzle.ground_with_net
        if not (isinstance(goal, Shake) and self.needs_shake):
            raise IllegalAction("the shake comes when every piece of a shake puzzle stands")
        film = shaken(ground, self.standing, goal.strength)
        ends = (piece.at(pose) for piece, pose in zip(film.starts, film.frames[-1], strict=True))
        left = [piece for piece in ends if piece.name not in film.lifted]
        rest = settle(ground, left, filmed=False)
        film = replace(film, lifted=film.lifted.union(rest.fallen))
        after = replace(self, standing=rest.standing, survived_shake=not film.lifted)
        return after, film, swings_of(goal.strength).offset_mm

    def lowered(self, placement: Placement) -> Placement:
        """Brought down from above onto what stands now."""
        outline = self.puzzle.pieces[placement.piece].outline
        return placement._replace(pose=self.obstacles.lowered_from_above(outline, placement.pose))

    def played(self, placements: Iterable[Placement]) -> Self:
        """Lowers each in turn and then shakes, if that is due. It stops at a win or a refusal."""
        attempt = self
        for aim in placements:
            placement = attempt.lowered(aim)
            if attempt.solved or not attempt.allows(placement):
                break
            attempt, _ = attempt.place(*placement)
        return attempt.shake()[0] if attempt.needs_shake else attempt

    def next_hint(self) -> Placement | None:
        """The next piece of the solution, if that can still be finished from what stands."""
        return self._advice.hint

    @property
    def strays(self) -> tuple[str, ...]:
        """The pieces to take back before a hint can help, highest first."""
        return self._advice.strays

    def _refusal(self, name: str, pose: Pose) -> str | None:
        if name not in self.supply:
            return f"{name} is not in the supply"
        piece = self.puzzle.pieces[name].at(pose)
        if not self.welcomes(piece):
            return f"the hand will not let go of {name} there"
        if self.obstacles.overlaps(piece.outline, pose):
            return f"{name} would overlap something there"
        return None

    def _after(self, settled: Settled) -> tuple[Self, Settled]:
        return replace(self, standing=settled.standing, survived_shake=False), settled

    @cached_property
    def _advice(self) -> _Advice:
        if self.solved or not self.puzzle.solution:
            return _Advice(None)
        to_come, unmatched = self._rest_of_solution()
        if not unmatched and self.played(to_come).solved:
            return _Advice(self.lowered(to_come[0]) if to_come else None)
        highest_first = sorted(self.standing, key=lambda piece: -piece.pose.y)
        lowest = min(unmatched or highest_first[:1], key=lambda piece: piece.pose.y, default=None)
        above = highest_first[: highest_first.index(lowest) + 1] if lowest else []
        return _Advice(None, tuple(piece.name for piece in above))

    def _rest_of_solution(self) -> tuple[list[Placement], list[Piece]]:
        """The placements still to make, and the standing pieces that have no part in them."""
        pieces = self.puzzle.pieces
        at_start = sorted(self.puzzle.stack.pieces, key=lambda piece: piece.pose.y)
        plan = [*at_start, *(pieces[name].at(pose) for name, pose in self.puzzle.solution)]
        unmatched, spare, to_come = list(self.standing), list(self.supply), []
        open_places = []
        for wanted in plan:
            nearest = min(unmatched, key=partial(_distance_mm, wanted), default=None)
            if nearest and _distance_mm(wanted, nearest) <= _NEAR_ENOUGH_MM:
                unmatched.remove(nearest)
            else:
                open_places.append(wanted)
        for wanted in open_places:
            if twins := [name for name in spare if _are_twins(wanted, pieces[name])]:
                name = wanted.name if wanted.name in twins else twins[0]
                spare.remove(name)
                to_come.append(Placement(name, wanted.pose))
        return to_come, unmatched


def _is_round(piece: Piece) -> bool:
    return piece.outline.area > _ROUND * math.pi * piece.outline.radius**2


def _are_twins(one: Piece, other: Piece) -> bool:
    return replace(one, name=other.name, pose=other.pose) == other


def _distance_mm(wanted: Piece, piece: Piece) -> float:
    if not _are_twins(wanted, piece):
        return math.inf
    return math.dist(wanted.pose[:2], piece.pose[:2])
