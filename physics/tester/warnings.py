"""The report's warnings: what should change the reader's belief in it."""

from collections.abc import Iterator

import shapely

from cloudcastle.physics.model import TOUCH_MM
from cloudcastle.physics.tester.statics.analysis import Statics
from cloudcastle.physics.tester.verdict import Arrangement


def warnings(tested: Arrangement) -> Iterator[str]:
    if tested.statics.floating:
        yield from _floating(tested.statics)
    elif tested.statics.can_hold and not tested.is_in_balance:
        yield (
            "Only a squeeze could hold the stack, and nothing presses the pieces together. "
            "If they are in fact wedged in tightly, it may stand."
        )
    if not tested.simulates:
        return
    if not tested.trusts_simulation:
        yield "The simulation cannot hold this stack, so it is left out and statics decides."
    elif tested.verdict == "falls" and tested.may_fall_in_error:
        yield (
            "The stack is very high, or its masses very unequal, and it is out of balance only by "
            "small gaps. The simulation may drop such a stack, though real pieces would settle."
        )
    elif tested.verdict != "stands" and not (tested.simulation.fallen or tested.simulation.rested):
        yield "The stack had not come to rest when the simulation ended."


def _floating(statics: Statics) -> Iterator[str]:
    pieces, loose = statics.pieces, set(statics.floating)
    firm = [solid.body for solid in statics.ground]
    firm += [piece for index, piece in enumerate(pieces) if index not in loose]
    tree = shapely.STRtree([thing.shape for thing in firm])
    for piece in (pieces[index] for index in statics.floating):
        _, gaps = tree.query_nearest(piece.shape, return_distance=True)
        if (gap := round(float(gaps[0]), 3)) > TOUCH_MM:
            yield f'"{piece.name}" is floating by {gap:g} mm.'
        else:
            yield f'"{piece.name}" touches only corner to corner, which holds nothing up.'
