"""Whether contact forces exist that hold a stack: a linear program over friction cones.

After Blum, Griffith and Neumann (1970). In the plane a cone has two edges, so it is exact.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

import highspy
import numpy as np

from cloudcastle.physics.model import Piece, Points
from cloudcastle.physics.tester.contacts import FIXED, Contact
from cloudcastle.physics.tester.report import TiltLimits

_STEEPEST = 1e6  # the tangent of a tilt that counts as 90 degrees


class Balance:
    """The three equations of each piece, in the pushes along the cones' edges.

    Each piece's motion is counted in units that give it a mass and a moment of inertia of 1.
    `rows` and `values` are the columns of the sparse matrix; the ground has three spare rows.
    """

    def __init__(self, pieces: Sequence[Piece], contacts: Sequence[Contact]) -> None:
        self.pieces, self.contacts = pieces, contacts
        self.size = 3 * len(pieces)
        self.mean_mass_g = fmean(piece.mass_g for piece in pieces)
        self.heft = np.sqrt([piece.mass_g / self.mean_mass_g for piece in pieces])
        self.gyration = np.sqrt([piece.outline.gyration_mm2 for piece in pieces])
        self.centres = np.array([piece.pose[:2] for piece in pieces], dtype=float)

        table = np.array(
            [(c.on, c.by, *c.point, *c.normal, c.friction) for c in contacts], dtype=float
        )
        table = table.reshape(-1, 7).repeat(2, axis=0)
        bodies, points, normals = table[:, :2].astype(int), table[:, 2:4], table[:, 4:6]
        lean = table[:, 6:] * np.resize([1.0, -1.0], (len(table), 1))
        self.directions = (normals + lean * normals[:, ::-1] * (-1, 1)) / np.hypot(1, lean)
        dx, dy = self.directions[:, None, 0], self.directions[:, None, 1]
        arms = points[:, None] - self.centres[bodies]
        turning = (arms[..., 0] * dy - arms[..., 1] * dx) / self.gyration[bodies]
        share = np.where(bodies == FIXED, 0.0, (1, -1) / self.heft[bodies])
        self.values = np.stack((dx * share, dy * share, turning * share), axis=2).reshape(-1, 6)
        first_rows = 3 * np.where(bodies == FIXED, len(pieces), bodies)
        self.rows = (first_rows[..., None] + np.arange(3)).reshape(-1, 6)

    def weight(self, tilt_rad: float) -> Points:
        """Gravity on a table tilted with its right end down."""
        return np.outer(self.heft, (math.sin(tilt_rad), -math.cos(tilt_rad), 0)).ravel()

    @cached_property
    def holds(self) -> bool:
        return bool(self.contacts) and self._most_tangent(0.0, 0.0) is not None

    @cached_property
    def tilt_limits(self) -> TiltLimits | None:
        """Maximising the tilt's tangent gives each limit in one solve."""
        if not self.holds:
            return None
        tangents = (
            self._most_tangent(*bounds) or 0.0 for bounds in ((-_STEEPEST, 0), (0, _STEEPEST))
        )
        angles = (
            90.0 if abs(t) >= _STEEPEST else math.degrees(math.atan(abs(t))) for t in tangents
        )
        return TiltLimits(*angles)

    def _most_tangent(self, least: float, most: float) -> float | None:
        solver, tangent = self._solver, len(self.rows)
        solver.changeColBounds(tangent, least, most)
        solver.changeColCost(tangent, -float(np.sign(least + most)))
        solver.run()
        if solver.getModelStatus() not in _DECIDED:  # the simplex method lost its way
            solver.clearSolver()
            solver.setOptionValue("solver", "ipm")
            solver.run()
        if solver.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None
        return -float(solver.getObjectiveValue())

    @cached_property
    def _solver(self) -> highspy.Highs:
        """Each equation is divided by its piece's weight, so a light one is held as exactly."""
        real = self.rows < self.size
        rows = self.rows[real]
        count, sideways = len(self.rows) + 1, np.arange(0, self.size, 3)
        program = highspy.HighsLp()
        program.num_col_, program.num_row_ = count, self.size
        program.col_cost_ = program.col_lower_ = np.zeros(count)
        program.col_upper_ = np.full(count, highspy.kHighsInf)
        program.row_lower_ = program.row_upper_ = np.tile([0.0, 1.0, 0.0], len(self.pieces))
        matrix = program.a_matrix_
        matrix.start_ = np.cumsum([0, *real.sum(axis=1), len(sideways)]).tolist()
        matrix.index_ = [*rows.tolist(), *sideways.tolist()]
        matrix.value_ = [
            *(self.values[real] / self.heft[rows // 3]).tolist(),
            *[1.0] * len(sideways),
        ]
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in _OPTIONS.items():
            solver.setOptionValue(option, value)
        solver.passModel(program)
        return solver


_DECIDED = (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible)
_OPTIONS: dict[str, bool | int | str] = {
    "output_flag": False,
    "threads": 1,
    "presolve": "off",
    "simplex_strategy": 4,  # primal: the quickest on these programs
}
