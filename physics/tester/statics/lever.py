"""The law of the lever, for the part of a stack that moves."""

from cloudcastle.physics.tester.results import Lever
from cloudcastle.physics.tester.statics.contacts import Contact, joined_to
from cloudcastle.physics.tester.statics.equations import Equations
from cloudcastle.physics.tester.statics.mechanism import Mechanism

_UNDER, _LEVEL = 0.5, 0.999  # how steeply a support pushes up, as a sine


def lever_of(equations: Equations, mechanism: Mechanism | None) -> Lever | None:
    """None where the lever is not the story: an arch, a wedge, a ladder, a sideways push."""
    if not (mechanism and mechanism.contact) or mechanism.bends:
        return None
    # Stacks that stand apart may slide at the same tilt, but have no joint centre of mass.
    moving = set(mechanism.moving)
    within = (contact for contact in equations.contacts if {contact.on, contact.by} <= moving)
    part = joined_to(mechanism.contact[0], within)
    pieces = [equations.pieces[index] for index in part]
    if any(load.newtons[0] for piece in pieces for load in piece.loads):
        return None
    weights = [(piece.mass_g, piece.centre_mm) for piece in pieces]
    weights += [(-load.grams.imag, load.point(p.pose)) for p in pieces for load in p.loads]
    total = sum(grams for grams, _ in weights)

    def rise(contact: Contact) -> float:
        return contact.normal[1] * (1 if contact.on in part else -1)

    pushes = zip(equations.contacts, mechanism.forces, strict=True)
    rim = [(it, force) for it, force in pushes if (it.on in part) != (it.by in part)]
    least = _LEVEL if mechanism.failure == "slide" else _UNDER
    under = [it.point for it, _ in rim if rise(it) > least]
    if total <= 0 or not under or any(rise(it) <= least and force.any() for it, force in rim):
        return None
    x, y = (sum(grams * at[axis] for grams, at in weights) / total for axis in (0, 1))
    lever = Lever((x, y), min(under), max(under))
    return lever if (lever.margin_mm > -1e-6) == equations.holds else None
