"""The Fireball's task: balance."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cloudcastle.game.referee.tasks.flight import STEP_HZ, disc, wall
from cloudcastle.game.referee.tasks.skill import FILM_HZ, Ease, Frame
from cloudcastle.game.referee.tasks.steered import Steered
from cloudcastle.game.rules.unicorn.state import Task
from cloudcastle.physics.engine.world import World
from cloudcastle.physics.model import Point, Pose, Role, Solid

PIVOT = Pose(0, 70)
RADIUS, WATER_Y = 30.0, 205.0
GUSTS = ((1300, 1), (3100, -1), (4900, 1))  # when each begins, and which way it blows
GUST_MS = 1200

_ON_PLANK = -RADIUS - 5
_GRAVITY = 1100.0
_MOST_TILT = 0.36
_WAKING_MS = 1000  # the plank is slow at first, since she may have pressed anywhere to begin
_FOLLOW_S = 0.06
_DRAG = 1.5  # a second; without it hardly an adult keeps a ball on a plank
_BY_EASE = (  # half the plank's length, the height of its ends, and the wind
    (126, 0, 600),
    (138, 0, 600),
    (200, 11, 260),
    (210, 24, 180),
    (220, 60, 100),
)


class FireballBalance(Steered):
    """The wind blows the fireball along a see-saw. The hand presses one end or the other down."""

    task = Task.FIREBALL
    reach = 240
    seconds = 6.5

    def __init__(self, ease: Ease) -> None:
        super().__init__(ease)
        self.half, lip, self._wind = _BY_EASE[ease]
        ends = [(side * self.half, 0.0) for side in (-1, 1)]
        self.boards: list[tuple[Point, Point]] = [(ends[0], ends[1])]
        self.boards += [((x, y), (x, y - lip)) for x, y in ends if lip]

    def gust(self, ms: float) -> float:
        """From -1, blowing left, to 1."""
        blowing = ((ms - start, way) for start, way in GUSTS if 0 < ms - start < GUST_MS)
        return sum(way * math.sin(math.pi * since / GUST_MS) for since, way in blowing)

    def waiting(self, ms: float, hand: float) -> Frame:
        return Frame(0, PIVOT.moved(dy=_ON_PLANK))

    def wins(self, last: Frame) -> bool:
        return not self._has_fallen(last.pose) and abs(last.pose.x) < self.half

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
        tilt, speed, pose = 0.0, 0.0, ball.pose
        for ms, hand in hands:
            wanted = _MOST_TILT * hand / self.reach * min(1, ms / _WAKING_MS) ** 2
            if abs(pose.x) < self.half:  # or the plank would swing what has left it
                tilt += (wanted - tilt) / (_FOLLOW_S * FILM_HZ + 1)
            along = _GRAVITY * math.sin(tilt) + self._wind * self.gust(ms) - _DRAG * speed
            world.pull(along, _GRAVITY * math.cos(tilt))
            world.step(STEP_HZ // FILM_HZ)
            before, [pose] = pose, world.poses()
            speed = (pose.x - before.x) * FILM_HZ
            seen = complex(pose.x, pose.y) * cmath.rect(1, tilt)
            frame = Frame(ms, PIVOT.moved(seen.real, seen.imag, pose.angle), tilt)
            yield frame
            if self._has_fallen(frame.pose):
                return
