"""Gives each intent to the target or the scene that it is meant for."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Vector2

from cloudcastle.game.ui.input.devices.gamepad import Gamepads
from cloudcastle.game.ui.input.devices.keyboard import Keyboard
from cloudcastle.game.ui.input.devices.mouse import Mouse
from cloudcastle.game.ui.input.devices.touch import Touch
from cloudcastle.game.ui.input.focus import IN_HAND, Focus
from cloudcastle.game.ui.input.intents import (
    Cancel,
    Command,
    Intent,
    Leave,
    Nudge,
    Point,
    Press,
    Release,
)
from cloudcastle.game.ui.render.canvas import Canvas, Repeats, Target
from cloudcastle.game.ui.screen import Screen
from cloudcastle.game.ui.stage import Stage
from cloudcastle.game.ui.window import Window

DOUBLE_CLICK_S = 0.35

_SAME_PLACE = 30  # a finger comes down less exactly than a mouse
_RUN_OF_CLICKS_S = 1.3  # the longest gap between the clicks of a child who is hurrying things on
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.15


class Controls:
    def __init__(self, stage: Stage, canvas: Canvas, window: Window) -> None:
        self.focus = Focus()
        self.last_input_s = 0.0
        self._stage, self._canvas, self._window = stage, canvas, window
        self._mouse, self._touch = Mouse(), Touch()
        self._keyboard, self._gamepads = Keyboard(), Gamepads()
        self._drawn: Screen | None = None
        self._pressed: Screen | None = None  # until the release
        self._time_s = 0.0
        self._repeat_s: float | None = None
        self._last_pick: tuple[float, Vector2, Target] | None = None
        self._last_idle_click: tuple[float, Vector2] | None = None

    def follow(self, canvas: Canvas) -> None:
        """Input is for what was last drawn."""
        scene = self._stage.scene
        if scene is not self._drawn:
            self.focus.start_afresh()
        self._canvas, self._drawn = canvas, scene
        self.focus.follow(canvas, may_rest=scene.lets_focus_rest)

    def take(self, events: Sequence[pygame.Event], time_s: float, in_sight: bool) -> None:
        """A scene that is not `in_sight` gets no input."""
        self._time_s = time_s
        self._keyboard.expect_text(self._stage.scene.typing)
        if field := self._stage.scene.text_field:
            self._keyboard.place_text(pygame.Rect([side / self._units_a_point for side in field]))
        if not in_sight or any(event.type == pygame.WINDOWFOCUSLOST for event in events):
            self._repeat_s = None
            if self._pressed:  # its release may never come
                self._pressed.handle(Cancel())
                self._pressed = None
        for intent in self._intents(events):
            if isinstance(intent, Release | Cancel):
                self._repeat_s = self._pressed = None
            if isinstance(intent, Point | Press):
                self.focus.point(intent.at)
            if isinstance(intent, Leave):
                self.focus.pointer = None
            elif in_sight and self._drawn is self._stage.scene:
                self.last_input_s = time_s
                self._pressed = self._drawn if isinstance(intent, Press) else self._pressed
                self._obey(intent)
        self._repeat()

    @property
    def _units_a_point(self) -> float:
        return self._canvas.area.width / self._window.width_in_points

    def _intents(self, events: Sequence[pygame.Event]) -> Iterator[Intent]:
        screen, units_a_point = self._canvas.area, self._units_a_point
        for event in events:
            yield from self._mouse.intents(event, units_a_point, self._time_s)
            yield from self._touch.intents(event, screen, self._time_s)
            yield from self._keyboard.intents(event)
            yield from self._gamepads.intents(event, self._time_s)
        yield from self._gamepads.repeats(self._time_s)

    def _obey(self, intent: Intent) -> None:
        canvas, focus = self._canvas, self.focus
        if isinstance(intent, Press):
            target = canvas.target_at(intent.at)
            # What does not glow is not picked by appearing under a run of clicks.
            if target and (target.cue or not self._goes_on_clicking(intent.at)):
                self._last_idle_click = None
                self._click(intent.at, target)
                return
            self._last_idle_click = self._time_s, intent.at
            if target:
                return
        steers = isinstance(intent, Nudge) or intent is Command.CONFIRM
        among_buttons = canvas.in_hand and focus.key != IN_HAND
        if not (steers and among_buttons) and self._stage.scene.handle(intent):
            return
        if isinstance(intent, Press) and (target := canvas.cue_near(intent.at)):
            self._click(intent.at, target)
        self._do(intent)

    def _click(self, at: Vector2, target: Target) -> None:
        if not self._is_second_click(at, target):
            self._last_pick = self._time_s, at, target
            goes_on = target.repeats is Repeats.WHILE_HELD
            self._repeat_s = self._time_s + _REPEAT_AFTER_S if goes_on else None
            self._pick(target)

    def _do(self, intent: Intent) -> None:
        scene, canvas, focus = self._stage.scene, self._canvas, self.focus
        match intent:
            case Nudge(dx, dy):
                focus.move(canvas, Vector2(dx, dy))
            case Command.NEXT:
                focus.next(canvas)
            case Command.CONFIRM:
                was_shown, focus.by_keys = focus.by_keys, True
                if (target := focus.target(canvas)) and (was_shown or target.cue):
                    self._pick(target)
            case Command.BACK:
                self._stage.sounds.play("tap")
                scene.back()
            case Command.HINT:
                if bulb := next((each for each in canvas.targets if each.key == "hint"), None):
                    self._pick(bulb)
            case Command.REPEAT:
                self._stage.narrator.repeat()
            case Command.MUTE:
                self._stage.settings_store.toggle("muted")
            case Command.FULL_SCREEN if not self._stage.settings.kiosk:
                self._stage.settings_store.toggle("full_screen")

    def _repeat(self) -> None:
        if self._repeat_s is None or self._time_s < self._repeat_s or not self._last_pick:
            return
        self._repeat_s = self._time_s + _REPEAT_EVERY_S
        target = self.focus.target(self._canvas)
        if target and target.key == self._last_pick[2].key:
            self._pick(target)

    def _goes_on_clicking(self, at: Vector2) -> bool:
        time_s, place = self._last_idle_click or (-_RUN_OF_CLICKS_S, at)
        return self._time_s - time_s < _RUN_OF_CLICKS_S and at.distance_to(place) < _SAME_PLACE

    def _is_second_click(self, at: Vector2, target: Target) -> bool:
        """A double click must not pick whatever the first click brought under the pointer."""
        if self._last_pick is None:
            return False
        time_s, place, picked = self._last_pick
        quick = self._time_s - time_s < DOUBLE_CLICK_S and at.distance_to(place) < _SAME_PLACE
        return quick and not (target.key == picked.key and target.repeats is not Repeats.NEVER)

    def _pick(self, target: Target) -> None:
        self._canvas.targets.clear()  # they belong to the state that this pick ends
        self._stage.sounds.play("tap")
        if target.repeats is Repeats.NEVER:
            self.focus.return_to_piece(self._canvas)
        target.pick()
