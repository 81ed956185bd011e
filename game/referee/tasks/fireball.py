"""The Fireball's task: balance."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cloudcastle.game.referee.tasks.flight import STEP_HZ, disc, wall
from cloudcastle.game.referee.tasks.skill import FILM_HZ, Ease, Frame
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Point, Pose, Role, Solid

PIVOT = Pose(0, 70)
RADIUS, WATER_Y = 30.0, 205.0
WARNING_MS = 450  # a cloud takes breath for this long before it blows

_ON_PLANK = -RADIUS - 5
_GRAVITY = 1100.0
_MOST_TILT = 0.36
_WAKING_MS = 1000  # the plank is slow at first, since she may have pressed anywhere to begin
_FOLLOW_S = 0.06
_CALM_MS = 1300  # before the first gust


class Weather(NamedTuple):
    half: float  # of the plank's length
    lip: float  # the height of its ends
    middle: float  # how far to either side of the pivot the fireball counts as balanced
    balanced_s: float  # for how much longer it must be balanced than not
    seconds: float  # that the try may take
    wind: float
    gust_ms: int
    drag: float  # a second; without it hardly an adult keeps a ball on a plank


_LULL_MS = 600
_BY_EASE = (
    Weather(126, 0, 126, 6.5, 6.5, 560, 1200, 1.5),
    Weather(138, 0, 138, 6.5, 6.5, 575, 1200, 1.5),
    Weather(210, 60, 100, 6.5, 11, 190, 2400, 2.8),
    Weather(210, 60, 120, 6.5, 14, 200, 2400, 3.2),
    Weather(210, 60, 135, 6.5, 17, 220, 2400, 3.6),
)


class FireballBalance(Steered):
    """The wind blows the fireball along a see-saw. The hand presses one end or the other down.

    Each gust blows downhill, so a still hand always loses. A gentle see-saw has ends that keep the
    fireball on, and there its time in the middle counts.
    """

    task = Task.FIREBALL
    reach = 240

    def __init__(self, ease: Ease) -> None:
        super().__init__(ease)
        self.weather = weather = _BY_EASE[ease]
        self.seconds = weather.seconds
        ends = [(side * weather.half, 0.0) for side in (-1, 1)]
        self.boards: list[tuple[Point, Point]] = [(ends[0], ends[1])]
        self.boards += [((x, y), (x, y - weather.lip)) for x, y in ends if weather.lip]

    def gust(self, ms: float) -> float:
        """Its strength, from 0 to 1."""
        gust_ms = self.weather.gust_ms
        since = max(0, ms - _CALM_MS) % (gust_ms + _LULL_MS)
        return math.sin(math.pi * since / gust_ms) if since < gust_ms else 0.0

    def waiting(self, ms: float, hand: float) -> Frame:
        return Frame(0, PIVOT.moved(dy=_ON_PLANK))

    def wins(self, last: Frame) -> bool:
        return last.done >= 1

    def best_hand(self, film: Sequence[Frame], late_ms: int) -> float:
        """She leans against where it is rolling to."""
        seen = max(0, len(film) - 1 - late_ms * FILM_HZ // 1000)
        x, before = film[seen].pose.x, film[max(0, seen - 1)].pose.x
        return -1.2 * (x + 0.6 * (x - before) * FILM_HZ)

    def _has_fallen(self, pose: Pose) -> bool:
        return pose.y > WATER_Y - RADIUS / 2 or abs(pose.x) > 340

    def _run(self, hands: Iterator[tuple[float, int]]) -> Iterator[Frame]:
        """The physics rides with the plank, whose tilt then only turns gravity."""
        boards = (replace(wall(*board), friction=0.3) for board in self.boards)
        world = World(tuple(Solid(board, Role.CASTLE) for board in boards), (), STEP_HZ)
        ball = replace(disc((0, _ON_PLANK), RADIUS, sides=48), friction=0.3)
        world.add(ball)
        weather, tilt, speed, pose, balanced = self.weather, 0.0, 0.0, ball.pose, 0
        way = 1
        for ms, hand in hands:
            wanted = _MOST_TILT * hand / self.reach * min(1, ms / _WAKING_MS) ** 2
            if abs(pose.x) < weather.half:  # or the plank would swing what has left it
                tilt += (wanted - tilt) / (_FOLLOW_S * FILM_HZ + 1)
            if not self.gust(ms) and not self.gust(ms + WARNING_MS):
                way = -1 if tilt < 0 else 1
            wind = way * weather.wind * self.gust(ms)
            along = _GRAVITY * math.sin(tilt) + wind - weather.drag * speed
            world.pull(along, _GRAVITY * math.cos(tilt))
            world.step(STEP_HZ // FILM_HZ)
            before, [pose] = pose, world.poses()
            speed = (pose.x - before.x) * FILM_HZ
            seen = complex(pose.x, pose.y) * cmath.rect(1, tilt)
            balanced = max(0, balanced + (1 if abs(pose.x) < weather.middle else -1))
            done = balanced / (weather.balanced_s * FILM_HZ)
            frame = Frame(
                ms, PIVOT.moved(seen.real, seen.imag, pose.angle), tilt, way=way, done=done
            )
            yield frame
            if self.wins(frame) or self._has_fallen(frame.pose):
                return
