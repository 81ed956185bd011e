"""A hand that plays by rules: it is gentle, free or wobbly, and it follows hints."""

import math

from cloudcastle.game.protocol import Hand
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.carrying import Carrying
from cloudcastle.game.ui.stacks.grip import Grip
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_piece, outline_mark
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.model import Outline, Pose

MAGNET_MM = 22.0  # a piece this near a hinted place is drawn onto it


class Placing(Carrying):
    def __init__(
        self,
        around: Obstacles,
        outline: Outline,
        hand: Hand,
        seen: Sighting,
        camera: Camera,
        sounds: Sounds,
    ) -> None:
        start = Pose(*camera.to_world(seen.centre), seen.angle, seen.flip)
        grip = Grip(around, outline, start, wobbly=hand is Hand.WOBBLE)
        super().__init__(grip, seen.units_a_mm / camera.units_a_mm, sounds)
        self.hand = hand
        self.hinted: Pose | None = None
        self.ghost: Pose | None = None  # where the gentle hand would set it down

    @property
    def is_on_hint(self) -> bool:
        return bool(self.hinted and math.dist(self.grip.pose[:2], self.hinted[:2]) < MAGNET_MM)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.hand is Hand.GENTLE and (self._moved or not self.ghost):
            grip = self.grip
            self.ghost = (
                grip.obstacles.lowered(grip.outline, grip.pose) if self._is_in_reach else None
            )

    def flip(self) -> None:
        super().flip()
        self.ghost = None

    def follow_hint(self, place: Pose) -> None:
        self.hinted = place
        if place.flip != self.grip.aim.flip:
            self.grip.flip()
        aim = self.grip.aim
        self.grip.aim = aim.moved(turn=math.remainder(place.angle - aim.angle, math.tau))

    def draw(self, canvas: Canvas, camera: Camera, picture: str, with_ghost: bool) -> None:
        outline = self.grip.outline
        if self.hinted:
            draw_piece(canvas, outline_mark(outline, palette.GOLD), camera.sight(self.hinted))
            draw_piece(canvas, picture, camera.sight(self.hinted), alpha=0.45)
        if self.ghost and with_ghost:
            draw_piece(canvas, picture, camera.sight(self.ghost), alpha=0.4)
        draw_piece(canvas, picture, self.seen(camera))
        draw_glove(canvas, outline, self.seen(camera))
        if self.hinted and not self.is_on_hint:
            widgets.pointing_hand(canvas, camera.sight(self.hinted).centre)

    @property
    def _is_in_reach(self) -> bool:
        raise NotImplementedError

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
