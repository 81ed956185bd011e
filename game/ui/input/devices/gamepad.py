"""Gamepads, which may come and go at any time. All of them steer the one focus."""

from collections import defaultdict
from contextlib import suppress

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from cloudcastle.game.ui.input.intents import Command, Intent, Nudge, Turn

BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Nudge(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Nudge(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Nudge(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Nudge(0, 1),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Turn(1),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Turn(-1),
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.FLIP,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Command.NEXT,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Command.REPEAT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.REPEAT,
}
REPEAT_AFTER_S, REPEAT_EVERY_S = 0.4, 0.12
FULL_TILT = 32767

_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_PUSHED, _LET_GO = 0.55, 0.35  # apart, so that a trembling thumb makes one step
_STICK_AS_BUTTON = -1


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # only an open pad sends events
        self._sticks: dict[int, Vector2] = defaultdict(Vector2)
        self._held: dict[tuple[int, int], tuple[Intent, float]] = {}  # and when it next repeats
        with suppress(pygame.error):
            controller.quit()  # after an earlier window, pygame may have left it half shut
            controller.init()

    def intents(self, event: pygame.Event, time_s: float) -> list[Intent]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._let_go()
            case pygame.WINDOWFOCUSLOST:
                self._let_go()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._press((event.instance_id, event.button), BUTTONS[event.button], time_s)
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                self._sticks[event.instance_id][_STICK.index(event.axis)] = event.value / FULL_TILT
                return self._lean(event.instance_id, time_s)
        return []

    def repeats(self, time_s: float) -> list[Intent]:
        due = []
        for button, (intent, next_s) in self._held.items():
            if next_s <= time_s:
                due.append(intent)
                self._held[button] = intent, max(time_s, next_s + REPEAT_EVERY_S)
        return due

    def _press(self, button: tuple[int, int], intent: Intent, time_s: float) -> list[Intent]:
        if not isinstance(intent, Command):
            self._held[button] = intent, time_s + REPEAT_AFTER_S
        return [intent]

    def _lean(self, pad: int, time_s: float) -> list[Intent]:
        stick, button = self._sticks[pad], (pad, _STICK_AS_BUTTON)
        way, _ = self._held.get(button, (None, 0))
        if isinstance(way, Nudge) and stick.dot((way.dx, way.dy)) > _LET_GO:
            return []
        self._held.pop(button, None)
        if stick.length() < _PUSHED:
            return []
        across = abs(stick.x) > abs(stick.y)
        sign = 1 if (stick.x if across else stick.y) > 0 else -1
        return self._press(button, Nudge(sign, 0) if across else Nudge(0, sign), time_s)

    def _let_go(self) -> None:
        self._held.clear()
        self._sticks.clear()
