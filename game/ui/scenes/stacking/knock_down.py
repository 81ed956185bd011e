"""After a win she may knock the castle down, as often as she likes. No save changes."""

import math
from dataclasses import replace

from pygame import Vector2
from pygame.math import clamp

from cloudcastle.game.referee.stacking import Site
from cloudcastle.game.rules.stacking.state import Stacking
from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.input.intents import Intent, Nudge, Point, Press
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scene import Gesture, Overlay
from cloudcastle.game.ui.scenes.stacking.layout import View, layout_for
from cloudcastle.game.ui.scenes.stacking.pieces import Pieces
from cloudcastle.game.ui.scenes.stacking.scenery import Scenery
from cloudcastle.game.ui.stacks.camera import Sighting
from cloudcastle.game.ui.stacks.faces import Mood
from cloudcastle.game.ui.stacks.pieces import draw_glove, draw_piece
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import Script, Timeline
from cloudcastle.physics.engine.real_hand import RealHand
from cloudcastle.physics.model import Outline, Piece, Pose

_RADIUS_MM = 22.0
_NUDGE_MM = 30.0
_LIFT_S = 0.12
_BEYOND_MM = 110.0  # how far past the recess the ball goes, so that it drives nothing out of sight
_LEAST_REACH_MM, _REACH_STEP_MM = 320, 80  # of the view
_BALL = Piece(
    "ball",
    Outline(tuple((x, y) for x, y in (Vector2(_RADIUS_MM, 0).rotate(15 * n) for n in range(24)))),
    Pose(0, 0),
    friction=0.01,  # or it would jam a hoof against a battlement
    density=16.0,  # the hand's strength goes by the weight of what it holds
)


class KnockDownScene(Overlay):
    def __init__(self, stage: Stage, view: Stacking) -> None:
        super().__init__(stage)
        self._site, self._lights = Site(view), view.setup.crystals
        self._timeline, self._lift_s = Timeline(), 0.0
        self._scenery = Scenery(view.setup, stage.sounds)
        self.pieces = Pieces(view, self._timeline, stage, lambda _: Sighting(Vector2(), 1))
        self.pieces.outlines[_BALL.name], self.pieces.held = _BALL.outline, _BALL.name
        self._start = Pose(-self._site.castle.recess_width / 2 - 60, self._site.top * 0.75)
        self._aim, self._hand = self._start, self._fresh_hand()
        self._view: View | None = None
        self._looking: Script | None = None

    @property
    def moving(self) -> bool:
        busy = self._timeline.playing or self.pieces.moving or not self._hand.is_still
        return busy or self._looking is not None

    def words(self) -> str:
        return say("stacking.knock-down")

    def gestures(self, canvas: Canvas) -> list[Gesture]:
        if self._hand.has_disturbed:
            return super().gestures(canvas)
        camera, (x, y, *_) = self.pieces.camera, self._start
        return [Gesture(camera.sight(self._hand.piece.pose).centre, camera.to_screen((-x / 2, y)))]

    def handle(self, intent: Intent) -> bool:
        camera, layout = self.pieces.camera, self.pieces.layout
        match intent:
            case Point(at) | Press(at) if at.y < layout.ground_y:
                wanted = at
            case Nudge(dx, dy):
                wanted = (
                    camera.sight(self._hand.piece.pose).centre
                    + Vector2(dx, dy) * _NUDGE_MM * camera.units_a_mm
                )
            case _:
                return False
        x, y = camera.to_world((wanted.x, clamp(wanted.y, 0, layout.ground_y)))
        reach = self._site.castle.recess_width / 2 + _BEYOND_MM
        self._aim = Pose(clamp(x, -reach, reach), y)
        return True

    def update(self, dt: float) -> None:
        self._timeline.update(dt)
        self.pieces.update(dt)
        self._keep_all_in_sight()
        self.pieces.feelings.watched = self.pieces.camera.sight(self._hand.piece.pose).centre
        if self._timeline.playing:
            return
        hand, was_still = self._hand, self._hand.is_still
        knocks = hand.update(dt, self._freeing(dt) or self._aim)
        self.pieces.show_motion({p.name: p.pose for p in (*hand.standing, hand.piece)}, knocks, dt)
        del self.pieces.poses[_BALL.name]
        if hand.is_still and hand.has_disturbed and not was_still:
            self.pieces.feelings.react(self.pieces.poses, Mood.GIGGLE, 2)

    def draw(self, canvas: Canvas) -> None:
        pieces, area = self.pieces, canvas.area
        layout = pieces.layout = layout_for(*area.size)
        self._scenery.draw_table(canvas, layout, 0)
        self._scenery.draw_castle(canvas, pieces.camera, self._lights)
        pieces.draw_standing(canvas, pieces.camera)
        pieces.draw_flights(canvas)
        pieces.draw_puffs(canvas)
        seen = pieces.camera.sight(self._hand.piece.pose)
        draw_piece(canvas, "stacking/ball", seen)
        draw_glove(canvas, _BALL.outline, seen._replace(angle=0))
        canvas.in_hand = box(seen.centre, 80)
        back, again = widgets.row((area.centerx, area.bottom - 48), 2, 130)
        widgets.button(canvas, "back", back, self.back, size=84)
        can_rebuild = self._hand.has_disturbed
        widgets.button(
            canvas, "again", again, self._build_again if can_rebuild else None, size=84, cue=True
        )
        widgets.caption(canvas, self.words(), (area.centerx, 14), 700)

    def _keep_all_in_sight(self) -> None:
        steps = math.ceil(self.pieces.reach_mm / _REACH_STEP_MM + 0.5)
        view = View(self._site.top + 50, max(_LEAST_REACH_MM, steps * _REACH_STEP_MM), True)
        if self._looking is None and view != self._view:
            self._view, self._looking = view, self.pieces.look_at(view)
        if self._looking and next(self._looking, True):
            self._looking = None

    def _freeing(self, dt: float) -> Pose | None:
        """A ball that is wedged on its way is lifted for a moment, which tips what holds it."""
        ball, self._lift_s = self._hand.piece.pose, self._lift_s - dt
        to_go = self._aim.x - ball.x
        if self._hand.is_still and abs(to_go) > 6 * _RADIUS_MM:
            self._lift_s = _LIFT_S
        return ball.moved(math.copysign(20, to_go), 30) if self._lift_s > 0 else None

    def _fresh_hand(self) -> RealHand:
        return RealHand(self._site.ground, self._site.standing, replace(_BALL, pose=self._start))

    def _build_again(self) -> None:
        self._aim, self._hand = self._start, self._fresh_hand()
        self._timeline.add(self._rebuilding())

    def _rebuilding(self) -> Script:
        yield from self.pieces.rearrange({piece.name: piece.pose for piece in self._site.standing})
        self._aim = self._start
