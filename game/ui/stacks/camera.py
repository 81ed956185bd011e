"""Turns places in the physical world into places on the screen."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from cloudcastle.game.ui.widgets.animation import arc, ease
from cloudcastle.physics.model import Pose


class Sighting(NamedTuple):
    """A piece as the screen shows it."""

    centre: Vector2
    units_a_mm: float
    angle: float = 0.0
    flip: bool = False

    def flown(self, goal: "Sighting", share: float) -> "Sighting":
        eased = ease(share)
        return Sighting(
            arc(self.centre, goal.centre, share, self.centre.distance_to(goal.centre) / 4),
            self.units_a_mm + (goal.units_a_mm - self.units_a_mm) * eased,
            self.angle + math.remainder(goal.angle - self.angle, math.tau) * eased,
            self.flip if share < 0.5 else goal.flip,
        )


@dataclass(frozen=True)
class Camera:
    origin: Vector2  # where the world's origin is on screen
    units_a_mm: float
    tilt: float = 0.0  # the world is shown turned this far anticlockwise about its origin

    def to_screen(self, point: Point) -> Vector2:
        return self.origin + Vector2(point[0], -point[1]).rotate_rad(-self.tilt) * self.units_a_mm

    def to_world(self, at: Point) -> tuple[float, float]:
        x, y = (Vector2(at) - self.origin).rotate_rad(self.tilt) / self.units_a_mm
        return x, -y

    def sight(self, pose: Pose) -> Sighting:
        centre = self.to_screen((pose.x, pose.y))
        return Sighting(centre, self.units_a_mm, pose.angle + self.tilt, pose.flip)
