"""The verdict, which weighs what statics and the simulation say."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import shapely

from cloudcastle.physics.easing import eased
from cloudcastle.physics.engine.world import STEP_HZ
from cloudcastle.physics.model import Ground, Outline, Piece, Role, Solid
from cloudcastle.physics.tester import tolerances
from cloudcastle.physics.tester.results import TiltLimits, Verdict
from cloudcastle.physics.tester.scaling import engine_scale
from cloudcastle.physics.tester.seating import one_by_one
from cloudcastle.physics.tester.simulation.run import Simulation
from cloudcastle.physics.tester.simulation.tilting import topple_deg
from cloudcastle.physics.tester.statics.analysis import Statics
from cloudcastle.physics.tester.statics.contacts import seated, uppermost
from cloudcastle.physics.tester.statics.equations import Limit
from cloudcastle.physics.tester.statics.mechanism import mechanism_at

_STEPS_HZ = STEP_HZ, 4 * STEP_HZ, 16 * STEP_HZ
_MOST_PIECES_AT_FINEST = 150  # more would take minutes
_MOST_SETTLINGS = 4
_MOST_SET_DOWN = 30  # pieces on a sound lower part; each takes a test of that part


class Arrangement:
    """Pieces as they lie, and the verdict on them. Without `simulates`, statics has the word."""

    def __init__(
        self,
        ground: Ground,
        pieces: Sequence[Piece],
        tolerance_mm: float,
        at_rest: bool = False,
        simulates: bool = True,
    ) -> None:
        self.ground, self.tolerance_mm, self.simulates = ground, tolerance_mm, simulates
        self.statics = Statics(ground, pieces, at_rest)

    @cached_property
    def verdict(self) -> Verdict:
        statics = self.statics
        if statics.has_room_to_spare:
            return "stands"
        if self.is_on_a_knifes_edge:
            return "marginal"
        if not self.simulates:
            return "stands" if statics.holds else "falls"
        if self.is_in_balance:
            return "stands" if self._stays else "marginal"
        if self._rest_in_parts:
            return "settles"
        if self.simulation.gives_way:
            return "falls"
        if self._stays and not self.as_it_rests.is_firm:
            return "marginal"  # it should move, and is too near its limit to do so
        return "settles"

    @property
    def is_in_balance(self) -> bool:
        """What stays up in the simulation needs no invented squeeze."""
        statics = self.statics
        return statics.holds or (statics.can_hold and self.simulates and self._stays)

    @property
    def is_on_a_knifes_edge(self) -> bool:
        return self.statics.holds and self.statics.stability == "unstable"

    @property
    def is_firm(self) -> bool:
        return self.statics.can_hold and not self.is_on_a_knifes_edge

    @property
    def survives(self) -> bool:
        """Whether no piece gives way."""
        if self.verdict == "marginal":
            return not (self.is_on_a_knifes_edge or self.simulation.gives_way)
        return self.verdict != "falls"

    @cached_property
    def simulation(self) -> Simulation:
        """Finer steps are tried where the usual ones may be what brings it down."""
        statics = self.statics
        pieces = self._loosened(self._seated, statics.slip_without_squeeze)
        *coarser, finest = _STEPS_HZ[: 3 if len(pieces) <= _MOST_PIECES_AT_FINEST else 2]
        for step_hz in coarser:
            run = Simulation(self.ground, pieces, step_hz, self.tolerance_mm)
            if statics.can_hold and not self.is_on_a_knifes_edge:
                if run.stays(math.inf if statics.has_room_to_spare else tolerances.PATIENCE_S):
                    return run
            elif not (self.may_fall_in_error and run.gives_way):
                return run
        return Simulation(self.ground, pieces, finest, self.tolerance_mm)

    @property
    def trusts_simulation(self) -> bool:
        """Not where it drops a stack of which statics is sure."""
        return self.simulates and not (
            self.verdict in ("stands", "settles") and self.simulation.gives_way
        )

    @cached_property
    def may_fall_in_error(self) -> bool:
        """It is hard to simulate, and would hold if all that nearly touches did."""
        is_open = self._is_hard_to_simulate and not self._rest_in_parts
        return is_open and bool(self.statics.limits_if_closed(self.tolerance_mm))

    @cached_property
    def cause(self) -> Statics:
        """What tells how it gives way. Joints that only rock shut are not why a stack falls."""
        statics = self.statics
        if statics.can_hold or statics.floating or statics.at_rest or not self.simulates:
            return statics
        if len(statics.pieces) > _MOST_SET_DOWN or self.verdict != "falls":
            return statics
        if not statics.open_joints(self.tolerance_mm):
            return statics
        pieces = one_by_one(self.ground, statics.pieces, self.tolerance_mm)
        shut = Statics(self.ground, pieces, at_rest=True, lenient=False)
        if shut.floating or not shut.mechanism:
            return statics
        has_fallen = shut.pieces[shut.mechanism.weakest].name in self.simulation.fallen
        return shut if has_fallen or not shut.holds else statics

    @cached_property
    def loose_sides(self) -> list[int]:
        """Of left (0) and right (1), where a small gap closes and catches it past its limit."""
        statics, rough = self.statics, tolerances.ROUGH_DEG
        now, closed = statics.classic_limits, statics.limits_if_closed(self.tolerance_mm)
        if not (now and closed and (tilt := statics.tilt_limits) and self.trusts_simulation):
            return []
        gaining = (side for side in (0, 1) if closed[side] > now[side] + rough)
        return [side for side in gaining if self.topple_limits[side] > tilt[side] + rough]

    @cached_property
    def as_it_rests(self) -> "Arrangement":
        if self._rest_in_parts:
            return self._rest_in_parts
        return Arrangement(self.ground, self.simulation.ends, self.tolerance_mm, at_rest=True)

    def settled(self) -> "Arrangement":
        """As it comes to rest; or as it is, if it does not settle."""
        now = self
        for _ in range(_MOST_SETTLINGS):
            if now.verdict != "settles":
                break
            now = now.as_it_rests
        return now

    @cached_property
    def _is_hard_to_simulate(self) -> bool:
        """Very high, or of very unequal masses."""
        pieces = self.statics.pieces
        layers = [1] * len(pieces)
        for upper, lower, rise in sorted(map(uppermost, self.statics.contacts)):
            if rise > 0.5 and lower >= 0:
                layers[upper] = max(layers[upper], layers[lower] + 1)
        masses = [piece.mass_g for piece in pieces]
        loads = [abs(load.grams) for piece in pieces for load in piece.loads]
        is_unequal = max(masses + loads) > tolerances.TRUSTED_MASS_RATIO * min(masses)
        return (
            is_unequal or max(max(layers), len(self.statics.floating)) > tolerances.TRUSTED_LAYERS
        )

    @cached_property
    def topple_limits(self) -> TiltLimits:
        if self.verdict == "falls" or self.is_on_a_knifes_edge or self.simulation.gives_way:
            return TiltLimits(0.0, 0.0)
        resting = self._seated if self._stays else self.simulation.ends
        left, right = (
            topple_deg(self.ground, self._loosened(resting, it), self.simulation.step_hz, *it[:2])
            for it in self.statics.limits or (Limit(-1, 0.0), Limit(1, 0.0))
        )
        return TiltLimits(left, right)

    @cached_property
    def _rest_in_parts(self) -> "Arrangement | None":
        """A firm rest for a stack that the engine could not be trusted to set down whole.

        Its gaps are closed, and only what lies on its sound lower part is simulated.
        """
        if self.statics.can_hold or not self._is_hard_to_simulate:
            return None
        ground, tolerance_mm = self.ground, self.tolerance_mm
        rest = Arrangement(ground, eased(ground, self.statics.pieces, tolerance_mm), tolerance_mm)
        if not rest.statics.holds:
            pieces = rest.statics.pieces
            counts = range(len(pieces) - 1, 0, -1)[:_MOST_SET_DOWN]
            count = next((n for n in counts if Statics(ground, pieces[:n]).has_room_to_spare), 0)
            still, moving = pieces[:count], pieces[count:]
            base = (*ground, *(Solid(piece, Role.CASTLE) for piece in still))
            if (run := Simulation(base, moving, STEP_HZ, tolerance_mm)).gives_way:
                return None
            rest = Arrangement(ground, still + run.ends, tolerance_mm, at_rest=True)
        return rest if rest.statics.has_room_to_spare else None

    @property
    def _stays(self) -> bool:
        return self.simulation.stays() and not self.simulation.gives_way

    @cached_property
    def _seated(self) -> list[Piece]:
        statics = self.statics
        return statics.pieces if statics.at_rest else seated(statics.pieces, statics.contacts)

    def _loosened(self, pieces: list[Piece], limit: Limit | None) -> list[Piece]:
        """The engine can invent a squeeze too, so what would slip is made a hair smaller."""
        if not (limit and limit.collapse):
            return pieces
        slipping = mechanism_at(self.statics.equations, limit).moving
        margin = tolerances.LOOSE_MM / engine_scale(pieces)
        return [_shaved(it, margin) if n in slipping else it for n, it in enumerate(pieces)]


def _shaved(piece: Piece, margin_mm: float) -> Piece:
    if radius := piece.outline.circle_mm:
        return replace(piece, outline=piece.outline.scaled(max(0.5, 1 - margin_mm / radius)))
    inside = shapely.Polygon(piece.outline.corners).buffer(-margin_mm, join_style="mitre")
    if not isinstance(inside, shapely.Polygon) or inside.is_empty:
        return piece
    corners = shapely.get_coordinates(shapely.orient_polygons(inside))[:-1].tolist()
    outline = Outline(tuple((x, y) for x, y in corners), holes=piece.outline.holes)
    return replace(piece, outline=outline)
