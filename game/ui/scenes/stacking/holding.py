"""A person's hand: dragging and click-move-click both end in a release over the castle."""

import math

from pygame import Vector2

from cloudcastle.game.protocol import Hand
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM, Site
from cloudcastle.game.ui.kit.grip import Grip
from cloudcastle.game.ui.kit.intents import Command, Intent, Nudge, Point, Press, Release, Turn
from cloudcastle.game.ui.kit.motion import approach
from cloudcastle.game.ui.kit.sound import Sounds
from cloudcastle.game.ui.kit.wood import Camera, Sighting
from cloudcastle.game.ui.scenes.stacking.layout import Layout
from cloudcastle.physics.model import Pose

NUDGE_MM = 5.0
MAGNET_MM = 22.0  # a piece this near a hinted place is drawn onto it

_HOVER_MM = 12.0


class Holding:
    def __init__(
        self, site: Site, name: str, hand: Hand, seen: Sighting, camera: Camera, sounds: Sounds
    ) -> None:
        self.site, self.name, self.hand = site, name, hand
        start = Pose(*camera.to_world(seen.centre), seen.angle, seen.flip)
        self.grip = Grip(site, site.outline(name), start, wobbly=hand is Hand.WOBBLE)
        self.hinted: Pose | None = None
        self.ghost: Pose | None = None  # where the gentle hand would set it down
        self.letting_go = False
        self._moved = True
        self._sounds = sounds
        self._size = seen.units_a_mm / camera.units_a_mm  # it grows as it leaves the shelf
        self._over_site = False
        self._pressed_over_site = True  # the press that picked it up may end as a drag
        self._hover()

    @property
    def moving(self) -> bool:
        return self._moved or self._size != 1

    @property
    def is_on_hint(self) -> bool:
        return bool(self.hinted and math.dist(self.grip.pose[:2], self.hinted[:2]) < MAGNET_MM)

    @property
    def ready_to_drop(self) -> bool:
        return self.letting_go and self.grip.arrived

    def seen(self, camera: Camera) -> Sighting:
        return camera.sight(self.grip.pose)._replace(units_a_mm=camera.units_a_mm * self._size)

    def update(self, dt: float) -> None:
        self._size = approach(self._size, 1.0, dt, 14, 0.01)
        before = self.grip.pose
        self.grip.update(dt)
        self._moved = self.grip.pose != before
        if self.hand is Hand.GENTLE and (self._moved or not self.ghost):
            reachable = abs(self.grip.pose.x) <= self.site.reach_mm
            self.ghost = self.site.lowered(self.grip.outline, self.grip.pose) if reachable else None

    def turn(self, steps: int) -> None:
        self._sounds.play("turn")
        self.grip.turn(steps)

    def flip(self) -> None:
        self._sounds.play("flip")
        self.grip.flip()
        self.ghost = None

    def follow_hint(self, place: Pose) -> None:
        self.hinted = place
        if place.flip != self.grip.aim.flip:
            self.grip.flip()
        aim = self.grip.aim
        self.grip.aim = aim.moved(turn=math.remainder(place.angle - aim.angle, math.tau))

    def handle(self, intent: Intent, layout: Layout, camera: Camera) -> bool:
        match intent:
            case Point(at) | Press(at) if not self.letting_go:
                if isinstance(intent, Press):
                    self._pressed_over_site = bool(layout.site.collidepoint(at))
                self._point(at, layout, camera)
            case Release(at):
                if self._pressed_over_site and layout.site.collidepoint(at):
                    self._point(at, layout, camera)
                    self.letting_go = True
                elif not self._over_site:
                    self._hover()
                self._pressed_over_site = False
            case Nudge(dx, dy):
                pose = self.grip.aim
                lowest = self.grip.pose.y - 2 * NUDGE_MM  # pressing on the stack stores nothing up
                self._aim(pose.x + dx * NUDGE_MM, max(lowest, pose.y - dy * NUDGE_MM), camera)
            case Turn(steps):
                self.turn(steps)
            case Command.FLIP:
                self.flip()
            case Command.CONFIRM:
                self.letting_go = True
            case _:
                return False
        return True

    def _hover(self) -> None:
        self.grip.aim_at(0, self.site.top + self.grip.outline.radius + _HOVER_MM)

    def _point(self, at: Vector2, layout: Layout, camera: Camera) -> None:
        """Beside the site the piece waits, so that the pointer can go to the turning buttons."""
        x, y = camera.to_world(at)
        if layout.site.collidepoint(at):
            self._over_site = True
            if self.hinted and math.dist((x, y), self.hinted[:2]) < MAGNET_MM:
                x, y = self.hinted.x, self.hinted.y + 0.5
            self._aim(x, y, camera)
        elif self._pressed_over_site and not self._over_site:
            self.grip.aim_at(x, y)

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        reach = self.site.castle.recess_width / 2
        ceiling = min(camera.to_world((0, 30))[1], self.site.top + REACH_ABOVE_MM - 1)
        self.grip.aim_at(min(reach, max(-reach, x)), min(ceiling, y))
