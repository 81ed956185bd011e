"""A person's hand: dragging and click-move-click both end in a release over the site."""

import math
from functools import partial

from pygame import FRect, Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.audio.sound import Sounds
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Press, Release, Turn
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.grip import Grip
from cloudcastle.game.ui.widgets.animation import approach

NUDGE_MM = 5.0

_DRAG = 14  # a press that moves less is a click
_SHAKE_S, _SHAKE = 0.7, 16  # how long and how far a refused piece shakes its head


class Carrying:
    """A screen says how far the hand reaches, and where it waits."""

    nudge_mm = NUDGE_MM

    def __init__(self, grip: Grip, size: float, sounds: Sounds) -> None:
        self.grip = grip
        self.letting_go = False
        self._moved = True
        self._sounds = sounds
        self._size = size  # it grows as it leaves the shelf
        self._shake_s = 0.0
        self._taken_at: Vector2 | None = None
        self._over_site = False
        self._pressed_over_site = True  # the press that picked it up may end as a drag

    @property
    def moving(self) -> bool:
        return self._moved or self._size != 1 or self._shake_s > 0

    @property
    def ready_to_drop(self) -> bool:
        return self.letting_go and self.grip.arrived

    def seen(self, camera: Camera) -> Sighting:
        seen, left = camera.sight(self.grip.pose), self._shake_s / _SHAKE_S
        centre = seen.centre + (_SHAKE * left * math.sin(2 * math.tau * left), 0)
        return seen._replace(centre=centre, units_a_mm=camera.units_a_mm * self._size)

    def update(self, dt: float) -> None:
        self._size = approach(self._size, 1.0, dt, 14, 0.01)
        self._shake_s = max(0.0, self._shake_s - dt)
        before = self.grip.pose
        self.grip.update(dt)
        self._moved = self.grip.pose != before

    def grasp(self, at: Vector2) -> None:
        """It was pressed where it stood, so a mere click keeps it in the hand."""
        self._taken_at, self._over_site = at, True

    def is_dragged_off(self, intent: Intent, *places: FRect) -> bool:
        if not (isinstance(intent, Release) and self._over_site and self._pressed_over_site):
            return False
        return any(place.collidepoint(intent.at) for place in places)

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

    def draw_buttons(
        self, canvas: Canvas, camera: Camera, places: tuple[Vector2, Vector2, Vector2], size: float
    ) -> None:
        """Also offers the piece to the focus, which can go from it to the buttons and back."""
        canvas.in_hand = box(self.seen(camera).centre, size)
        left, middle, right = places
        button = partial(widgets.button, canvas, size=size)
        button("turn-left", left, partial(self.turn, 1), repeats=Repeats.ON_EACH_CLICK)
        button("flip", middle, self.flip)
        button("turn-right", right, partial(self.turn, -1), repeats=Repeats.ON_EACH_CLICK)

    def obey(self, intent: Intent, site: FRect, camera: Camera) -> bool:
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
                self._point(at, site, camera)
            case Release(at):
                if self._pressed_over_site and site.collidepoint(at):
                    self._point(at, site, camera)
                    self.letting_go = True
                elif not self._over_site:
                    self._hover()
                self._pressed_over_site = False
            case Nudge(dx, dy):
                pose, step = self.grip.aim, self.nudge_mm
                lowest = self.grip.pose.y - 2 * step  # pressing on the stack stores nothing up
                self._step_to(pose.x + dx * step, max(lowest, pose.y - dy * step), camera)
            case Turn(steps):
                self.turn(steps)
            case Command.FLIP:
                self.flip()
            case Command.CONFIRM:
                self.letting_go = True
            case _:
                return False
        return True

    def _point(self, at: Vector2, site: FRect, camera: Camera) -> None:
        """Beside the site the piece waits, so that the pointer can go to the turning buttons."""
        x, y = camera.to_world(at)
        if site.collidepoint(at):
            self._over_site = True
            self._aim(*self._meant(x, y), camera)
        elif self._pressed_over_site and not self._over_site:
            self.grip.aim_at(x, y)

    def _meant(self, x: float, y: float) -> tuple[float, float]:
        """Where a pointer at this place wants the piece."""
        return x, y

    def _step_to(self, x: float, y: float, camera: Camera) -> None:
        self._aim(x, y, camera)

    def _hover(self) -> None:
        raise NotImplementedError

    def _aim(self, x: float, y: float, camera: Camera) -> None:
        raise NotImplementedError
