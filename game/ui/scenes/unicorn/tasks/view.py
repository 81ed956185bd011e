"""What a task adds to its card. Places are measured from the card's middle."""

import math
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pygame import Vector2

from cloudcastle.game.referee.tasks.skill import Skill
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.physics.model import Pose

SkillT = TypeVar("SkillT", bound=Skill)


@dataclass
class Moment:
    ms: float  # of the repeating motion
    pose: Pose  # of the treasure
    sprung: float = 0.0  # how far the press has acted, from 0 to 1
    ending: float = 0.0  # likewise
    won: bool = False


def place(pose: Pose) -> Vector2:
    return Vector2(pose.x, pose.y)


class View(Generic[SkillT]):
    backdrop: ClassVar[str] = "tasks/cave"
    treasure: ClassVar[str]
    size: ClassVar[float]
    button: ClassVar[tuple[float, float]] = (-305, 190)
    ring: ClassVar[int] = 120
    press_sound: ClassVar[str] = "whoosh"
    is_prize: ClassVar[bool] = True  # the treasure rises to the middle when it is won

    def __init__(self, skill: SkillT) -> None:
        self.skill = skill
        self.spot = place(skill.pose(skill.best_ms))  # where the treasure is at the best moment

    def beat(self, ms: float) -> int | None:
        """Which of the three hop sounds was due last, in a task that has a rhythm."""
        return None

    def escape_ms(self, pressed_ms: float) -> float:
        """The point of its motion to which the treasure darts when a trap misses it."""
        return pressed_ms + math.copysign(500, self.skill.lateness_ms(pressed_ms))

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pass

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        degrees = -round(math.degrees(now.pose.angle) / 3) * 3
        canvas.picture(self.treasure, centre + place(now.pose), self.size, degrees=degrees)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pass
