"""A hand that shows what to do: the first time that it comes up, and when a child waits."""

from pygame import Vector2

from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render import palette, svg
from cloudcastle.game.ui.render.canvas import Canvas
from cloudcastle.game.ui.scene import Gesture
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.widgets.animation import ease, hump
from cloudcastle.game.ui.widgets.glove import glove, turn_for

FIRST_TIME_AFTER_S = 0.8
NUDGE_AFTER_S = 10.0
NUDGE_EVERY_S = 20.0
MOST_SPOKEN_NUDGES = 3  # the child may have left the room

_GESTURE_S = 2.4
_PRESSES_AT = 0.39  # the share of a gesture at which the finger is right down
_GESTURES_A_NUDGE = 2
_COMES_FROM = Vector2(90, 130)


class Coach:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._lesson = ""
        self._waited_s = self._shown_s = 0.0
        self._nudges = 0
        self._acted = False
        self.showing: Gesture | None = None

    def update(self, canvas: Canvas, dt: float, acted: bool) -> None:
        """Called once the scene is drawn, so that its cues are known."""
        stage = self._stage
        gestures = stage.scene.gestures(canvas)
        lesson = getattr(stage.scene.words(), "text_id", "") if gestures else ""
        self._acted = self._acted or acted
        if lesson != self._lesson:
            if self._acted and self._is_new:
                stage.settings.learned += (self._lesson,)
                stage.settings_store.save()
            self._lesson, self._acted = lesson, False
            self._waited_s, self._nudges = 0.0, 0
        self._waited_s = 0.0 if acted or not gestures else self._waited_s + dt

        nudge, since_nudge_s = divmod(self._waited_s - NUDGE_AFTER_S, NUDGE_EVERY_S)
        if nudge >= self._nudges and self._nudges < MOST_SPOKEN_NUDGES:
            self._nudges += 1
            stage.sounds.play("next")
            stage.narrator.repeat()
        nudging = nudge >= 0 and since_nudge_s < _GESTURES_A_NUDGE * _GESTURE_S
        teaching = self._is_new and FIRST_TIME_AFTER_S <= self._waited_s < NUDGE_AFTER_S
        self._shown_s = since_nudge_s if nudging else self._waited_s - FIRST_TIME_AFTER_S
        # Where there are several, it shows one after another: any of them will do.
        turn = int(self._shown_s / _GESTURE_S) + max(0, int(nudge)) * _GESTURES_A_NUDGE
        self.showing = gestures[turn % len(gestures)] if nudging or teaching else None

    def draw(self, canvas: Canvas) -> None:
        if not (gesture := self.showing):
            return
        if canvas.calm:
            widgets.pointing_hand(canvas, gesture.press)
            return
        share = self._shown_s / _GESTURE_S % 1
        if gesture.late_s is not None:
            share = min(1.0, max(0.0, _PRESSES_AT + gesture.late_s / _GESTURE_S))
        turn = turn_for(canvas, gesture.press)
        fingertip = gesture.press + _COMES_FROM.rotate(turn) * (1 - ease(share / 0.25))
        if gesture.drag_to is not None:
            fingertip = fingertip.lerp(gesture.drag_to, ease((share - 0.45) / 0.35))
        tap = min(1.0, max(0.0, (share - 0.27) / 0.25))
        if 0 < tap < 1:
            ripple = svg.ring(90, 90, palette.DEEP_PINK)
            canvas.picture(
                ripple, gesture.press, 102, scale=round(0.3 + 0.7 * tap, 1), alpha=2 - 2 * tap
            )
        fade = min(share, 1 - share) / 0.1
        glove(canvas, fingertip, turn, scale=round(1 - 0.15 * hump(tap), 2), alpha=fade)

    @property
    def _is_new(self) -> bool:
        return bool(self._lesson) and self._lesson not in self._stage.settings.learned
