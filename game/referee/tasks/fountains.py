"""The four fountains' tasks."""

import math
from functools import cached_property

from cloudcastle.game.referee.tasks.flight import disc, fly, wall
from cloudcastle.game.referee.tasks.skill import PATH_HZ, Attempt, Skill
from cloudcastle.physics.model import Pose


class CoinFlip(Skill):
    """A spring winds down and up. Only from near the bottom does it turn the coin right over.

    The coin starts blank side up. A pose's angle is how far it has turned end over end.
    """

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
        times = (step / PATH_HZ for step in range(int(flight_s * PATH_HZ) + 1))
        path = [start.moved(0, (self._GRAVITY * t / 2 - speed) * t, spin * t) for t in times]
        half_turns = round(spin * flight_s / math.pi)
        flat = Pose(0, self.REST_Y, half_turns * math.pi)
        toppling = [path[-1].towards(flat, step / 15) for step in range(1, 16)]
        return Attempt(half_turns % 2 == 1, (*path, *toppling), (flight_s,))


class WingChase(Skill):
    """The wings fly a figure of eight, and once a round pass the mouth of the net."""

    period_ms = 3600
    best_ms = 2100

    def pose(self, ms: float) -> Pose:
        along = math.tau * self.lateness_ms(ms) / self.period_ms + math.pi / 4
        return Pose(270 * math.sin(along), -50 + 110 * math.sin(2 * along), 0.3 * math.cos(along))


class GemToss(Skill):
    """The gem swings on a ribbon. Let go on the upswing, it flies as far as the casket."""

    period_ms = 2200
    best_ms = 770

    PIVOT, RIBBON = (-130.0, -215.0), 215.0
    RIM_Y, GROUND_Y, FAR_SIDE = 130.0, 215.0, 300.0
    RADIUS = 26.0
    _CAVE_WALLS = (-375.0, 375.0)
    _SWING = 1.0  # radians to either side
    _NEAR_SIDE, _HARD_NEAR_SIDE = 170.0, 213.0

    @cached_property
    def near_side(self) -> float:
        return self._HARD_NEAR_SIDE if self.hard else self._NEAR_SIDE

    def pose(self, ms: float) -> Pose:
        angle = -self._SWING * math.cos(math.tau * ms / self.period_ms)
        hanging = self.RIBBON * math.sin(angle), self.RIBBON * math.cos(angle)
        return Pose(*self.PIVOT).moved(*hanging, -angle)

    def _attempt(self, ms: int) -> Attempt:
        before, start, after = (self.pose(ms + shift) for shift in (-0.5, 0, 0.5))
        sides = (self.near_side, self.FAR_SIDE)
        casket = [wall((x, self.RIM_Y), (x, self.GROUND_Y + 50)) for x in sides]
        cave = [wall((x, self.PIVOT[1]), (x, self.GROUND_Y)) for x in self._CAVE_WALLS]
        path, knocks = fly(
            disc((start.x, start.y), self.RADIUS).at(start),
            (1000 * (after.x - before.x), 1000 * (after.y - before.y)),
            casket + cave,
            gravity=self.RIBBON * (1000 * math.tau / self.period_ms) ** 2,  # as the swing implies
            bounce=0.25,
            until=lambda pose: pose.y > self.GROUND_Y - self.RADIUS,
        )
        return Attempt(self.near_side < path[-1].x < self.FAR_SIDE, path, knocks)


class FireballHop(Skill):
    """The fireball hops round a ring of stones to a steady beat. One is under the lantern."""

    BEAT_MS = 700
    STONES = ((-270.0, 50.0), (-135.0, -70.0), (135.0, -70.0), (270.0, 50.0), (0.0, 150.0))
    _HOP = 110.0

    period_ms = BEAT_MS * len(STONES)
    best_ms = BEAT_MS * (len(STONES) - 1)

    def pose(self, ms: float) -> Pose:
        """It sits on each stone for as long as a press may be early or late."""
        beat, since_landing = divmod(ms + self.slack_ms, self.BEAT_MS)
        here, there = (self.STONES[(int(beat) + hop) % len(self.STONES)] for hop in (0, 1))
        sitting = 2 * self.slack_ms
        share = max(0.0, since_landing - sitting) / (self.BEAT_MS - sitting)
        height = 4 * self._HOP * share * (1 - share)
        return Pose(*here).towards(Pose(*there), share).moved(dy=-height)
