"""The forces in a stack, and the tilt that each of its pieces can bear."""

import math
from dataclasses import dataclass

from cloudcastle.physics.model import Piece, Point, Stack
from cloudcastle.physics.tester.results import ContactForce, Lever, TiltLimits
from cloudcastle.physics.tester.statics.analysis import Statics
from cloudcastle.physics.tester.statics.mechanism import even_forces

MOST_PEELS = 16  # what is left after so many gets the last tilt, which it can at least bear


@dataclass(frozen=True)
class XRayResult:
    forces: tuple[ContactForce, ...]  # an even set, for the part that holds
    bearable_deg: dict[str, float | None]  # None for a piece that gives way as it is
    weakest_contact: Point | None
    lever: Lever | None
    tilt_deg: TiltLimits | None  # of the whole stack
    steadiness_deg: dict[str, float | None]  # the bearable tilt, or less for a lever near tipping


def xray(stack: Stack, at_rest: bool = False, most_peels: int = MOST_PEELS) -> XRayResult:
    """Tilts the table until something gives, takes that away, and goes on with the rest."""
    bearable: dict[str, float | None] = {}
    slack: dict[str, float] = {}
    forces: tuple[ContactForce, ...] = ()
    first = None
    remaining, reached, peels = list(stack.pieces), None, 0
    while remaining and peels < most_peels:
        statics = Statics(stack.ground, remaining, at_rest)
        pieces, mechanism = statics.pieces, statics.mechanism
        limits = statics.tilt_limits if statics.holds else None
        first = first or (mechanism.point if mechanism else None, statics.lever, limits)
        if limits:
            forces = forces or even_forces(statics.equations)
            reached, peels = max(reached or 0.0, min(limits)), peels + 1
        if mechanism is None:
            break
        moving = [pieces[index] for index in mechanism.moving]
        bearable |= {piece.name: reached for piece in moving}
        if limits and (lever := statics.lever):
            slack |= dict.fromkeys((piece.name for piece in moving), _slack_deg(lever, moving))
        remaining = [piece for piece in remaining if piece.name not in bearable]
    bearable |= {piece.name: reached for piece in remaining}
    steadiness = {name: deg and min(deg, slack.get(name, deg)) for name, deg in bearable.items()}
    return XRayResult(forces, bearable, *first or (None, None, None), steadiness)


def _slack_deg(lever: Lever, pieces: list[Piece]) -> float:
    """Its margin as an angle, over its longest arm.

    A tilt hardly moves the centre of a flat lever, so it bears a steep one however near it is to
    tipping.
    """
    arm_mm = max(float(abs(piece.points[:, 0] - lever.edge[0]).max()) for piece in pieces)
    return math.degrees(math.atan2(max(0.0, lever.margin_mm), arm_mm))
