"""The piece in a person's hand, in the game, the lab and the puzzles.

Dragging and click-move-click both end in a release over the building site.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from cloudcastle.game.protocol import Hand
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Press, Release, Turn
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.grip import Grip
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_piece, outline_mark
from cloudcastle.game.ui.widgets.animation import approach
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Piece, Pose

NUDGE_MM = 5.0
MAGNET_MM = 22.0  # a piece this near a hinted place is drawn onto it

_DRAG = 14  # a press that moves less is a click
_HOVER = 20  # over the top of the stack, where a piece waits
_SHAKE_S, _SHAKE = 0.7, 16  # how long and how far a refused piece shakes its head


class Surroundings(NamedTuple):
    """What a screen tells the held piece about where it is."""

    camera: Camera
    site: FRect  # a release here lets go
    reach: FRect  # where the piece's middle can be taken
    obstacles: Obstacles
    allows: Callable[[Piece], bool] = lambda _: True
    nudge_mm: float = NUDGE_MM


class HeldPiece:
    def __init__(
        self,
        piece: Piece,
        seen: Sighting,
        hand: Hand,
        look: Callable[[], Surroundings],
        sounds: Sounds,
    ) -> None:
        """It is taken from where it was `seen`. `look` is asked again in each frame."""
        self.name, self.hand = piece.name, hand
        self.around = look()
        self.hinted: Pose | None = None
        self.letting_go = False
        self._piece, self._look, self._sounds = piece, look, sounds
        camera, obstacles = self.around.camera, self.around.obstacles
        self._over_site = bool(self.around.site.collidepoint(seen.centre))
        start = Pose(*camera.to_world(seen.centre), seen.angle - camera.tilt, seen.flip)
        if not self._over_site:  # a shelf may be below the floor
            start = start._replace(
                y=max(start.y, obstacles.lowered_from_above(piece.outline, start).y)
            )
        self.grip = Grip(obstacles, piece.outline, start, wobbly=hand is Hand.WOBBLE)
        self._size = seen.units_a_mm / camera.units_a_mm  # it grows as it leaves the shelf
        self._offset = Vector2()  # from the pointer to the centre of mass, in millimetres
        self._moved, self._shake_s = True, 0.0
        self._taken_at: Vector2 | None = None
        self._pressed_over_site = True  # the press that picked it up may end as a drag
        if not self._over_site:
            self._hover()

    @property
    def piece(self) -> Piece:
        return self._piece.at(self.grip.pose)

    @property
    def drop(self) -> Drop | None:
        """What letting go would do. None where the hand will not let go."""
        drop = self.around.obstacles.drop(self.piece, gently=self.hand is Hand.GENTLE)
        return drop if math.isfinite(drop.start.y) and self.around.allows(self.piece) else None

    @property
    def ghost(self) -> Pose | None:
        """Where the gentle hand would set it down."""
        return drop.start if self.hand is Hand.GENTLE and (drop := self.drop) else None

    @property
    def seen(self) -> Sighting:
        seen, left = self.around.camera.sight(self.grip.pose), self._shake_s / _SHAKE_S
        centre = seen.centre + (_SHAKE * left * math.sin(2 * math.tau * left), 0)
        return seen._replace(centre=centre, units_a_mm=seen.units_a_mm * self._size)

    @property
    def moving(self) -> bool:
        return self._moved or self._size != 1 or self._shake_s > 0

    @property
    def ready_to_drop(self) -> bool:
        return self.letting_go and self.grip.arrived

    def update(self, dt: float) -> None:
        self.around, before = self._look(), self.grip.pose
        self._size = approach(self._size, 1.0, dt, 14, 0.01)
        self._shake_s = max(0.0, self._shake_s - dt)
        self.grip.update(dt, self.around.obstacles)
        self._moved = self.grip.pose != before

    def grasp(self, at: Vector2) -> None:
        """It was pressed where it stood, so a mere click keeps it in the hand."""
        self._taken_at, self._over_site = at, True
        self._offset = Vector2(self.grip.pose[:2]) - self.around.camera.to_world(at)

    def refuse(self) -> None:
        """It may not be let go here."""
        self.letting_go, self._shake_s = False, _SHAKE_S
        self._sounds.play("nope")

    def turn(self, steps: int) -> None:
        self._sounds.play("turn")
        self.grip.turn(steps)

    def flip(self) -> None:
        self._sounds.play("flip")
        self.grip.flip()

    def follow_hint(self, place: Pose) -> None:
        self.hinted = place
        if place.flip != self.grip.aim.flip:
            self.grip.flip()
        aim = self.grip.aim
        self.grip.aim = aim.moved(turn=math.remainder(place.angle - aim.angle, math.tau))

    def is_dragged_off(self, intent: Intent, *places: FRect) -> bool:
        if not (isinstance(intent, Release) and self._over_site and self._pressed_over_site):
            return False
        return any(place.collidepoint(intent.at) for place in places)

    def handle(self, intent: Intent) -> bool:
        site = self.around.site
        if self._taken_at is not None and isinstance(intent, Point | Release):
            if intent.at.distance_to(self._taken_at) >= _DRAG:
                self._taken_at = None
            elif isinstance(intent, Release):
                self._taken_at, self._pressed_over_site = None, False
                return True
        match intent:
            case Point(at) | Press(at) if not self.letting_go:
                if isinstance(intent, Press):
                    self._pressed_over_site = bool(site.collidepoint(at))
                self._point(at)
            case Release(at):
                if self._pressed_over_site and site.collidepoint(at):
                    self._point(at)
                    self.letting_go = True
                elif not self._over_site:
                    self._hover()
                self._pressed_over_site = False
            case Nudge(dx, dy):
                self._nudge(dx, dy)
            case Turn(steps):
                self.turn(steps)
            case Command.FLIP:
                self.flip()
            case Command.CONFIRM:
                self.letting_go = True
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, picture: str, with_ghost: bool) -> None:
        camera, outline = self.around.camera, self.grip.outline
        if self.hinted:
            draw_piece(canvas, outline_mark(outline, palette.GOLD), camera.sight(self.hinted))
            draw_piece(canvas, picture, camera.sight(self.hinted), alpha=0.45)
        if with_ghost and (ghost := self.ghost):
            draw_piece(canvas, picture, camera.sight(ghost), alpha=0.4)
        draw_piece(canvas, picture, self.seen)
        draw_glove(canvas, outline, self.seen)
        if self.hinted and math.dist(self.grip.pose[:2], self.hinted[:2]) >= MAGNET_MM:
            widgets.pointing_hand(canvas, camera.sight(self.hinted).centre)

    def draw_buttons(
        self, canvas: Canvas, places: tuple[Vector2, Vector2, Vector2], size: float
    ) -> None:
        """Also offers the piece to the focus, which can go from it to the buttons and back."""
        canvas.in_hand = box(self.seen.centre, size)
        left, middle, right = places
        button = partial(widgets.button, canvas, size=size)
        button("turn-left", left, partial(self.turn, 1), repeats=Repeats.ON_EACH_CLICK)
        button("flip", middle, self.flip)
        button("turn-right", right, partial(self.turn, -1), repeats=Repeats.ON_EACH_CLICK)

    def _point(self, at: Vector2) -> None:
        """Beside the site the piece waits, so that the pointer can go to the turning buttons."""
        x, y = self._offset + self.around.camera.to_world(at)
        if self.around.site.collidepoint(at):
            self._over_site = True
            self._aim(*self._drawn_to_hint(x, y))
        elif self._pressed_over_site and not self._over_site:
            self.grip.aim_at(x, y)

    def _nudge(self, dx: int, dy: int) -> None:
        aim, hint, step = self.grip.aim, self.hinted, self.around.nudge_mm
        lowest = self.grip.pose.y - 2 * step  # pressing on the stack stores nothing up
        x, y = aim.x + dx * step, max(lowest, aim.y - dy * step)
        # Only a step towards the hint is drawn onto it, or the keys could never leave it.
        if hint and math.dist((x, y), hint[:2]) < math.dist(aim[:2], hint[:2]):
            x, y = self._drawn_to_hint(x, y)
        self._aim(x, y)

    def _drawn_to_hint(self, x: float, y: float) -> tuple[float, float]:
        if self.hinted and math.dist((x, y), self.hinted[:2]) < MAGNET_MM:
            return self.hinted.x, self.hinted.y + 0.5
        return x, y

    def _hover(self) -> None:
        camera, site, _, obstacles, *_ = self.around
        over = obstacles.top + self.grip.outline.radius + _HOVER / camera.units_a_mm
        self._aim(camera.to_world(site.center)[0], over)

    def _aim(self, x: float, y: float) -> None:
        camera, reach = self.around.camera, self.around.reach
        if not reach.collidepoint(at := camera.to_screen((x, y))):
            x, y = camera.to_world(FRect(at, (0, 0)).clamp(reach).topleft)
        self.grip.aim_at(x, y)
