"""The X-ray and the stability figure."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "figure.stands": "It stands",
    "figure.falls": "It falls",
    "figure.settles": "It settles",
    "figure.topple": "Tilted slowly, a piece runs away at {left:.1f}° to the left, "
    "or {right:.1f}° to the right.",
    "figure.inside": "The part that gives way has its centre of mass {margin:.1f} mm "
    "inside its support.",
    "figure.beyond": "The part that gives way has its centre of mass {margin:.1f} mm "
    "beyond its support.",
    "figure.joint-centre": "Centre of mass of the part that gives way",
    "figure.marginal": "It is marginal",
    "figure.tilt": "The table can tilt {left:.1f}° with its left end down, "
    "or {right:.1f}° with its right end down.",
    "figure.no-equilibrium": "No forces can hold every piece where it is.",
    "figure.tip": "The weakest is {piece}, which gives way by tipping.",
    "figure.slide": "The weakest is {piece}, which gives way by sliding.",
    "figure.unsupported": "Nothing holds up {piece}.",
    "figure.contact": "The weakest contact is between {one} and {other}.",
    "figure.survival": "{share:.0%} of {trials} shaken copies stand.",
    "figure.warnings": "Read the warnings in the report.",
    "figure.piece": "piece “{name}”",
    "figure.ground": "the ground",
    "figure.centre": "Centre of mass",
    "figure.weakest-contact": "Weakest contact",
    "figure.weakest-piece": "Weakest piece",
    "figure.forces": "Contact force, by the arrow's area",
    "figure.newtons": "{force:g} N",
    "figure.mm": "{length:g} mm",
    "figure.seconds": "{time:.2f} s",
    "xray.steady": "Steady",
    "xray.careful": "Careful",
    "xray.wobbly": "Wobbly",
    "xray.falling": "Gives way",
    "xray.centre": "Balance",
    "xray.weakest": "Weak spot",
    "xray.push": "Push",
}
