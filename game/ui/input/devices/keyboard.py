"""The keyboard."""

import pygame

from cloudcastle.game.ui.input.intents import Command, Composing, Intent, Nudge, Turn, Typed

KEYS: dict[int, Intent] = {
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

_SHORTCUT_KEYS = pygame.KMOD_GUI | pygame.KMOD_CTRL | pygame.KMOD_ALT  # those are the system's


class Keyboard:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._typing = True  # SDL starts so
        self._field: pygame.Rect | None = None

    def expect_text(self, typing: bool) -> None:
        """Only then may the system show its own keyboard, or offer accents for a held key."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def place_text(self, field: pygame.Rect) -> None:
        if field != self._field:
            self._field = field
            pygame.key.set_text_input_rect(field)

    def intents(self, event: pygame.Event) -> list[Intent]:
        match event.type:
            case pygame.TEXTINPUT if self._typing:
                return [Typed(event.text)]
            case pygame.TEXTEDITING if self._typing:
                return [Composing(event.text)]
            case pygame.KEYDOWN if not getattr(event, "mod", 0) & _SHORTCUT_KEYS:
                key, repeated = _latin(event), event.key in self._down
                self._down.add(event.key)
                intent = KEYS.get(key)
                if self._typing and pygame.K_SPACE <= key <= pygame.K_z:
                    return []
                erasing = self._typing and intent is Command.REMOVE
                if intent and (erasing or not (repeated and isinstance(intent, Command))):
                    return [intent]
            case pygame.KEYUP:
                self._down.discard(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._down.clear()
        return []


def _latin(event: pygame.Event) -> int:
    """In another alphabet, a letter's key counts as the one in its place on a US keyboard."""
    key: int = event.key
    if key > pygame.K_DELETE and key not in KEYS:
        place: int = event.scancode
        if pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
            return pygame.K_a + place - pygame.KSCAN_A
    return key
