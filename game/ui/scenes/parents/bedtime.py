"""Lets the game in play finish once it is bedtime, and then says goodnight."""

import time

from cloudcastle.game.text import say
from cloudcastle.game.ui.render import palette
from cloudcastle.game.ui.render.canvas import Canvas, box
from cloudcastle.game.ui.scenes.parents.corner import ParentsScene
from cloudcastle.game.ui.scenes.parents.gate import GateScene
from cloudcastle.game.ui.scenes.parents.goodnight import GoodnightScene
from cloudcastle.game.ui.screen import Screen
from cloudcastle.game.ui.stage import Stage

_WARNING_S = 6.0


class BedtimeWatch:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._last_awake: Screen | None = None
        self._overtime_s = 0.0

    def update(self, dt: float) -> None:
        stage, scene = self._stage, self._stage.scene
        if isinstance(scene, GateScene | ParentsScene | GoodnightScene):
            return
        if not stage.settings.is_bedtime(time.time()):
            self._last_awake, self._overtime_s = scene, 0.0
        elif scene is self._last_awake and scene.may_stay_up(self._overtime_s):
            if not self._overtime_s:
                stage.narrator.say(say("goodnight.last-game"))
            self._overtime_s += dt
        else:
            scene.keep()
            stage.jobs.thinker.cancel()
            stage.show(GoodnightScene(stage))

    def draw(self, canvas: Canvas) -> None:
        if self._stage.scene is self._last_awake and 0 < self._overtime_s < _WARNING_S:
            words = say("goodnight.last-game")
            card = box((canvas.area.centerx, 150), canvas.text_size(words, 26).x + 150, 96)
            canvas.panel(card, edge=palette.PURPLE, opacity=1)
            canvas.picture("buttons/bedtime", (card.left + 56, card.centery), 76)
            canvas.text(words, (card.centerx + 42, card.centery), 26)
