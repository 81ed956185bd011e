"""The report's warnings."""

from collections.abc import Iterator

import shapely

from cloudcastle.physics.model import TOUCH_MM
from cloudcastle.physics.tester.case import Case
from cloudcastle.physics.tester.report import Stability
from cloudcastle.physics.tester.simulation import Run
from cloudcastle.physics.tester.tunnelling import went_through

TRUSTED_LAYERS = 60
TRUSTED_MASS_RATIO = 1000


def warnings(case: Case, holds: bool, run: Run | None, balance: Stability | None) -> Iterator[str]:
    if case.floating:
        yield from _floating(case)
    elif case.needs_squeeze and not holds:
        yield (
            "Only a squeeze could hold the stack, and nothing presses the pieces together. "
            "If they are in fact wedged in tightly, it may stand."
        )
    elif run is None:
        if holds and case.free_sides:
            yield "The least tilt moves it, and statics cannot tell if it then comes back."
    elif run.stands and not holds:
        yield (
            "Statics finds no equilibrium as the pieces lie, but in the simulation the stack "
            "shifts a little and stays up."
        )
    elif holds and not run.stands:
        yield (
            "Statics finds an equilibrium, but the simulation gives way: the stack is very near "
            "its limit, or is beyond what the simulation can hold."
        )
    if balance == "unstable":
        yield "The balance is unstable: the least nudge brings the stack down."
    if run and not run.rested:
        yield "The stack had not come to rest when the simulation ended."
    if run and not run.stands:
        for name, other in went_through(case.ground, case.pieces, run):
            yield (
                f'In the simulation "{name}" went through "{other}": they are too thin for the '
                "speed of the fall, so do not trust where the pieces end."
            )
    if run and holds:
        # On a point, statics holds what no hand could build, so it is no better a guide.
        advice = (
            "" if run.stands or case.free_sides else ", so trust `equilibrium` rather than `stands`"
        )
        for excess in _beyond_the_simulation(case):
            yield f"{excess} the simulation may drop a sound stack{advice}."


def _beyond_the_simulation(case: Case) -> Iterator[str]:
    layers = [1] * len(case.pieces)
    for contact in case.contacts:  # sorted, lowest first
        if contact.by > contact.on and contact.normal[1] < -0.5:
            layers[contact.by] = max(layers[contact.by], layers[contact.on] + 1)
    if max(layers) > TRUSTED_LAYERS:
        yield f"The stack is {max(layers)} pieces high. Above {TRUSTED_LAYERS}"
    masses = [piece.mass_g for piece in case.pieces]
    loads = [abs(load.grams) for piece in case.pieces for load in piece.loads]
    if (ratio := max(masses + loads) / min(masses)) > TRUSTED_MASS_RATIO * 1.001:
        what = "load" if max(loads, default=0) > max(masses) else "piece"
        excess = f"The heaviest {what} is {ratio:,.0f} times the lightest piece."
        yield f"{excess} Above {TRUSTED_MASS_RATIO:,}"


def _floating(case: Case) -> Iterator[str]:
    pieces, loose = case.pieces, set(case.floating)
    firm = [solid.body for solid in case.ground]
    firm += [piece for index, piece in enumerate(pieces) if index not in loose]
    tree = shapely.STRtree([shapely.Polygon(thing.points) for thing in firm])
    for piece in (pieces[index] for index in case.floating):
        _, gaps = tree.query_nearest(shapely.Polygon(piece.points), return_distance=True)
        if (gap := round(float(gaps[0]), 3)) > TOUCH_MM:
            yield f'"{piece.name}" is floating by {gap:g} mm.'
        else:
            yield f'"{piece.name}" touches only corner to corner, which holds nothing up.'
