"""Chooses what the narrator says, and keeps it on screen while it is heard."""

from collections.abc import Hashable

from cloudcastle.game.text import say
from cloudcastle.game.ui import widgets
from cloudcastle.game.ui.render.canvas import Canvas, Target
from cloudcastle.game.ui.screen import Screen
from cloudcastle.game.ui.stage import Stage

REST_S = 0.5  # on a target, before it is named

_UNNAMED = ("thing.", "lab.toy", "parents.")  # what is on a board, and what is for readers
_CORNER_STEP = 78


class Commentary:
    """A notice comes before the scene's words, and those before a name."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._narrator = stage, stage.narrator
        self._scene: Screen | None = None
        self._words = self._last_words = self._notice = self._name = ""
        self._pointed: tuple[Hashable, str] | None = None
        self._rested_s = 0.0
        self._name_is_due = False

    def draw_button(self, canvas: Canvas) -> None:
        narrator = self._narrator
        place = canvas.area.right - 52 - _CORNER_STEP * self._stage.scene.corner_buttons, 50
        can_repeat = narrator.audible and narrator.last
        widgets.button(canvas, "repeat", place, self._repeat if can_repeat else None)

    def update(self, dt: float, pointed: Target | None, notice: str) -> None:
        self._narrator.update(dt)
        self._follow_pointer(dt, pointed)
        self._follow_notice(notice)
        if not self._is_announcing:
            self._follow_scene()
        if self._name and self._name_is_due and not self._narrator.speaking:
            self._name_is_due = False
            self._narrator.mention(self._name)

    def draw(self, canvas: Canvas, pointed: Target | None) -> None:
        """Writes out whatever the scene has not."""
        if pointed and self._name and self._name not in canvas.written:
            widgets.name_tag(canvas, pointed)
        line = self._narrator.line
        may_be_covered = self._notice and line != self._name
        if line and line != self._notice and (may_be_covered or line not in canvas.written):
            top = canvas.area.bottom - self._stage.scene.subtitle_rise
            widgets.caption(canvas, line, (canvas.area.centerx, top), canvas.area.width, size=22)

    @property
    def _is_announcing(self) -> bool:
        """A notice, or a line that other code gave the narrator, is heard to its end."""
        line = self._narrator.line
        if line in ("", self._last_words, self._name):
            return False
        return line == self._notice or self._stage.scene is self._scene

    def _follow_pointer(self, dt: float, pointed: Target | None) -> None:
        self._rested_s += dt
        now = (pointed.key, pointed.label) if pointed else None
        if now != self._pointed:
            self._end(self._name)
            self._pointed, self._rested_s, self._name, self._name_is_due = now, 0.0, "", True
        elif pointed and self._rested_s > REST_S and not pointed.label.startswith(_UNNAMED):
            name = say(pointed.label)
            self._name = "" if name == self._words else name

    def _follow_notice(self, notice: str) -> None:
        if notice != self._notice:
            self._end(self._notice)
            self._notice = notice
            if notice:
                self._narrator.mention(notice)

    def _follow_scene(self) -> None:
        scene, narrator = self._stage.scene, self._narrator
        words = scene.words()
        if scene is not self._scene or (words and words != self._words):
            narrator.say(words)
            self._last_words = words
            self._name_is_due = False  # the pointer was left there by the last pick
        elif words != self._words:
            self._end(self._words)
        self._scene, self._words = scene, words

    def _repeat(self) -> None:
        self._name_is_due = False
        self._narrator.repeat()

    def _end(self, line: str) -> None:
        if line and line == self._narrator.line:
            self._narrator.hush()
