"""What a task adds to its card. Places are measured from the card's middle."""

import math
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pygame import Vector2

from cloudcastle.game.referee.tasks.skill import Frame, Skill
from cloudcastle.game.referee.tasks.timed import Timed
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.widgets import particles
from cloudcastle.physics.model import Pose

BUTTON = 92

_RUN_UP_MS = 700  # a child who waits for the glow is too late, so a ring closes in before it

SkillT = TypeVar("SkillT", bound=Skill)
TimedT = TypeVar("TimedT", bound=Timed)


@dataclass
class Moment:
    frame: Frame
    sprung: float = 0.0  # how far the press has acted, from 0 to 1
    ending: float = 0.0  # likewise
    won: bool = False


def place(pose: Pose) -> Vector2:
    return Vector2(pose.x, pose.y)


def draw_button(canvas: Canvas, centre: Vector2, lit: bool) -> None:
    if lit:
        canvas.picture(svg.halo(palette.GLOW), centre, 1.5 * BUTTON)
    canvas.picture("tasks/press-now" if lit else "tasks/press", centre, BUTTON)


class View(Generic[SkillT]):
    backdrop: ClassVar[str] = "tasks/cave"
    treasure: ClassVar[str]
    size: ClassVar[float]
    axis: ClassVar[tuple[int, int]] = (1, 0)  # along which the hand moves
    button: ClassVar[tuple[float, float]] = (-305, 190)
    press_sound: ClassVar[str] = "whoosh"
    is_prize: ClassVar[bool] = True  # the treasure rises to the middle when it is won

    def __init__(self, skill: SkillT) -> None:
        self.skill = skill

    def gesture(self, centre: Vector2, now: Moment) -> Gesture:
        return Gesture(centre + self.button)

    def draw_behind(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pass

    def draw_cue(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        """What shows a person how to begin."""

    def draw_treasure(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pose = now.frame.pose
        degrees = -round(math.degrees(pose.angle) / 3) * 3
        canvas.picture(self.treasure, centre + place(pose), self.size, degrees=degrees)

    def draw_in_front(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        pass


class TimedView(View[TimedT]):
    ring: ClassVar[int] = 120

    def gesture(self, centre: Vector2, now: Moment) -> Gesture:
        return Gesture(centre + self.button, late_s=self.skill.lateness_ms(now.frame.ms) / 1000)

    def draw_cue(self, canvas: Canvas, centre: Vector2, now: Moment) -> None:
        skill, ms, size = self.skill, now.frame.ms, self.ring
        spot, lit = centre + place(skill.pose(skill.best_ms)), skill.glows(round(ms))
        wait_ms = -skill.lateness_ms(ms) - skill.slack_ms
        far = round(wait_ms / _RUN_UP_MS * 24) / 24 if 0 < wait_ms < _RUN_UP_MS else float(not lit)
        ring = svg.ring(size, size, palette.GOLD)
        canvas.picture(svg.halo(palette.GLOW), spot, 1.4 * size, alpha=lit)
        canvas.picture(ring, spot, size)
        canvas.picture(ring, spot, size, scale=1 + 0.3 * far, alpha=1 - far)
        if lit:
            particles.sparkles(canvas, spot, 0.6 * size, 0.6)
        draw_button(canvas, centre + self.button, lit)
