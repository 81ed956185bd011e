"""The law of the lever, for the part of a stack that gives way."""

from cloudcastle.physics.tester.contacts import joined_to
from cloudcastle.physics.tester.mechanism import Mechanism
from cloudcastle.physics.tester.report import Lesson
from cloudcastle.physics.tester.statics import Balance


def lesson_of(balance: Balance, mechanism: Mechanism | None) -> Lesson | None:
    """None where the lever is not the story: an arch, a wedge, a sideways push."""
    if not (mechanism and mechanism.contact) or mechanism.bends:
        return None
    # Stacks that stand apart may slide at the same tilt, but have no joint centre of mass.
    moving = set(mechanism.moving)
    within = (contact for contact in balance.contacts if {contact.on, contact.by} <= moving)
    part = joined_to(mechanism.contact[0], within)
    pieces = [balance.pieces[index] for index in part]
    if any(load.newtons[0] for piece in pieces for load in piece.loads):
        return None
    weights = [(piece.mass_g, piece.centre_mm) for piece in pieces]
    weights += [(-load.grams.imag, load.point(p.pose)) for p in pieces for load in p.loads]
    total = sum(grams for grams, _ in weights)
    rim = [contact for contact in balance.contacts if (contact.on in part) != (contact.by in part)]
    rises = [contact.normal[1] * (1 if contact.on in part else -1) for contact in rim]
    under = [contact.point for contact, rise in zip(rim, rises, strict=True) if rise > 0.5]
    if total <= 0 or not under or min(rises) < -0.5:
        return None
    x, y = (sum(grams * at[axis] for grams, at in weights) / total for axis in (0, 1))
    lesson = Lesson((x, y), min(under), max(under))
    explains = mechanism.failure == "slide" or (lesson.margin_mm > -1e-6) == balance.holds
    return lesson if explains else None
