"""How safe a place is.

A place *holds* if nothing falls and every piece stays as it was set down. Its *margin* is how far
the release can be off, to either side, and still hold. Hints, bots, ghosts, praise and the causes
of falls all read this one measure.
"""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import shapely

from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Drop, Settled, fallen_pieces, settle
from cloudcastle.physics.engine.trials import trial_run
from cloudcastle.physics.model import Outline, Piece, Pose

STEP_MM = 6.0  # between trial drops
LET_GO_MM = 3.0  # above contact, as a steady hand does
TOPPLED_RAD = math.radians(30)  # wood slides off a steeper slope, so no seat explains more
UPRIGHT_RAD = math.radians(15)
SAFE_MM = 9.0  # a place with a smaller margin is not worth having for being upright

_SLID_SIZES = 0.5
_TILTS_DEG = (0,), (15, -15), (30, -30, 180)
_ACROSS_MM = 186.0  # from the middle: no recess is wider
_SYMMETRIC = 0.9  # of its area is covered by its mirror image, so one way round will do
_LEDGE_MM = 15.0  # a seat this far below its neighbour is another place


class SafePlace(NamedTuple):
    pose: Pose  # set down
    margin_mm: float


def stayed(start: Piece, end: Pose) -> bool:
    """Whether a piece has at most rocked into its seat."""
    toppled = abs(end.angle - start.pose.angle) > TOPPLED_RAD and not start.outline.circle_mm
    return not toppled and math.dist(start.pose[:2], end[:2]) <= _SLID_SIZES * start.outline.size


def held(standing: Sequence[Piece], drop: Drop, settled: Settled) -> bool:
    """Whether a real placement held."""
    starts = {piece.name: piece for piece in (*standing, drop.piece.at(drop.start))}
    return not settled.fallen and all(stayed(starts[p.name], p.pose) for p in settled.standing)


class Survey:
    """Trial drops of one piece on one stack."""

    def __init__(
        self, around: Obstacles, piece: Piece, before_a_trial: Callable[[], None] = lambda: None
    ) -> None:
        self._around, self._piece, self._before_a_trial = around, piece, before_a_trial
        self.seat, self._turn_rad = cache(self._seat), cache(self._trial)

    def _seat(self, aim: Pose) -> Pose | None:
        """Where a hand that aims here sets the piece down, if it will let go."""
        around, outline = self._around, self._piece.outline
        if aim.y > around.top + outline.radius:
            seat = around.lowered_from_above(outline, aim)
        else:
            seat = around.lowered(outline, around.lifted_clear(outline, aim))
        return seat if math.isfinite(seat.y) and around.welcomes(self._piece.at(seat)) else None

    def holds(self, seat: Pose, most_rad: float = TOPPLED_RAD) -> bool:
        return self._turn_rad(seat) <= most_rad

    def _trial(self, seat: Pose) -> float:
        """How far the piece has turned once it rests; infinity if the place does not hold."""
        self._before_a_trial()
        around, release = self._around, seat.moved(dy=LET_GO_MM)
        drop = Drop(self._piece.at(release), seat)
        world, starts, looks = trial_run(around.ground, around.standing, drop)
        for poses in looks:
            if not all(map(stayed, starts, poses)):
                return math.inf
        ends = list(map(Piece.at, starts, poses))
        if fallen_pieces(world, {start.name: start for start in starts}, ends):
            return math.inf
        return 0.0 if self._piece.outline.circle_mm else abs(poses[-1].angle - seat.angle)

    def margin_mm(self, seat: Pose, most_mm: float) -> float:
        """Of a place that holds, in whole steps."""
        ends = [seat, seat]
        for step in range(int(most_mm / STEP_MM)):
            for side, way in enumerate((-STEP_MM, STEP_MM)):
                beside = self.seat(ends[side].moved(way, LET_GO_MM))
                if not (beside and _adjoin(ends[side], beside) and self.holds(beside)):
                    return step * STEP_MM
                ends[side] = beside
        return most_mm

    def safe_places(
        self,
        aims: Iterable[Pose],
        reach_mm: float,
        least_mm: float = 0.0,
        most_rad: float = TOPPLED_RAD,
    ) -> Iterator[SafePlace]:
        """The middle of each run that holds, within `reach_mm` of an aim; the widest first.

        Only the run that may still be the widest is tried, so most places never are.
        """
        steps = range(-int(reach_mm / STEP_MM), int(reach_mm / STEP_MM) + 1)
        runs: list[tuple[int, float, int, list[Pose]]] = []
        order = count()

        def hope_for(run: list[Pose]) -> None:
            if (len(run) - 1) * STEP_MM / 2 >= least_mm:
                heapq.heappush(runs, (-len(run), run[len(run) // 2].y, next(order), run))

        for aim in aims:
            run: list[Pose] = []
            for seat in (self.seat(aim.moved(step * STEP_MM)) for step in steps):
                if not seat or (run and not _adjoin(run[-1], seat)):
                    hope_for(run)
                    run = []
                run += [seat] if seat else []
            hope_for(run)
        while runs:
            *_, run = heapq.heappop(runs)
            from_the_middle = sorted(range(len(run)), key=lambda at: abs(2 * at + 1 - len(run)))
            for at in from_the_middle:
                if not self.holds(run[at], most_rad):
                    hope_for(run[:at])
                    hope_for(run[at + 1 :])
                    break
            else:
                yield SafePlace(self._middle(run), (len(run) - 1) * STEP_MM / 2)

    def best_places(self) -> Iterator[SafePlace]:
        """Of all on the stack, either way round, and of the first kind that there is.

        Those are safe ones where it stays upright, any where it is let go upright, and tilted ones.
        """
        upright = self._anywhere((0,), SAFE_MM, UPRIGHT_RAD)
        for places in (upright, *map(self._anywhere, _TILTS_DEG)):
            if widest := next(places, None):
                yield widest
                yield from places
                return

    def first_proven(self, places: Iterable[SafePlace] | None = None) -> Pose | None:
        """The first of these, or of the best, that also holds in a real placement."""
        around = self._around
        for pose, _ in self.best_places() if places is None else places:
            drop = Drop(self._piece.at(pose), pose)
            if held(
                around.standing, drop, settle(around.ground, around.standing, drop, filmed=False)
            ):
                return pose
        return None

    def has_place(self, margin_mm: float) -> bool:
        """Whether the piece can be let go upright somewhere with this margin."""
        return any(self._anywhere((0,), margin_mm))

    def _anywhere(
        self, tilts_deg: Iterable[int], least_mm: float = 0.0, most_rad: float = TOPPLED_RAD
    ) -> Iterator[SafePlace]:
        outline = self._piece.outline
        above = self._around.top + 2 * outline.radius
        flips = (False,) if _is_symmetric(outline) else (False, True)
        aims = (Pose(0, above, math.radians(tilt), flip) for tilt in tilts_deg for flip in flips)
        return self.safe_places(aims, _ACROSS_MM, least_mm, most_rad)

    def _middle(self, run: list[Pose]) -> Pose:
        left, right = run[(len(run) - 1) // 2], run[len(run) // 2]
        if left == right:
            return left
        between = self.seat(left.towards(right, 0.5)._replace(y=max(left.y, right.y) + LET_GO_MM))
        return between if between and self.holds(between) else left


def _is_symmetric(outline: Outline) -> bool:
    shape, mirrored = (shapely.Polygon(one.corners) for one in (outline, outline.mirrored))
    return shape.intersection(mirrored).area > _SYMMETRIC * shape.area


def _adjoin(seat: Pose, other: Pose) -> bool:
    return abs(seat.y - other.y) <= _LEDGE_MM
