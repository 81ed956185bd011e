"""The Wings' task: steer."""

import math
from collections.abc import Iterator, Sequence

from cloudcastle.game.referee.tasks.skill import FILM_HZ, Ease, Frame
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Pose

WINGS_X = -190.0
SPEED = 280.0  # at which the sky goes by
STAR_MS = tuple(range(1600, 7000, 450))  # when each star comes level with the wings

_WAVE, _WAVE_MS = 150.0, 2700
_FOLLOW_S = 0.08  # the wings trail the hand by this
_BY_EASE = (  # how near a star must pass, and how many of the twelve are needed
    (18, 11),
    (31, 10),
    (74, 6),
    (110, 4),
    (170, 3),
)


def trail_y(ms: float) -> float:
    return _WAVE * math.sin(math.tau * (ms - STAR_MS[0]) / _WAVE_MS)


class WingFlight(Steered):
    """A wavy trail of stars goes by. The hand flies the wings up and down to catch them."""

    task = Task.WINGS
    reach = 170
    seconds = 7.0

    def __init__(self, ease: Ease) -> None:
        super().__init__(ease)
        self.catch, self.needed = _BY_EASE[ease]

    def waiting(self, ms: float, hand: float) -> Frame:
        return Frame(0, Pose(WINGS_X, hand))

    def wins(self, last: Frame) -> bool:
        return len(last.caught) >= self.needed

    def best_hand(self, film: Sequence[Frame], late_ms: int) -> float:
        return trail_y(film[-1].ms + 1000 * _FOLLOW_S + 25 - late_ms)

    def _run(self, hands: Iterator[tuple[float, int]]) -> Iterator[Frame]:
        y: float | None = None
        caught: frozenset[int] = frozenset()
        for ms, hand in hands:
            climb = 0.0 if y is None else (hand - y) / (_FOLLOW_S * FILM_HZ + 1)
            y = hand if y is None else y + climb
            caught |= {
                star
                for star, star_ms in enumerate(STAR_MS)
                if math.hypot((star_ms - ms) * SPEED / 1000, trail_y(star_ms) - y) < self.catch
            }
            yield Frame(ms, Pose(WINGS_X, y, max(-0.4, min(0.4, climb / 16))), hand, caught)
