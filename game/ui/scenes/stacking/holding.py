"""The hand in Cloud Stacking: it stays over the recess, and follows hints."""

import math

from cloudcastle.game.protocol import Hand
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM, Site
from cloudcastle.game.ui.kit.carrying import Carrying
from cloudcastle.game.ui.kit.grip import Grip
from cloudcastle.game.ui.kit.intents import Intent
from cloudcastle.game.ui.kit.sound import Sounds
from cloudcastle.game.ui.kit.wood import Camera, Sighting
from cloudcastle.game.ui.scenes.stacking.layout import Layout
from cloudcastle.physics.model import Pose

MAGNET_MM = 22.0  # a piece this near a hinted place is drawn onto it

_HOVER_MM = 12.0


class Holding(Carrying):
    def __init__(
        self, site: Site, name: str, hand: Hand, seen: Sighting, camera: Camera, sounds: Sounds
    ) -> None:
        start = Pose(*camera.to_world(seen.centre), seen.angle, seen.flip)
        grip = Grip(site, site.outline(name), start, wobbly=hand is Hand.WOBBLE)
        super().__init__(grip, seen.units_a_mm / camera.units_a_mm, sounds)
        self.site, self.name, self.hand = site, name, hand
        self.hinted: Pose | None = None
        self.ghost: Pose | None = None  # where the gentle hand would set it down
        self._hover()

    @property
    def is_on_hint(self) -> bool:
        return bool(self.hinted and math.dist(self.grip.pose[:2], self.hinted[:2]) < MAGNET_MM)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.hand is Hand.GENTLE and (self._moved or not self.ghost):
            reachable = abs(self.grip.pose.x) <= self.site.reach_mm
            self.ghost = self.site.lowered(self.grip.outline, self.grip.pose) if reachable else None

    def flip(self) -> None:
        super().flip()
        self.ghost = None

    def follow_hint(self, place: Pose) -> None:
        self.hinted = place
        if place.flip != self.grip.aim.flip:
            self.grip.flip()
        aim = self.grip.aim
        self.grip.aim = aim.moved(turn=math.remainder(place.angle - aim.angle, math.tau))

    def handle(self, intent: Intent, layout: Layout, camera: Camera) -> bool:
        return self.obey(intent, layout.site, camera)

    def _hover(self) -> None:
        self.grip.aim_at(0, self.site.top + self.grip.outline.radius + _HOVER_MM)

    def _meant(self, x: float, y: float) -> tuple[float, float]:
        if self.hinted and math.dist((x, y), self.hinted[:2]) < MAGNET_MM:
            return self.hinted.x, self.hinted.y + 0.5
        return x, y

    def _step_to(self, x: float, y: float, camera: Camera) -> None:
        """Only a step towards the hint is drawn onto it, or the keys could never leave it."""
        hint, aim = self.hinted, self.grip.aim
        if hint and math.dist((x, y), hint[:2]) < math.dist(aim[:2], hint[:2]):
            x, y = self._meant(x, y)
        self._aim(x, y, camera)

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        reach = self.site.castle.recess_width / 2
        ceiling = min(camera.to_world((0, 30))[1], self.site.top + REACH_ABOVE_MM - 1)
        self.grip.aim_at(min(reach, max(-reach, x)), min(ceiling, y))
