"""Whether contact forces exist that hold a stack: a linear program over friction cones.

After Blum, Griffith and Neumann (1970). In the plane a cone has two edges, so it is exact.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cloudcastle.physics.model import Piece, Points
from cloudcastle.physics.tester.results import TiltLimits
from cloudcastle.physics.tester.statics.contacts import FIXED, Contact
from cloudcastle.physics.tester.statics.solver import Program, SolverError
from cloudcastle.physics.tester.tolerances import MOST_LOAD_FACTOR

_LEAST_INERTIA = 1e-4  # of the heaviest piece's; with less, `mechanism` would run out of digits
_STEEPEST = 1e6  # the tangent of a tilt that counts as 90 degrees


class Limit(NamedTuple):
    """A tilt past which a stack gives way."""

    side: int  # -1 with the left end down, 1 with the right, 0 for one that gives way as it is
    degrees: float
    collapse: tuple[Points, Points] | None = None  # each contact's force, and the motion


class Equations:
    """The three equations of each piece, in the pushes along the cones' edges.

    Each piece's motion is counted in units that give it a mass and a moment of inertia of 1.
    `rows` and `values` are the columns of the sparse matrix; the ground has three spare rows.
    """

    def __init__(self, pieces: Sequence[Piece], contacts: Sequence[Contact]) -> None:
        self.pieces, self.contacts = pieces, contacts
        self.size = 3 * len(pieces)
        masses = [piece.mass_g for piece in pieces]
        self.mean_mass_g = fmean(masses)
        self.weights = np.array(masses) / self.mean_mass_g
        self.heft = np.sqrt(np.maximum(self.weights, _LEAST_INERTIA * self.weights.max()))
        self.gyration = np.sqrt([piece.outline.gyration_mm2 for piece in pieces])
        self.centres = np.array([piece.pose[:2] for piece in pieces], dtype=float)
        self._table = np.array(
            [(c.on, c.by, *c.point, *c.normal, c.friction) for c in contacts], dtype=float
        ).reshape(-1, 7)
        self.normals, self.frictions = self._table[:, 4:6], self._table[:, 6]
        self.tangents = self.normals[:, ::-1] * (-1, 1)
        lean = self.frictions[:, None]
        edges = [(self.normals + way * lean * self.tangents) / np.hypot(1, lean) for way in (1, -1)]
        self.directions = np.stack(edges, axis=1).reshape(-1, 2)
        self.rows, self.values = self.columns(edges)
        self.loads = self._loads(1)
        self.level = np.outer(self.weights / self.heft, (0, -1, 0)).ravel() + self.loads
        self.sideways = np.outer(self.weights / self.heft, (1, 0, 0)).ravel() + self._loads(1j)

    def columns(self, directions: Sequence[Points]) -> tuple[NDArray[np.int_], Points]:
        """For each contact in turn, what a push in each of the directions does."""
        table = self._table.repeat(len(directions), axis=0)
        bodies, points = table[:, :2].astype(int), table[:, 2:4]
        ways = np.stack(directions, axis=1).reshape(-1, 2)
        dx, dy = ways[:, None, 0], ways[:, None, 1]
        arms = points[:, None] - self.centres[bodies]
        turning = (arms[..., 0] * dy - arms[..., 1] * dx) / self.gyration[bodies]
        share = np.where(bodies == FIXED, 0.0, (1, -1) / self.heft[bodies])
        values = np.stack((dx * share, dy * share, turning * share), axis=2).reshape(-1, 6)
        first_rows = 3 * np.where(bodies == FIXED, len(self.pieces), bodies)
        return (first_rows[..., None] + np.arange(3)).reshape(-1, 6), values

    def weight(self, tilt_rad: float) -> Points:
        """Gravity and the loads, on a table tilted with its right end down."""
        return self.level * math.cos(tilt_rad) + self.sideways * math.sin(tilt_rad)

    def program(
        self, rows: NDArray[np.int_], values: Points, dense: list[Points], target: Points
    ) -> Program:
        """Each equation is divided by its piece's weight, so a light one is held as exactly."""
        heft = np.append(self.weights / self.heft, 1).repeat(3)
        scaled = [column / heft[:-3] for column in dense]
        return Program(rows, values / heft[rows], scaled, target / heft[:-3])

    @cached_property
    def holds(self) -> bool:
        return bool(self.contacts) and self._most_tangent(0.0, 0.0) is not None

    @cached_property
    def tilt_limits(self) -> TiltLimits | None:
        """Maximising the tilt's tangent gives each limit in one solve."""
        if not self.holds:
            return None
        angles = []
        for bounds in ((-_STEEPEST, 0), (0, _STEEPEST)):
            if (tangent := self._most_tangent(*bounds)) is None:
                raise SolverError("HiGHS lost the equilibrium that it had found")
            angles.append(90.0 if tangent >= _STEEPEST else math.degrees(math.atan(tangent)))
        return TiltLimits(*angles)

    def bears(self, tilt_deg: float) -> bool:
        """Whether it holds at that tilt, both ways. It is quicker than finding the limits."""
        tangent = math.tan(math.radians(tilt_deg))
        return self.holds and all(
            self._most_tangent(it, it) is not None for it in (-tangent, tangent)
        )

    def load_factor(self) -> float | None:
        """The most by which the loads can be multiplied; None if no factor holds it."""
        program = self.program(self.rows, self.values, [self.loads], self.loads - self.level)
        program.set_column(len(self.rows), 0, MOST_LOAD_FACTOR, -1)
        return abs(float(program.highs.getObjectiveValue())) if program.solve(True) else None

    def _loads(self, turn: complex) -> Points:
        pull = np.zeros((len(self.pieces), 3))
        for index, piece in enumerate(self.pieces):
            for load in piece.loads:
                force = load.grams * turn / self.mean_mass_g / self.heft[index]
                x, y = load.point(piece.pose) - self.centres[index]
                moment = (x * force.imag - y * force.real) / self.gyration[index]
                pull[index] += force.real, force.imag, moment
        return pull.ravel()

    def _most_tangent(self, least: float, most: float) -> float | None:
        program = self._program
        program.set_column(len(self.rows), least, most, -float(np.sign(least + most)))
        solved = program.solve(from_afar=least < most)
        return abs(float(program.highs.getObjectiveValue())) if solved else None

    @cached_property
    def _program(self) -> Program:
        return self.program(self.rows, self.values, [self.sideways], -self.level)
