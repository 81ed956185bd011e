"""The hand in Cloud Stacking: it stays over the recess."""

from cloudcastle.game.protocol import Hand
from cloudcastle.game.referee.stacking import REACH_ABOVE_MM, Site
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.scenes.stacking.layout import Layout
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.placing import Placing

_HOVER_MM = 12.0


class Holding(Placing):
    def __init__(
        self, site: Site, name: str, hand: Hand, seen: Sighting, camera: Camera, sounds: Sounds
    ) -> None:
        super().__init__(site, site.outline(name), hand, seen, camera, sounds)
        self.site, self.name = site, name
        self._hover()

    def handle(self, intent: Intent, layout: Layout, camera: Camera) -> bool:
        return self.obey(intent, layout.site, camera)

    @property
    def _is_in_reach(self) -> bool:
        return abs(self.grip.pose.x) <= self.site.reach_mm

    def _hover(self) -> None:
        self.grip.aim_at(0, self.site.top + self.grip.outline.radius + _HOVER_MM)

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        reach = self.site.castle.recess_width / 2
        ceiling = min(camera.to_world((0, 30))[1], self.site.top + REACH_ABOVE_MM - 1)
        self.grip.aim_at(min(reach, max(-reach, x)), min(ceiling, y))
