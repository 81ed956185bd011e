"""Gives each intent to the target or the scene that it is meant for."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from cloudcastle.game.ui.kit.canvas import Canvas, Target
from cloudcastle.game.ui.kit.focus import Focus
from cloudcastle.game.ui.kit.intents import Command, Devices, Intent, Nudge, Point, Press, Release
from cloudcastle.game.ui.kit.scene import Scene, Stage

DOUBLE_CLICK_S = 0.35

_REPEATING = ("tilt-left", "tilt-right", "step")  # these go on while they are held down
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.15
_MEANT_TWICE = ("turn-left", "turn-right", *_REPEATING)  # on these, quick clicks all count


class Controls:
    def __init__(self, stage: Stage, canvas: Canvas) -> None:
        self.focus = Focus()
        self.last_input_s = 0.0
        self._stage, self._canvas = stage, canvas
        self._devices = Devices()
        self._drawn: Scene | None = None
        self._time_s = 0.0
        self._repeat_s: float | None = None
        self._last_pick: tuple[float, Vector2, Target] | None = None

    def follow(self, canvas: Canvas) -> None:
        """Input is for what was last drawn."""
        self._canvas, self._drawn = canvas, self._stage.scene

    def take(self, events: Sequence[pygame.Event], time_s: float) -> None:
        self._time_s = time_s
        units_a_pixel = self._canvas.area.width / pygame.display.get_window_size()[0]
        for event in events:
            intent = self._devices.intent(event, units_a_pixel, self._stage.scene.typing)
            if isinstance(intent, Release) or event.type == pygame.WINDOWFOCUSLOST:
                self._repeat_s = None
            if intent and self._drawn is self._stage.scene:
                self.last_input_s = time_s
                self._obey(intent)
        self._repeat()

    def _obey(self, intent: Intent) -> None:
        scene, canvas, focus = self._stage.scene, self._canvas, self.focus
        if isinstance(intent, Point | Press):
            focus.point(intent.at)
        if isinstance(intent, Press) and (target := canvas.target_at(intent.at)):
            if not self._is_second_click(intent.at, target):
                self._last_pick = self._time_s, intent.at, target
                self._repeat_s = (
                    self._time_s + _REPEAT_AFTER_S if target.key in _REPEATING else None
                )
                self._pick(target)
            return
        if scene.handle(intent):
            return
        match intent:
            case Nudge(dx, dy):
                focus.move(canvas, Vector2(dx, dy))
            case Command.NEXT:
                focus.next(canvas)
            case Command.CONFIRM:
                focus.by_keys = True
                if target := focus.target(canvas):
                    self._pick(target)
            case Command.BACK:
                scene.back()
            case Command.MUTE:
                self._stage.toggle("muted")
            case Command.FULL_SCREEN if not self._stage.settings.kiosk:
                self._stage.toggle("full_screen")

    def _repeat(self) -> None:
        if self._repeat_s is None or self._time_s < self._repeat_s or not self._last_pick:
            return
        self._repeat_s = self._time_s + _REPEAT_EVERY_S
        target = self.focus.target(self._canvas)
        if target and target.key == self._last_pick[2].key:
            self._pick(target)

    def _is_second_click(self, at: Vector2, target: Target) -> bool:
        """A double click must not pick whatever the first click brought under the pointer."""
        if self._last_pick is None:
            return False
        time_s, place, picked = self._last_pick
        quick = self._time_s - time_s < DOUBLE_CLICK_S and at.distance_to(place) < 12
        return quick and not (target.key == picked.key and target.key in _MEANT_TWICE)

    def _pick(self, target: Target) -> None:
        self._canvas.targets.clear()  # they belong to the state that this pick ends
        self._stage.sounds.play("tap")
        target.pick()
