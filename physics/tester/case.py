"""One arrangement of pieces, and what statics and the simulation say of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import shapely

from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.model import TOUCH_MM, Ground, Outline, Piece
from cloudcastle.physics.tester.contacts import (
    Contact,
    contact_between,
    feet,
    find_contacts,
    rocked,
    seated,
    unsupported,
    widened,
)
from cloudcastle.physics.tester.mechanism import Mechanism, first_of_ties, mechanism_at
from cloudcastle.physics.tester.report import TiltLimits
from cloudcastle.physics.tester.simulation import Run, Until, engine_scale, scaled_world, simulate
from cloudcastle.physics.tester.squeeze import NEARLY, Unsqueezed, can_squeeze
from cloudcastle.physics.tester.statics import Balance, Limit

STEPS_HZ = (STEP_HZ, 4 * STEP_HZ, 16 * STEP_HZ)
MOST_PIECES_AT_FINEST = 150  # more would take minutes
PATIENCE_S = 1.0  # a sound stack that is still trembling by then needs finer steps

_ON_A_POINT_DEG = 1e-3
_SLIPPED_TO_REST = 0.95  # a piece that slid into its seat is at the very limit of friction
_LOOSE_MM = 0.05  # in the engine, where pieces 0.04 mm apart still touch


def engine_reach_mm(pieces: Sequence[Piece]) -> float:
    """How far from touching, or how far into each other, the engine leaves pieces at rest."""
    return 2 * TOUCH_MM / engine_scale(pieces)


class Case:
    """Its pieces are in order of height, so that the file's order cannot matter.

    `at_rest` says that the engine left them so, and they are only as exact as it is.
    """

    def __init__(self, ground: Ground, pieces: Sequence[Piece], at_rest: bool = False) -> None:
        self.ground, self.at_rest = ground, at_rest
        self.pieces = sorted(pieces, key=lambda piece: (round(piece.pose.y, 6), piece.pose.x))
        self._reach_mm = max(TOUCH_MM, engine_reach_mm(pieces)) if at_rest else TOUCH_MM
        self.contacts = find_contacts(ground, self.pieces, self._reach_mm)
        self.floating = unsupported(len(pieces), self.contacts)

    @cached_property
    def balance(self) -> Balance:
        """On the fewest contacts that hold it, by the cones alone."""
        tried = []
        for contacts in self._footings():
            tried.append(Balance(self.pieces, contacts))
            if self.floating or tried[-1].holds:
                return tried[-1]
        return tried[0]

    @cached_property
    def needs_squeeze(self) -> bool:
        return bool(self._unsqueezed and self._unsqueezed.as_it_is)

    @cached_property
    def limits(self) -> list[Limit]:
        """To the left and to the right; none where the cones cannot hold it."""
        sides = zip((-1, 1), self.balance.tilt_limits or (), strict=False)
        return [(self._unsqueezed.limit if self._unsqueezed else Limit)(*side) for side in sides]

    @property
    def tilt_limits(self) -> TiltLimits | None:
        return TiltLimits(*(limit.degrees for limit in self.limits)) if self.limits else None

    @property
    def free_sides(self) -> list[int]:
        """The sides to which the least tilt moves something."""
        if not self.limits or len(self.balance.contacts) > len(self.contacts):
            return [-1, 1]
        return [limit.side for limit in self.limits if limit.degrees < _ON_A_POINT_DEG]

    def mechanism(self) -> Mechanism | None:
        """At the smaller tilt limit or, without equilibrium, as it is. None if no tilt moves it."""
        if self.floating:
            highest = first_of_ties(self.balance, dict.fromkeys(self.floating, 1.0))
            return Mechanism(highest, tuple(self.floating), "unsupported", None, None)
        if not self.limits:
            return mechanism_at(self.balance, Limit(0, 0.0))
        if self._unsqueezed and self._unsqueezed.as_it_is:
            return mechanism_at(self.balance, self._unsqueezed.as_it_is)
        left, right = self.limits
        first = left if left.degrees <= right.degrees + 1e-6 else right
        return mechanism_at(self.balance, first) if first.degrees < 90 else None

    def stands(self, first_hz: int = STEP_HZ) -> bool:
        return not self.floating and self.run(Until.IT_GIVES_WAY, first_hz).stands

    def run(self, until: Until = Until.IT_RESTS, first_hz: int = STEP_HZ) -> Run:
        run = self._run(self.seated, until, first_hz)
        if run.stands and self._unsqueezed and (limit := self._unsqueezed.as_it_is):
            return self._run(self.loosened(self.seated, limit), until, first_hz)
        return run

    def loosened(self, pieces: list[Piece], limit: Limit) -> list[Piece]:
        """The engine can invent a squeeze too, so what would slip is made a hair smaller."""
        if not limit.collapse:
            return pieces
        slipping, margin = (
            mechanism_at(self.balance, limit).moving,
            _LOOSE_MM / engine_scale(pieces),
        )
        return [
            _shaved(piece, margin) if n in slipping else piece for n, piece in enumerate(pieces)
        ]

    def _run(self, pieces: list[Piece], until: Until, first_hz: int) -> Run:
        """Where statics holds and the simulation does not, it runs again with finer steps."""
        if self.floating or not self.balance.holds:
            return simulate(self.ground, pieces, first_hz, until)
        usable = STEPS_HZ if len(pieces) <= MOST_PIECES_AT_FINEST else STEPS_HZ[:-1]
        *coarser, finest = (hz for hz in usable if hz >= first_hz)
        for step_hz in coarser:
            run = simulate(self.ground, pieces, step_hz, Until.IT_GIVES_WAY, PATIENCE_S)
            if run.stands and run.rested:
                return run
        return simulate(self.ground, pieces, finest, until)

    @cached_property
    def seated(self) -> list[Piece]:
        return list(self.pieces) if self.at_rest else seated(self.pieces, self.contacts)

    def _footings(self) -> Iterator[list[Contact]]:
        yield (firm := rocked(feet(self.contacts), self.pieces))
        if len(firm) < len(self.contacts):
            yield rocked(self.contacts, self.pieces)
        if any(contact.rock_rad for contact in firm):
            yield feet(self.contacts)
        if self.at_rest:
            yield widened(self.contacts, self._reach_mm / 2)
            yield widened([*self.contacts, *self._engine_contacts()], self._reach_mm / 2)

    def _engine_contacts(self) -> Iterator[Contact]:
        """Where a tip is caught in a notch, the engine may hold on to more than a corner's rule."""
        world, scale = scaled_world(self.ground, self.pieces, STEP_HZ), engine_scale(self.pieces)
        world.step(1)
        numbers = {piece.name: index for index, piece in enumerate(self.pieces)}
        things = [*self.pieces, min((s.body for s in self.ground), key=lambda it: it.friction)]
        for name, other, (x, y), (nx, ny) in world.touches():
            on, by = numbers[name], len(numbers) if other is None else numbers[other]
            if on < by:
                point = x / scale, y / scale
                yield contact_between(things, len(numbers), on, by, point, (nx, ny), 0.0)

    @cached_property
    def _unsqueezed(self) -> Unsqueezed | None:
        sound = not self.floating and self.balance.holds
        if not (sound and can_squeeze(self.balance)):
            return None
        return Unsqueezed(self.balance, _SLIPPED_TO_REST if self.at_rest else NEARLY)


def _shaved(piece: Piece, margin_mm: float) -> Piece:
    if radius := piece.outline.circle_mm:
        return replace(piece, outline=Outline.circle(max(radius / 2, radius - margin_mm)))
    inside = shapely.Polygon(piece.outline.corners).buffer(-margin_mm, join_style="mitre")
    if not isinstance(inside, shapely.Polygon) or inside.is_empty:
        return piece
    corners = shapely.get_coordinates(shapely.orient_polygons(inside))[:-1].tolist()
    return replace(piece, outline=Outline(tuple((x, y) for x, y in corners)))
