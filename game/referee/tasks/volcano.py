"""The fireball falls through pegs, on to the crystal or out at the back."""

import math
from functools import cache

from cloudcastle.game.referee.tasks.flight import disc, fly, wall
from cloudcastle.game.referee.tasks.skill import Attempt, Ease
from cloudcastle.game.referee.tasks.timed import Timed, filmed
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Piece, Point, Pose

RADIUS, PEG_RADIUS = 17.0, 8.0
PEGS: tuple[Point, ...] = tuple(
    (78.0 * (place - (count - 1) / 2), -85.0 + 66 * row)
    for row, count in enumerate((2, 3, 4))
    for place in range(count)
)

# The right half; the left is its mirror image.
SLOPE: tuple[Point, Point] = ((105, -135), (262, 120))
CHUTE: tuple[Point, Point] = ((92, 128), (330, 228))
CRYSTAL_Y = 150.0

_BOUNCE = 0.45
_SWEEP, _HEIGHT = 82.0, -180.0


@cache
def _mountain() -> tuple[Piece, ...]:
    walls = (
        wall((side * x1, y1), (side * x2, y2))
        for side in (-1, 1)
        for (x1, y1), (x2, y2) in (SLOPE, CHUTE)
    )
    return (*walls, *(disc(peg, PEG_RADIUS) for peg in PEGS))


def _on_crystal(pose: Pose) -> bool:
    return abs(pose.x) < CHUTE[0][0] and pose.y > CRYSTAL_Y


class VolcanoDrop(Timed):
    """The middle is the best place to let go, but the pegs have the last word on any setting."""

    task = Task.VOLCANO
    period_ms = 4000
    best_ms = 1000

    def __init__(self, ease: Ease) -> None:
        super().__init__(min(ease, Ease.USUAL))

    def lateness_ms(self, ms: float) -> float:
        """It crosses the middle on the way back too."""
        return ms % (self.period_ms // 2) - self.best_ms

    def pose(self, ms: float) -> Pose:
        return Pose(-_SWEEP * math.cos(math.tau * ms / self.period_ms), _HEIGHT)

    def _attempt(self, ms: int) -> Attempt:
        start = self.pose(ms)
        path, knocks = fly(
            disc((start.x, start.y), RADIUS),
            (0, 0),
            _mountain(),
            gravity=600,
            bounce=_BOUNCE,
            until=lambda pose: _on_crystal(pose) or abs(pose.x) > CHUTE[1][0],
        )
        return Attempt(_on_crystal(path[-1]), filmed(path, ms), knocks)
