"""The Coin's task: time a flip."""

import math

from cloudcastle.game.referee.tasks.skill import FILM_HZ, Attempt
from cloudcastle.game.referee.tasks.timed import Timed, filmed
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.model import Pose


class CoinFlip(Timed):
    """A spring winds down and up. Only from near the bottom does it turn the coin right over.

    The coin starts blank side up. A pose's angle is how far it has turned end over end.
    """

    task = Task.COIN
    period_ms = 2600
    best_ms = 1600

    REST_Y, STROKE = 20.0, 96.0
    _GRAVITY = 900.0
    _LEAST_RISE, _RISE_A_SQUEEZE = 145.0, 65.0
    _HALF_TURNS_TO_WIN = 2.5  # any more, and it falls on to its third: the unicorn

    def squeeze(self, ms: float) -> float:
        return (1 + math.cos(math.tau * self.lateness_ms(ms) / self.period_ms)) / 2

    def pose(self, ms: float) -> Pose:
        return Pose(0, self.REST_Y + self.STROKE * self.squeeze(ms))

    def _flight(self, ms: float) -> tuple[float, float]:
        """The speed at which it leaves, and the seconds until it is back on the slack spring."""
        rise = self._LEAST_RISE + self._RISE_A_SQUEEZE * self.squeeze(ms)
        speed = math.sqrt(2 * self._GRAVITY * (rise + self.pose(ms).y - self.REST_Y))
        return speed, (speed + math.sqrt(2 * self._GRAVITY * rise)) / self._GRAVITY

    def _attempt(self, ms: int) -> Attempt:
        speed, flight_s = self._flight(ms)
        spin = math.pi * self._HALF_TURNS_TO_WIN / self._flight(self.best_ms + self.slack_ms)[1]
        start = self.pose(ms)
        times = (step / FILM_HZ for step in range(int(flight_s * FILM_HZ) + 1))
        path = [start.moved(0, (self._GRAVITY * t / 2 - speed) * t, spin * t) for t in times]
        half_turns = round(spin * flight_s / math.pi)
        flat = Pose(0, self.REST_Y, half_turns * math.pi)
        toppling = [path[-1].towards(flat, step / 15) for step in range(1, 16)]
        return Attempt(half_turns % 2 == 1, filmed((*path, *toppling), ms), (flight_s,))
