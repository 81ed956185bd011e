"""How a held piece follows its aim without passing through anything."""

import math

from cloudcastle.game.ui.widgets.animation import approach
from cloudcastle.physics.engine.hand import Obstacles, swayed
from cloudcastle.physics.model import Outline, Pose

TURN_STEP_RAD = math.radians(15)

_FOLLOW_RATE = 22.0
_STILL_MM = 0.3
_BLOCKED_MM = 12.0  # stopped this far to one side of the aim, the hand lifts the piece over
_OVER_MM = 4.0


class Grip:
    def __init__(self, obstacles: Obstacles, outline: Outline, pose: Pose, wobbly: bool) -> None:
        self.obstacles = obstacles
        self.outline = outline
        self.pose = obstacles.lifted_clear(outline, pose)
        self.aim = self.pose
        self.arrived = True
        self._wobbly = wobbly
        self._time_s = 0.0
        self._way_over: list[Pose] = []
        self._lifted_for: Pose | None = None

    def aim_at(self, x: float, y: float) -> None:
        self.aim = self.aim._replace(x=x, y=y)
        self.arrived = self.arrived and self._distance(self.aim) < _BLOCKED_MM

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
        aim = swayed(self.aim, self._time_s) if self._wobbly else self.aim
        before = self.pose
        if self._way_over:
            goal = self._way_over[0]
        else:
            goal = aim._replace(
                x=approach(before.x, aim.x, dt, _FOLLOW_RATE, _STILL_MM),
                y=approach(before.y, aim.y, dt, _FOLLOW_RATE, _STILL_MM),
            )
        angle = approach(before.angle, aim.angle, dt, _FOLLOW_RATE, 0.003)
        self.pose = self.obstacles.slid(
            self.outline, before, goal._replace(angle=angle, flip=aim.flip)
        )
        nearer = math.hypot(goal.x - before.x, goal.y - before.y) - self._distance(goal)
        stopped = nearer < _STILL_MM
        if self._way_over:
            if stopped or self._distance(goal) < _STILL_MM:
                del self._way_over[0]
        elif stopped and not self.arrived and self._is_walled_off():
            self._plan_way_over()
        else:
            self.arrived = self.arrived or stopped or (self._wobbly and self._distance(aim) < 3)

    def _distance(self, pose: Pose) -> float:
        return math.hypot(pose.x - self.pose.x, pose.y - self.pose.y)

    def _is_walled_off(self) -> bool:
        tried = self._lifted_for and abs(self._lifted_for.x - self.aim.x) < _BLOCKED_MM
        return not tried and abs(self.aim.x - self.pose.x) > _BLOCKED_MM

    def _plan_way_over(self) -> None:
        x, y = self.outline.at(self.pose._replace(x=0, y=0)).T
        left, right = sorted((self.pose.x, self.aim.x))
        top = self.obstacles.top_between(left + x.min(), right + x.max())
        height = (top if math.isfinite(top) else self.obstacles.top) - float(y.min())
        self._way_over = [pose._replace(y=height + _OVER_MM) for pose in (self.pose, self.aim)]
        self._lifted_for = self.aim
