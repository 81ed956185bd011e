"""The hand in the lab: it reaches anywhere in sight, among pieces that may be moving."""

import math

import shapely
from pygame import FRect, Vector2

from cloudcastle.game.lab.sandbox import Sandbox
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.input.intents import Intent
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.carrying import Carrying
from cloudcastle.game.ui.stacks.grip import Grip
from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Piece, Pose

_NEAR = 20  # a press this close to a piece takes it
_NUDGE = 12
_LOOK_S = 0.15  # between looks at a stack that moves


def piece_at(pieces: tuple[Piece, ...], at: Vector2, camera: Camera) -> Piece | None:
    x, y = camera.to_world(at)
    reach = _NEAR / camera.units_a_mm
    gaps = (
        (shapely.Polygon(piece.points).distance(shapely.Point(x, y)), piece)
        for piece in pieces
        if math.dist(piece.pose[:2], (x, y)) < piece.outline.radius + reach
    )
    gap, nearest = min(gaps, key=lambda entry: entry[0], default=(0, None))
    return nearest if gap < reach else None


class LabHand(Carrying):
    def __init__(
        self, sandbox: Sandbox, seen: Sighting, camera: Camera, site: FRect, sounds: Sounds
    ) -> None:
        assert sandbox.held
        self.piece = sandbox.held.piece
        start = Pose(*camera.to_world(seen.centre), seen.angle - camera.tilt, seen.flip)
        around, outline = sandbox.obstacles(), self.piece.outline
        if not site.collidepoint(seen.centre):  # a slot of the toy box may be below the floor
            start = start._replace(y=max(start.y, around.lowered_from_above(outline, start).y))
        grip = Grip(around, outline, start, wobbly=False)
        super().__init__(grip, min(1.0, seen.units_a_mm / camera.units_a_mm), sounds)
        self.nudge_mm = _NUDGE / camera.units_a_mm
        self.drop: Drop | None = None  # None where nothing is below
        self._sandbox, self._camera, self._site = sandbox, camera, site
        self._looked_s = 0.0
        self._offset = Vector2()  # from the pointer to the centre of mass, in millimetres
        self._over_site = bool(site.collidepoint(seen.centre))
        if not self._over_site:
            self._hover()

    def grasp(self, at: Vector2) -> None:
        super().grasp(at)
        self._offset = Vector2(self.grip.pose[:2]) - self._camera.to_world(at)

    def obey(self, intent: Intent, site: FRect, camera: Camera) -> bool:
        self._camera, self._site = camera, site
        return super().obey(intent, site, camera)

    def update(self, dt: float) -> None:
        sandbox, grip = self._sandbox, self.grip
        self._looked_s += dt
        stale = grip.obstacles.standing is not sandbox.build.stack.pieces
        if looks := stale and (self._looked_s > _LOOK_S or not sandbox.moving):
            self._looked_s, grip.obstacles = 0.0, sandbox.obstacles()
            grip.pose = grip.obstacles.lifted_clear(grip.outline, grip.pose)
        super().update(dt)
        if looks or self.drop is None or self.drop.piece.pose != grip.pose:
            drop = grip.obstacles.drop(self.piece.at(grip.pose), gently=False)
            self.drop = drop if math.isfinite(drop.start.y) else None

    def _hover(self) -> None:
        x, _ = self._camera.to_world(self._site.center)
        self.grip.aim_at(x, self.grip.obstacles.top + self.grip.outline.radius + self.nudge_mm)

    def _meant(self, x: float, y: float) -> tuple[float, float]:
        return x + self._offset.x, y + self._offset.y

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        at, site = camera.to_screen((x, y)), self._site
        if not site.collidepoint(at):
            x, y = camera.to_world(FRect(at, (0, 0)).clamp(site).topleft)
        self.grip.aim_at(x, y)
