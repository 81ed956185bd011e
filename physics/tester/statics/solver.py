"""A linear program on HiGHS that is solved again and again as its bounds change."""

import highspy
import numpy as np
from numpy.typing import NDArray

from cloudcastle.physics.model import Points

_Options = dict[str, bool | int | str]

_USUAL: _Options = {
    "output_flag": False,
    "threads": 1,
    "presolve": "off",
    "simplex_strategy": 4,  # primal: the quickest on these programs
}
_LARGE: _Options = {"presolve": "on", "simplex_strategy": 1}  # dual: ten times as quick for 990
_LARGE_ROWS = 300
_IF_UNDECIDED: tuple[_Options, ...] = (
    {"threads": 0},  # HiGHS refuses to run if the caller has started it with another number
    {"solver": "ipm"},
    {"solver": "simplex", "simplex_strategy": 1, "presolve": "on"},
)


class SolverError(RuntimeError):
    """The solver found neither a solution nor that there is none."""


class Program:
    """Columns that sum to `target`: sparse ones that are 0 or more, and then some dense ones."""

    def __init__(
        self, rows: NDArray[np.int_], values: Points, dense: list[Points], target: Points
    ) -> None:
        real, used = rows < len(target), [np.flatnonzero(column) for column in dense]
        self.count = count = len(rows) + len(dense)
        program = highspy.HighsLp()
        program.num_col_, program.num_row_ = count, len(target)
        program.col_cost_ = program.col_lower_ = np.zeros(count)
        program.col_upper_ = np.full(count, highspy.kHighsInf)
        program.row_lower_ = program.row_upper_ = target
        entries = [column[where] for column, where in zip(dense, used, strict=True)]
        matrix = program.a_matrix_
        matrix.start_ = np.cumsum([0, *real.sum(axis=1).tolist(), *map(len, used)]).tolist()
        matrix.index_ = np.concatenate((rows[real], *used)).tolist()
        matrix.value_ = np.concatenate((values[real], *entries)).tolist()
        self.highs = highspy.Highs()  # type: ignore[no-untyped-call]
        self._is_large = len(target) > _LARGE_ROWS
        self._set(_USUAL | _LARGE if self._is_large else _USUAL)
        self.highs.passModel(program)

    def set_column(self, index: int, least: float, most: float, cost: float) -> None:
        self.highs.changeColBounds(index, least, most)
        self.highs.changeColCost(index, cost)

    def solve(self, from_afar: bool = False) -> bool:
        """Whether there is a solution. Raises `SolverError` where it cannot tell.

        `from_afar` says that the last solution is no guide, which suits the interior-point method.
        """
        if self._is_large:
            self._set({"solver": "ipm" if from_afar else "simplex"})
        for options in ({}, *_IF_UNDECIDED):
            if options:
                self.highs.clearSolver()
                self._set(options)
            self.highs.run()
            status = self.highs.getModelStatus()
            if status == highspy.HighsModelStatus.kOptimal:
                return True
            if status == highspy.HighsModelStatus.kInfeasible:
                return False
        raise SolverError(f"HiGHS could not decide the statics: {status.name}")

    def _set(self, options: _Options) -> None:
        for option, value in options.items():
            self.highs.setOptionValue(option, value)
