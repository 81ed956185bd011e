"""What statics says of one arrangement of pieces. Each part is worked out when it is asked for."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from cloudcastle.physics.model import TOUCH_MM, Ground, Piece
from cloudcastle.physics.tester import tolerances
from cloudcastle.physics.tester.results import Lever, Stability, TiltLimits
from cloudcastle.physics.tester.scaling import engine_contacts, engine_reach_mm
from cloudcastle.physics.tester.statics.contacts import (
    Contact,
    contact_between,
    find_contacts,
    unsupported,
    uppermost,
)
from cloudcastle.physics.tester.statics.equations import Equations, Limit
from cloudcastle.physics.tester.statics.feet import feet, widened
from cloudcastle.physics.tester.statics.free_motion import stability_of
from cloudcastle.physics.tester.statics.lever import lever_of
from cloudcastle.physics.tester.statics.mechanism import Mechanism, first_of_ties, mechanism_at
from cloudcastle.physics.tester.statics.squeeze import WithoutSqueeze, can_squeeze

_GLUE = 1e3  # a friction, and a foot's width in sizes, with which a piece cannot move


class Statics:
    """Its pieces are in order of height, so that the file's order cannot matter.

    `at_rest` says that the engine left them so, and they are only as exact as it is. With
    `lenient`, contacts are widened by that much if nothing else holds it.
    """

    def __init__(
        self, ground: Ground, pieces: Sequence[Piece], at_rest: bool = False, lenient: bool = True
    ) -> None:
        self.ground, self.at_rest, self._lenient = ground, at_rest, lenient
        self.pieces = sorted(pieces, key=lambda piece: (round(piece.pose.y, 6), piece.pose.x))
        self._reach_mm = max(TOUCH_MM, engine_reach_mm(pieces)) if at_rest else TOUCH_MM
        self.contacts = find_contacts(ground, self.pieces, self._reach_mm)
        self.floating = unsupported(len(pieces), self.contacts)
        self._enough = tolerances.SLIPPED_SHARE if at_rest else tolerances.NO_SQUEEZE_SHARE

    @cached_property
    def equations(self) -> Equations:
        """On the most exact contacts that hold it, if any do."""
        if self.floating or self._exact.holds or not self._lenient:
            return self._exact
        rougher = (Equations(self.pieces, contacts) for contacts in self._rough_contacts())
        return next((equations for equations in rougher if equations.holds), self._exact)

    @property
    def can_hold(self) -> bool:
        """As classical limit analysis has it, which allows any squeeze."""
        return not self.floating and self.equations.holds

    @cached_property
    def holds(self) -> bool:
        return self.can_hold and (self._is_safely_piled or not self.slip_without_squeeze)

    @property
    def slip_without_squeeze(self) -> Limit | None:
        """How it gives way as it lies, if only a squeeze could hold it."""
        if self._is_safely_piled or not self._without_squeeze:
            return None
        return self._without_squeeze.as_it_is

    @cached_property
    def has_room_to_spare(self) -> bool:
        """It bears a slight tilt either way, apart from what only rocks or rolls."""
        if self._is_safely_piled:
            return True
        if not self.holds or self.stability == "unstable":
            return False
        limits = self.limits_of_the_rest if self.free_motions else self.tilt_limits
        return bool(limits and min(limits) >= tolerances.ROOM_DEG)

    @cached_property
    def limits(self) -> list[Limit]:
        """To the left and to the right; none where nothing can hold it."""
        free = self.free_motions
        return [Limit(it.side, 0.0) if it.side in free else it for it in self._solved_limits]

    @property
    def tilt_limits(self) -> TiltLimits | None:
        return TiltLimits(*(limit.degrees for limit in self.limits)) if self.limits else None

    @property
    def classic_limits(self) -> TiltLimits | None:
        if not (self.can_hold and (limits := self.equations.tilt_limits)):
            return None
        sides = zip(limits, self._solved_limits, self.limits, strict=True)
        return TiltLimits(*(it if solved.collapse else ours.degrees for it, solved, ours in sides))

    @cached_property
    def free_motions(self) -> dict[int, tuple[Stability, Mechanism]]:
        """For each side to which the least tilt makes something roll, hinge or glide."""
        if self._is_safely_piled or not self.holds:
            return {}
        zero = tolerances.FREE_DEG
        if self.equations is not self._exact:
            turns = (it.flat_mm / min(map(abs, it.radii_mm)) for it in self._curved_feet)
            zero = max(tolerances.ROUGH_DEG, 2 * math.degrees(max(turns, default=0)))
        found = {}
        for side, degrees, collapse in self._solved_limits:
            if degrees < zero:
                limit = Limit(side, 0.0, collapse if self.equations is self._exact else None)
                mechanism = mechanism_at(self._exact, limit)
                if stability := stability_of(self._exact, mechanism):
                    found[side] = stability, mechanism
        return found

    @property
    def stability(self) -> Stability:
        found = {stability for stability, _ in self.free_motions.values()}
        return "unstable" if "unstable" in found else "neutral" if "neutral" in found else "stable"

    @cached_property
    def limits_of_the_rest(self) -> TiltLimits | None:
        """With what moves freely glued in its place."""
        free = {index for _, it in self.free_motions.values() for index in it.moving}
        contacts = []
        for contact in self.equations.contacts:
            if (upper := uppermost(contact)[0]) in free:
                glued = contact._replace(friction=_GLUE)
                contacts += widened([glued], _GLUE * self.pieces[upper].outline.size)
            else:
                contacts.append(contact)
        rest = Equations(self.pieces, contacts)
        limits = _limits(rest, WithoutSqueeze(rest, self._enough) if can_squeeze(rest) else None)
        return TiltLimits(*(limit.degrees for limit in limits)) if limits else None

    def limits_if_closed(self, gap_mm: float) -> TiltLimits | None:
        """The classical ones, if all within this gap touched, and every gaping joint were shut."""
        if not (contacts := self.open_joints(gap_mm)):
            return None
        return Equations(self.pieces, [*self.equations.contacts, *contacts]).tilt_limits

    def open_joints(self, gap_mm: float) -> list[Contact]:
        """The contacts that it would then have; none if they are the ones that it has."""
        joints = {contact[:2] for contact in self.contacts}
        gape_mm = tolerances.NEW_SUPPORT_WIDTHS * min(it.outline.least_width for it in self.pieces)
        near = find_contacts(self.ground, self.pieces, max(gap_mm, gape_mm))
        contacts = [it for it in near if it.gap_mm <= gap_mm or it[:2] in joints]
        return contacts if any(contact.gap_mm > self._reach_mm for contact in contacts) else []

    @cached_property
    def mechanism(self) -> Mechanism | None:
        """At the smaller tilt limit or, without equilibrium, as it is. None if no tilt moves it."""
        if self.floating:
            highest = first_of_ties(self.equations, dict.fromkeys(self.floating, 1.0))
            return Mechanism(highest, tuple(self.floating), "unsupported", None, None)
        if not self.holds:
            return mechanism_at(self.equations, self.slip_without_squeeze or Limit(0, 0.0))
        if self.free_motions:
            return min(self.free_motions.values(), key=lambda it: it[0] != "unstable")[1]
        left, right = self.limits
        first = left if left.degrees <= right.degrees + 1e-6 else right
        return mechanism_at(self.equations, first) if first.degrees < 90 else None

    @property
    def lever(self) -> Lever | None:
        return None if self.free_motions else lever_of(self.equations, self.mechanism)

    @cached_property
    def load_factor(self) -> float | None:
        if self.floating or not any(piece.loads for piece in self.pieces):
            return None
        most = self.equations.load_factor()
        if most and can_squeeze(self.equations):
            return WithoutSqueeze(self.equations, self._enough, of_loads=True).load_factor(most)
        return most

    @cached_property
    def _solved_limits(self) -> list[Limit]:
        return _limits(self.equations, self._without_squeeze) if self.can_hold else []

    @cached_property
    def _exact(self) -> Equations:
        return Equations(self.pieces, feet(self.contacts, self.pieces))

    @property
    def _curved_feet(self) -> list[Contact]:
        return [it for it in self._exact.contacts if it.flat_mm and all(it.radii_mm)]

    def _rough_contacts(self) -> Iterator[list[Contact]]:
        if any(contact.flat_mm for contact in self._exact.contacts):
            yield widened(self._exact.contacts, 0.0)
        if self.at_rest:
            yield widened(self.contacts, self._reach_mm / 2)
            # Where a tip is caught in a notch, the engine may hold on to more than a corner's rule.
            things = [*self.pieces, min((s.body for s in self.ground), key=lambda it: it.friction)]
            touches = engine_contacts(self.ground, self.pieces)
            more = [contact_between(things, len(self.pieces), *touch) for touch in touches]
            yield widened([*self.contacts, *more], self._reach_mm / 2)

    @cached_property
    def _is_safely_piled(self) -> bool:
        """Level beds alone give it room to spare. They push only upwards, so cannot squeeze."""
        if self.floating:
            return False
        exact = self._exact
        beds = [it for it in exact.contacts if uppermost(it)[2] > 1 - 1e-6]
        piled = exact if len(beds) == len(exact.contacts) else Equations(self.pieces, beds)
        return not unsupported(len(self.pieces), beds) and piled.bears(tolerances.ROOM_DEG)

    @cached_property
    def _without_squeeze(self) -> WithoutSqueeze | None:
        if not (self.can_hold and can_squeeze(self.equations)):
            return None
        return WithoutSqueeze(self.equations, self._enough)


def _limits(equations: Equations, without_squeeze: WithoutSqueeze | None) -> list[Limit]:
    sides = zip((-1, 1), equations.tilt_limits or (), strict=False)
    return [(without_squeeze.limit if without_squeeze else Limit)(*side) for side in sides]
