"""The forces in a stack, and the tilt that each of its pieces can bear."""

from dataclasses import dataclass

from cloudcastle.physics.model import Point, Stack
from cloudcastle.physics.tester.mechanism import even_forces
from cloudcastle.physics.tester.report import ContactForce
from cloudcastle.physics.tester.stability import Case

MOST_PEELS = 16  # what is left after so many gets the last tilt, which it can at least bear


@dataclass(frozen=True)
class XRayResult:
    forces: tuple[ContactForce, ...]  # an even set, for the part that holds
    bearable_deg: dict[str, float | None]  # None for a piece that gives way as it is
    weakest_contact: Point | None


def xray(stack: Stack) -> XRayResult:
    """Tilts the table until something gives, takes that away, and goes on with the rest."""
    bearable: dict[str, float | None] = {}
    forces: tuple[ContactForce, ...] = ()
    points: list[Point | None] = []
    remaining, reached, peels = list(stack.pieces), None, 0
    while remaining and peels < MOST_PEELS:
        case = Case(stack.ground, remaining)
        pieces, limits, mechanism = case.balance.pieces, case.balance.tilt_limits, case.mechanism()
        if limits:
            forces = forces or even_forces(case.balance)
            reached, peels = max(reached or 0.0, min(limits)), peels + 1
        if mechanism is None:
            break
        points.append(mechanism.point)
        bearable |= {pieces[index].name: reached for index in mechanism.moving}
        remaining = [piece for piece in remaining if piece.name not in bearable]
    bearable |= {piece.name: reached for piece in remaining}
    return XRayResult(forces, bearable, points[0] if points else None)
