"""Tries out the gentle hand's placement while the player is still aiming."""

import math
from concurrent.futures import Future
from functools import partial

from cloudcastle.game.ui.jobs import Jobs
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.margin import held
from cloudcastle.physics.engine.settle import Drop, settle
from cloudcastle.physics.model import Piece

_SAME_MM = 0.5
_NEAR_MM = 8.0  # until the next answer comes, the last one serves this far from its place


def _holds(around: Obstacles, drop: Drop) -> bool:
    return held(around.standing, drop, settle(around.ground, around.standing, drop, filmed=False))


class Forecast:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._trial: tuple[Piece, Future[bool]] | None = None
        self._answer: tuple[Piece, bool] | None = None

    @property
    def busy(self) -> bool:
        return self._trial is not None

    def update(self, around: Obstacles, drop: Drop) -> None:
        if self._trial and self._trial[1].done():
            (piece, trial), self._trial = self._trial, None
            self._answer = piece, not trial.exception() and not trial.result()
        if not self._trial and self._off_mm(drop) > _SAME_MM:
            self._trial = drop.piece, self._jobs.compute(partial(_holds, around, drop))

    def topples(self, drop: Drop) -> bool:
        return bool(self._answer and self._answer[1] and self._off_mm(drop) < _NEAR_MM)

    def _off_mm(self, drop: Drop) -> float:
        if not self._answer or self._answer[0].pose.flip != drop.start.flip:
            return math.inf
        return drop.piece.outline.travel(self._answer[0].pose, drop.start)
