"""Every device's events become the same few intents."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame import Vector2


@dataclass(frozen=True)
class Point:
    at: Vector2


@dataclass(frozen=True)
class Press:
    at: Vector2


@dataclass(frozen=True)
class Release:
    at: Vector2


@dataclass(frozen=True)
class Nudge:
    """One step of an arrow key; y is down."""

    dx: int
    dy: int


@dataclass(frozen=True)
class Turn:
    steps: int  # anticlockwise


@dataclass(frozen=True)
class Typed:
    """Comes only while the scene is `typing`."""

    text: str


class Command(Enum):
    CONFIRM = auto()
    NEXT = auto()
    BACK = auto()
    FLIP = auto()
    REMOVE = auto()
    HINT = auto()
    REPEAT = auto()
    MUTE = auto()
    FULL_SCREEN = auto()


Intent = Point | Press | Release | Nudge | Turn | Typed | Command

_KEYS: dict[int, Intent] = {
    pygame.K_LEFT: Nudge(-1, 0),
    pygame.K_RIGHT: Nudge(1, 0),
    pygame.K_UP: Nudge(0, -1),
    pygame.K_DOWN: Nudge(0, 1),
    pygame.K_q: Turn(1),
    pygame.K_e: Turn(-1),
    pygame.K_f: Command.FLIP,
    pygame.K_DELETE: Command.REMOVE,
    pygame.K_BACKSPACE: Command.REMOVE,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_TAB: Command.NEXT,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_p: Command.BACK,
    pygame.K_h: Command.HINT,
    pygame.K_r: Command.REPEAT,
    pygame.K_m: Command.MUTE,
    pygame.K_F11: Command.FULL_SCREEN,
}
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


class Devices:
    """Touches count through the mouse events that SDL makes of them, so a tap acts once."""

    def __init__(self) -> None:
        self._button: int | None = None  # a small hand presses several; the first one counts
        self._keys: set[int] = set()

    def intent(self, event: pygame.Event, units_a_pixel: float, typing: bool) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Point(Vector2(event.pos) * units_a_pixel)
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                if self._button in (None, event.button):
                    self._button = event.button
                    return Press(Vector2(event.pos) * units_a_pixel)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                return Release(Vector2(event.pos) * units_a_pixel)
            case pygame.MOUSEWHEEL if event.y:
                return Turn(1 if event.y > 0 else -1)
            case pygame.TEXTINPUT if typing:
                return Typed(event.text)
            case pygame.KEYDOWN if typing and pygame.K_SPACE <= event.key <= pygame.K_z:
                return None
            case pygame.KEYDOWN:
                intent, repeated = _KEYS.get(event.key), event.key in self._keys
                self._keys.add(event.key)
                return None if repeated and isinstance(intent, Command) else intent
            case pygame.KEYUP:
                self._keys.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._button = None
                self._keys.clear()
        return None
