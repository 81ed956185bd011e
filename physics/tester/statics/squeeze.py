"""The limits of statics once it may not invent a squeeze.

The program over cones presses pieces together wherever the friction would help, though nothing
presses them. Here each contact's friction is a fixed allowance instead, so a squeeze gains nothing.
The least pushes that hold the stack give the next allowances, until the two agree. This follows
the idea of Gilbert, Casapulla and Ahmed's iteration for masonry with non-associative friction.
"""

import math
from functools import cached_property

import numpy as np

from cloudcastle.physics.model import Points
from cloudcastle.physics.tester.statics.equations import Equations, Limit
from cloudcastle.physics.tester.tolerances import NO_SQUEEZE_SHARE

_MOST_ROUNDS = 40
_ROUNDS_TO_HOLD = 8  # in a row; a large stack's pushes keep shifting long after the answer is clear
_RELAXATION = 0.5
_LEAST_GRIP = 1e-5  # of the lightest weight; with none at all, every push could come out as 0
_STEEPEST = 100.0  # a tangent; a stack that holds there has the limit that the cones gave
_AGREED = 1e-5
_WORTH = 1e3  # of holding more, against all the pushes that it takes


def can_squeeze(equations: Equations) -> bool:
    """It takes a ring of pieces that touch, or two that touch on different sides."""
    normals: dict[tuple[int, int], tuple[float, float]] = {}
    for contact in equations.contacts:
        if math.dist(normals.setdefault(contact[:2], contact.normal), contact.normal) > 1e-3:
            return True
    return len(normals) > len(equations.pieces)


class WithoutSqueeze:
    """Finds limits for a stack, which holds if the friction bears `enough` of its weight."""

    def __init__(self, equations: Equations, enough: float, of_loads: bool = False) -> None:
        """What grows until it gives way is the tilt, or else the loads."""
        self._equations, self._enough = equations, enough
        self._count = len(equations.contacts)
        rows, values = equations.columns(
            [equations.normals, equations.tangents, -equations.tangents]
        )
        dense = [equations.level, equations.sideways]
        if of_loads:
            dense = [equations.level - equations.loads, equations.loads]
        self._program = equations.program(rows, values, dense, np.zeros(equations.size))
        pushes = np.arange(3 * self._count, dtype=np.int32)
        self._program.highs.changeColsCost(len(pushes), pushes, np.ones(len(pushes)))
        self._program.highs.setOptionValue("simplex_strategy", 1)  # dual, as only bounds change
        self._rubs = pushes[pushes % 3 > 0]
        self._least_grip = _LEAST_GRIP * float(equations.weights.min())
        self._worth = _WORTH * float(abs(equations.level) @ equations.heft.repeat(3)) * self._count
        self._allowed = np.full(self._count, np.inf)

    @cached_property
    def as_it_is(self) -> Limit | None:
        """How it gives way on a level table; None if it does not."""
        self._program.set_column(3 * self._count, 0, 1, -self._worth)
        self._program.set_column(3 * self._count + 1, 0, 0, 0)
        share = self._most(3 * self._count, 1.0)
        self._level_allowed = self._allowed
        return None if share >= self._enough else Limit(0, 0.0, self._collapse())

    def limit(self, side: int, degrees: float) -> Limit:
        """At most `degrees`, which is the limit of the cones."""
        if self.as_it_is or degrees < 0.01:
            return Limit(side, 0.0 if self.as_it_is else degrees)
        most = min(_STEEPEST, math.tan(math.radians(degrees)))
        self._allowed = self._level_allowed
        self._program.set_column(3 * self._count, 1, 1, 0)
        low, high = sorted((-side * _STEEPEST, side * most))
        self._program.set_column(3 * self._count + 1, low, high, -side * self._worth)
        tangent = self._most(3 * self._count + 1, side * most) * most
        if tangent >= NO_SQUEEZE_SHARE * most:
            return Limit(side, degrees)
        return Limit(side, math.degrees(math.atan(max(0.0, tangent))), self._collapse())

    def load_factor(self, most: float) -> float | None:
        """At most `most`, which is that of the cones. None if no factor holds it."""
        self._program.set_column(3 * self._count, 1, 1, 0)
        self._program.set_column(3 * self._count + 1, 0, most, -self._worth)
        share = self._most(3 * self._count + 1, most)
        if not self._is_solved:
            return None
        return most if share >= NO_SQUEEZE_SHARE else share * most

    def _most(self, column: int, aim: float) -> float:
        """The share of `aim` that the column reaches."""
        highs, frictions, share = self._program.highs, self._equations.frictions, 0.0
        held = 0
        for _ in range(_MOST_ROUNDS):
            bounds = (self._allowed + self._least_grip).repeat(2)
            highs.changeColsBounds(len(bounds), self._rubs, np.zeros(len(bounds)), bounds)
            self._is_solved = self._program.solve()
            if not self._is_solved:
                break
            self._solution = highs.getSolution()
            found = np.array(self._solution.col_value)
            last, share, carried = share, found[column] / aim, max(1e-9, found[-2])
            pushes = found[:-2].reshape(-1, 3) / carried
            earned, used = frictions * pushes[:, 0], pushes[:, 1:].sum(axis=1)
            lacking = used > earned * (1 + _AGREED) + 2 * self._least_grip
            if np.isinf(self._allowed).any():
                self._allowed = earned
            else:
                self._allowed = self._allowed + _RELAXATION * (earned - self._allowed)
            held = held + 1 if share >= NO_SQUEEZE_SHARE else 0
            if held == _ROUNDS_TO_HOLD or (
                not lacking.any() and (held or abs(share - last) < _AGREED)
            ):
                break
        return float(share)

    def _collapse(self) -> tuple[Points, Points]:
        """The program's dual is a way to move in which the weight does work."""
        scales = (self._equations.weights / self._equations.heft).repeat(3)
        found, motion = np.array(self._solution.col_value), self._solution.row_dual / scales
        push, one_way, other_way = (found[:-2].reshape(-1, 3) / max(1e-9, found[-2])).T[..., None]
        forces = push * self._equations.normals + (one_way - other_way) * self._equations.tangents
        return forces, motion / abs(motion).max()
