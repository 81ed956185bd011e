"""How a held piece follows its aim without pushing anything."""

import math

from cloudcastle.game.ui.widgets.animation import approach, ease, hump
from cloudcastle.physics.engine.hand import Obstacles, swayed
from cloudcastle.physics.model import Outline, Pose

TURN_STEP_RAD = math.radians(15)

_FOLLOW_RATE = 22.0
_STILL_MM = 0.3
_SNAGGED_MM = 12.0  # stopped this far from where it could be, the piece is lifted over
_LIFT_S = 0.3


class Grip:
    def __init__(self, obstacles: Obstacles, outline: Outline, pose: Pose, wobbly: bool) -> None:
        self.obstacles = obstacles
        self.outline = outline
        self.pose = obstacles.lifted_clear(outline, pose)
        self.aim = self.pose
        self.arrived = True
        self._wobbly = wobbly
        self._time_s = 0.0
        self._lifted_from, self._lift = self.pose, 1.0
        self._lifted_for: Pose | None = None

    @property
    def shown(self) -> Pose:
        """While it is lifted over something, it passes in front of the stack."""
        if self._lift >= 1:
            return self.pose
        start, height = self._lifted_from, self.outline.size * hump(self._lift) / 2
        return (
            start.towards(self.pose, ease(self._lift))
            .moved(dy=height)
            ._replace(flip=self.pose.flip)
        )

    def aim_at(self, x: float, y: float) -> None:
        self.aim = self.aim._replace(x=x, y=y)
        self.arrived = self.arrived and self.distance(self.aim) < 1

    def turn(self, steps: int) -> None:
        notch = round(self.aim.angle / TURN_STEP_RAD) + steps
        self.aim = self.aim._replace(angle=notch * TURN_STEP_RAD)

    def flip(self) -> None:
        self.aim = self.aim._replace(angle=-self.aim.angle, flip=not self.aim.flip)
        self.pose = self.obstacles.lifted_clear(
            self.outline, self.pose._replace(angle=-self.pose.angle, flip=self.aim.flip)
        )

    def update(self, dt: float, obstacles: Obstacles) -> None:
        if obstacles is not self.obstacles:  # the stack has shifted
            self.obstacles, self.pose = obstacles, obstacles.lifted_clear(self.outline, self.pose)
        self._time_s += dt
        self._lift += dt / _LIFT_S
        if self._lift < 1:
            return
        aim, before = swayed(self.aim, self._time_s) if self._wobbly else self.aim, self.pose
        goal = aim._replace(
            x=approach(before.x, aim.x, dt, _FOLLOW_RATE, _STILL_MM),
            y=approach(before.y, aim.y, dt, _FOLLOW_RATE, _STILL_MM),
            angle=approach(before.angle, aim.angle, dt, _FOLLOW_RATE, 0.003),
        )
        self.pose = obstacles.slid(self.outline, before, goal)
        stopped = math.dist(goal[:2], before[:2]) - self.distance(goal) < _STILL_MM
        if dt and not self.arrived and (stopped or self.distance(aim) < 3 * self._wobbly):
            self.arrived = not self._lift_over()

    def put_at(self, pose: Pose) -> None:
        """Exactly there, whatever it had snagged on and however it swayed."""
        self.pose = self.obstacles.lifted_clear(self.outline, pose)

    def distance(self, pose: Pose) -> float:
        return math.dist(pose[:2], self.pose[:2])

    def _lift_over(self) -> bool:
        """To the aim, or to the first free place above it. Once for each aim."""
        tried = self._lifted_for and math.dist(self._lifted_for[:2], self.aim[:2]) < _SNAGGED_MM
        if tried or self.distance(self.aim) < _SNAGGED_MM:
            return False
        self._lifted_for = self.aim
        free = self.obstacles.lifted_clear(self.outline, self.aim)
        if self.distance(free) < _SNAGGED_MM:
            return False
        self._lifted_from, self._lift, self.pose = self.pose, 0.0, free
        return True
