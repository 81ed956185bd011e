"""The piece in a person's hand, in the game, the lab and the puzzles."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from pygame import FRect, Vector2

from cloudcastle.game.protocol import Hand
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.hand.forecast import Forecast
from cloudcastle.game.ui.hand.grip import Grip
from cloudcastle.game.ui.hand.pointing import Pointing, Wish
from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Point, Press, Release, Turn
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, box
from cloudcastle.game.ui.stacks.camera import Camera, Sighting
from cloudcastle.game.ui.stacks.faces import Mood, draw_with_mood
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_piece, outline_mark, silhouette
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import approach, wave
from cloudcastle.physics.engine.hand import Obstacles
from cloudcastle.physics.engine.settle import Drop
from cloudcastle.physics.model import Outline, Piece, Pose

NUDGE_MM = 5.0
HIGH_DROP_MM = 40.0
MAGNET_MM = 22.0  # a piece this near a hinted place is drawn onto it

_LEAST_WIDTH = 90  # a release may be this far from even a tiny piece
_PATIENCE_S = 0.8  # with the real hand, for a piece that cannot get to the pointer
_CAUGHT_UP_MM = 12.0
_HOVER = 20  # over the top of the stack, where a piece waits
_TICKLED_S = 0.6  # it giggles as it is picked up
_SHAKE_S, _SHAKE = 0.7, 16  # how long and how far a refused piece shakes its head
_REFUSAL_S = 2.8  # for which the reason is shown
_OVER_HINT_MM, _RIM_MM = 0.5, 4.0  # the golden line round a hint counts as inside it


class Surroundings(NamedTuple):
    """What a screen tells the held piece about where it is."""

    camera: Camera
    site: FRect  # a release here lets go
    reach: FRect  # where the piece's middle can be taken
    obstacles: Obstacles
    allows: Callable[[Piece], bool] = lambda _: True
    nudge_mm: float = NUDGE_MM
    push: Callable[[Piece, Pose, float], Pose] | None = None  # the real hand's move towards an aim


def goes_to_hint(outline: Outline, hint: Pose, x: float, y: float) -> bool:
    """Whether a piece that is aimed here is drawn onto the hinted place."""
    gap = shapely.Polygon(outline.at(hint)).distance(shapely.Point(x, y))
    return gap < _RIM_MM or math.dist((x, y), hint[:2]) < MAGNET_MM


class HeldPiece:
    def __init__(
        self,
        stage: Stage,
        piece: Piece,
        seen: Sighting,
        hand: Hand,
        look: Callable[[], Surroundings],
    ) -> None:
        """It is taken from where it was `seen`. `look` is asked again in each frame."""
        self.name, self.hand = piece.name, hand
        self.around = look()
        self.hinted: Pose | None = None
        self.letting_go = False
        self.blocked: Pose | None = None  # where she has just let go, inside something
        self.refused_s = 0.0  # for how much longer the last refusal is explained
        self.is_solid = False  # the real hand pushes only once it has caught up with the player
        self.forecast = Forecast(stage.jobs)
        self._piece, self._look, self._sounds = piece, look, stage.sounds
        self._pointing = Pointing()
        camera, obstacles = self.around.camera, self.around.obstacles
        in_site = self.around.site.collidepoint(seen.centre)
        start = Pose(*camera.to_world(seen.centre), seen.angle - camera.tilt, seen.flip)
        if not in_site:  # a shelf may be below the floor
            start = start._replace(
                y=max(start.y, obstacles.lowered_from_above(piece.outline, start).y)
            )
        self.grip = Grip(obstacles, piece.outline, start, wobbly=hand is Hand.WOBBLE)
        self._size = seen.units_a_mm / camera.units_a_mm  # it grows as it leaves the shelf
        self._offset = Vector2()  # from the pointer to the centre of mass, in millimetres
        self._moved, self._steered = True, False
        self._shake_s = self._letting_go_s = 0.0
        self._tickled_s = _TICKLED_S
        self._released_at: Vector2 | None = None
        if not in_site:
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
        """Where it would first touch."""
        return drop.start if (drop := self.drop) else None

    @property
    def seen(self) -> Sighting:
        seen, left = self.around.camera.sight(self.grip.shown), self._shake_s / _SHAKE_S
        centre = seen.centre + (_SHAKE * left * math.sin(2 * math.tau * left), 0)
        return seen._replace(centre=centre, units_a_mm=seen.units_a_mm * self._size)

    @property
    def moving(self) -> bool:
        return (
            self._moved
            or self._size != 1
            or self.refused_s > 0
            or self.is_solid
            or self.forecast.busy
        )

    @property
    def was_dragged_out(self) -> bool:
        """Whether she let go at the end of the very drag that took it."""
        return self._released_at is not None and not self._pointing.has_pressed_again

    @property
    def is_worried(self) -> bool:
        """Whether the gentle hand's placement would not hold."""
        return self.hand is Hand.GENTLE and bool(
            (drop := self.drop) and self.forecast.topples(drop)
        )

    def update(self, dt: float) -> bool:
        """Returns true when it is let go."""
        self.around, grip = self._look(), self.grip
        before = grip.shown
        self._size = approach(self._size, 1.0, dt, 14, 0.01)
        self._shake_s, self.refused_s = max(0.0, self._shake_s - dt), max(0.0, self.refused_s - dt)
        self._tickled_s -= dt
        if (
            self._pointing.update(dt, self.around.site)
            and self._pointing.at
            and not self.letting_go
        ):
            self._follow(self._pointing.at)
        if self.letting_go and self._is_there(dt):
            to_hint = self._is_on_hint and not self.is_solid
            if to_hint:
                grip.put_at(grip.aim)
            if self.drop and (to_hint or self._is_near(self._released_at)):
                self.letting_go = False
                return True
            self.refuse()
        push = self.around.push if self.hand is Hand.REAL else None
        caught_up = (
            self._steered and grip.shown == grip.pose and grip.distance(grip.aim) < _CAUGHT_UP_MM
        )
        self.is_solid = bool(push) and (self.is_solid or caught_up)
        if push and self.is_solid:
            grip.pose, grip.obstacles = push(self.piece, grip.aim, dt), self.around.obstacles
        else:
            grip.update(dt, self.around.obstacles)
        self._moved = grip.shown != before
        if self.hand is Hand.GENTLE and grip.arrived and (drop := self.drop):
            self.forecast.update(self.around.obstacles, drop)
        return False

    def grasp(self, at: Vector2) -> None:
        """It was pressed where it stood, so a mere click keeps it in the hand."""
        self._pointing.taken_at, self._pointing.was_over_site = at, True
        self._offset = Vector2(self.grip.pose[:2]) - self.around.camera.to_world(at)

    def refuse(self) -> None:
        """It may not be let go here."""
        self.letting_go, self._shake_s, self.refused_s = False, _SHAKE_S, _REFUSAL_S
        is_inside = self.around.obstacles.overlaps(self.grip.outline, self.grip.aim)
        self.blocked = self.grip.aim if is_inside and self.drop else None
        self._sounds.play("nope")
        if not (self.drop or self.is_solid) and self._released_at:
            self._hover()

    def turn(self, steps: int) -> None:
        self._sounds.play("turn")
        self.grip.turn(steps)
        self._pointing.turned(self.around.site)

    def flip(self) -> None:
        self._sounds.play("flip")
        self.grip.flip()
        self._pointing.turned(self.around.site)

    def follow_hint(self, place: Pose) -> None:
        self.hinted = place
        if place.flip != self.grip.aim.flip:
            self.grip.flip()
        aim = self.grip.aim
        self.grip.aim = aim.moved(turn=math.remainder(place.angle - aim.angle, math.tau))

    def is_dragged_off(self, intent: Intent, *places: FRect) -> bool:
        if not (
            isinstance(intent, Release) and self._pointing.was_over_site and self._pointing.is_down
        ):
            return False
        return any(place.collidepoint(intent.at) for place in places)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Point() | Press() | Release():
                wish = self._pointing.wish(intent, self.around.site)
                if wish and not self.letting_go:
                    self._grant(wish, intent.at)
            case Nudge(dx, dy):
                self._pointing.at = self._pointing.aimed = None
                self._nudge(dx, dy)
            case Turn(steps):
                self.turn(steps)
            case Command.FLIP:
                self.flip()
            case Command.CONFIRM:
                self._let_go(None)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, picture: str, with_ghost: bool, character: str = "") -> None:
        camera, outline = self.around.camera, self.grip.outline
        if self.hinted:
            draw_piece(canvas, outline_mark(outline, palette.GOLD), camera.sight(self.hinted))
            draw_piece(canvas, picture, camera.sight(self.hinted), alpha=0.45)
        self.draw_refusal(canvas, picture)
        ghost = self.ghost if with_ghost else None
        if ghost and not (self.hinted and math.dist(ghost[:2], self.hinted[:2]) < outline.size):
            seen = camera.sight(ghost)
            if self.is_worried:
                rocked = seen._replace(angle=seen.angle + 0.12 * (wave(canvas.time_s, 0.7) - 0.5))
                draw_with_mood(canvas, picture, rocked, Mood.NERVOUS, alpha=0.65)
                canvas.picture(
                    "xray/wobbly", seen.centre + (outline.radius * seen.units_a_mm, -10), 44
                )
            elif self.hand is Hand.GENTLE:
                draw_piece(canvas, picture, seen, alpha=0.4)
            else:
                draw_piece(canvas, silhouette(outline), seen)
                clear = outline.size * seen.units_a_mm / 2
                is_high = self.grip.pose.y - ghost.y > HIGH_DROP_MM
                dot = svg.dot(palette.DEEP_PINK if is_high else palette.PURPLE)
                for y in range(round(seen.centre.y - clear), round(self.seen.centre.y), -22):
                    canvas.picture(dot, (seen.centre.x, y), 18 if is_high else 12)
        mood = Mood.GIGGLE if self._tickled_s > 0 else Mood.CALM
        draw_with_mood(canvas, picture, self.seen, Mood.NERVOUS if self.is_worried else mood)
        draw_glove(canvas, outline, self.seen, character)
        if self.hinted and math.dist(self.grip.pose[:2], self.hinted[:2]) >= MAGNET_MM:
            widgets.pointing_hand(canvas, camera.sight(self.hinted).centre)

    def draw_refusal(self, canvas: Canvas, picture: str) -> None:
        """A crossed-out ghost, where the hand would not let go."""
        if self.blocked and self.refused_s:
            seen = self.around.camera.sight(self.blocked)
            draw_piece(canvas, picture, seen, alpha=0.5)
            draw_piece(canvas, outline_mark(self.grip.outline, palette.DEEP_PINK), seen)
            canvas.picture("scenery/cross", seen.centre, 64)
        if not self._steered or self.drop:
            return
        landing = self.around.obstacles.lowered(self.grip.outline, self.grip.pose)
        seen = self.seen._replace(centre=self.seen.centre + (0, 70))
        if math.isfinite(landing.y):
            draw_piece(canvas, picture, seen := self.around.camera.sight(landing), alpha=0.3)
        canvas.picture("scenery/cross", seen.centre, 64)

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

    def _grant(self, wish: Wish, at: Vector2) -> None:
        if wish is not Wish.WAIT:
            self._follow(at)
        elif self._pointing.aimed:
            self._follow(self._pointing.aimed)
        elif not (self.is_solid or self._offset):
            self._hover()
        if wish is Wish.LET_GO:
            self._let_go(at)

    def _follow(self, at: Vector2) -> None:
        x, y = self._offset + self.around.camera.to_world(at)
        self._steered = True
        if self._pointing.was_over_site:
            self._aim(*self._drawn_to_hint(x, y))
        else:  # it is being dragged out of its shelf
            self.grip.aim_at(x, y)

    def _let_go(self, at: Vector2 | None) -> None:
        """The real hand lets go as it moves, unless a tap has sent it far."""
        self.letting_go, self._released_at = True, at
        is_under_way = self.grip.distance(self.grip.aim) > self.grip.outline.radius
        self._letting_go_s = 0.0 if is_under_way else _PATIENCE_S

    def _is_there(self, dt: float) -> bool:
        if not self.is_solid:
            return self.grip.arrived
        self._letting_go_s += dt
        return self._letting_go_s >= _PATIENCE_S or self.grip.distance(self.grip.aim) < 1

    def _is_near(self, pointer: Vector2 | None) -> bool:
        camera = self.around.camera
        width = float(np.ptp(self.grip.outline.points[:, 0])) * camera.units_a_mm
        held_at = camera.to_screen(self.grip.pose[:2] - self._offset)
        return pointer is None or held_at.distance_to(pointer) <= max(width, _LEAST_WIDTH)

    def _nudge(self, dx: int, dy: int) -> None:
        self._steered = True
        aim, hint, step = self.grip.aim, self.hinted, self.around.nudge_mm
        lowest = self.grip.pose.y - 2 * step  # pressing on the stack stores nothing up
        x, y = aim.x + dx * step, max(lowest, aim.y - dy * step)
        # Only a step towards the hint is drawn onto it, or the keys could never leave it.
        if hint and math.dist((x, y), hint[:2]) < math.dist(aim[:2], hint[:2]):
            x, y = self._drawn_to_hint(x, y)
        self._aim(x, y)

    def _drawn_to_hint(self, x: float, y: float) -> tuple[float, float]:
        if (hint := self.hinted) and goes_to_hint(self.grip.outline, hint, x, y):
            return hint.x, hint.y + _OVER_HINT_MM
        return x, y

    @property
    def _is_on_hint(self) -> bool:
        hint = self.hinted
        return hint is not None and self.grip.aim[:2] == (hint.x, hint.y + _OVER_HINT_MM)

    def _hover(self) -> None:
        self._steered = False
        camera, site, _, obstacles, *_ = self.around
        over = obstacles.top + self.grip.outline.radius + _HOVER / camera.units_a_mm
        self._aim(camera.to_world(site.center)[0], over)

    def _aim(self, x: float, y: float) -> None:
        camera, reach = self.around.camera, self.around.reach
        if not reach.collidepoint(at := camera.to_screen((x, y))):
            x, y = camera.to_world(FRect(at, (0, 0)).clamp(reach).topleft)
        self.grip.aim_at(x, y)
