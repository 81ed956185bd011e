"""What the X-ray shows. It is worked out in another process, which alone loads the solver."""

from dataclasses import replace
from typing import NamedTuple

from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.model import Point, Stack
from cloudcastle.physics.tester.results import ContactForce, Lever, TiltLimits


class Reading(NamedTuple):
    stack: Stack  # with each piece where it was examined
    forces: tuple[ContactForce, ...]
    steadiness_deg: dict[str, float | None]  # None for a piece that gives way
    weakest_contact: Point | None
    lever: Lever | None = None
    tilt_deg: TiltLimits | None = None


def examine(stack: Stack, drop: Drop | None = None) -> Reading:
    """A dropped piece first touches at one point, so it is examined once it has found its seat.

    Whatever it brings down stays where it was, and counts as giving way.
    """
    from cloudcastle.physics.tester.xray import xray

    standing, fallen = stack.pieces, {}
    if drop:
        settled = settle(stack.ground, stack.pieces, drop, filmed=False)
        before = (*stack.pieces, drop.piece.at(drop.start))
        standing = settled.standing
        fallen = {piece.name: piece for piece in before if piece.name in settled.fallen}
    if not standing:
        return Reading(replace(stack, pieces=(*fallen.values(),)), (), dict.fromkeys(fallen), None)
    found = xray(replace(stack, pieces=standing), at_rest=True)
    return Reading(
        replace(stack, pieces=(*standing, *fallen.values())),
        found.forces,
        found.steadiness_deg | dict.fromkeys(fallen),
        None if fallen else found.weakest_contact,
        None if fallen else found.lever,
        None if fallen else found.tilt_deg,
    )


def building_order(stack: Stack) -> tuple[tuple[str, ...], ...] | None:
    """Of a stack as the engine left it. None unless it stands."""
    from cloudcastle.physics.tester.stability import check_stack

    return check_stack(replace(stack, from_game=True), trials=0, order=True).build_order
