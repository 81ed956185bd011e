"""The hand in a puzzle: it reaches as far as can be seen, but not under the table."""

from pygame import FRect

from cloudcastle.game.protocol import Hand
from cloudcastle.game.puzzles import Attempt
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.placing import Placing
from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Piece

_HOVER = 24  # over the top of the stack


class PuzzleHand(Placing):
    def __init__(
        self,
        attempt: Attempt,
        name: str,
        hand: Hand,
        seen: Sighting,
        camera: Camera,
        site: FRect,
        sounds: Sounds,
    ) -> None:
        outline = attempt.puzzle.pieces[name].outline
        super().__init__(attempt.obstacles, outline, hand, seen, camera, sounds)
        self.name = name
        self._attempt, self._camera, self._site = attempt, camera, site
        if not site.collidepoint(seen.centre):
            self._hover()

    @property
    def piece(self) -> Piece:
        return self._attempt.puzzle.pieces[self.name].at(self.grip.pose)

    @property
    def drop(self) -> Drop | None:
        """None where it will not let go."""
        gently = self.hand is Hand.GENTLE
        return self.grip.obstacles.drop(self.piece, gently=gently) if self._is_in_reach else None

    def look_again(self, attempt: Attempt, camera: Camera, site: FRect) -> None:
        """The stack may have shifted, or the window changed its shape."""
        grip, self._camera, self._site = self.grip, camera, site
        if attempt is not self._attempt:
            self._attempt, self.ghost, grip.obstacles = attempt, None, attempt.obstacles
            grip.pose = grip.obstacles.lifted_clear(grip.outline, grip.pose)

    @property
    def _is_in_reach(self) -> bool:
        return self._attempt.welcomes(self.piece)

    def _hover(self) -> None:
        camera, grip = self._camera, self.grip
        over = grip.obstacles.top + grip.outline.radius + _HOVER / camera.units_a_mm
        self._aim(camera.to_world(self._site.center)[0], over, camera)

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        in_sight = FRect(camera.to_screen((x, y)), (0, 0)).clamp(self._site.inflate(0, -60))
        x, y = camera.to_world(in_sight.topleft)
        self.grip.aim_at(x, max(y, min(solid.body.top for solid in self.grip.obstacles.ground)))
