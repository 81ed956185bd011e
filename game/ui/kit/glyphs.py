"""Which characters the font can draw."""

from functools import lru_cache

import pygame

from cloudcastle.game.ui.kit.lettering import font

_IN_NO_FONT = "\uffff"
_SIZE_PX = 24


@lru_cache(1024)
def can_draw(char: str) -> bool:
    """The font does not say what it lacks: it draws the same box for each."""
    if not char.isprintable():
        return False
    measured, missing = font(_SIZE_PX).metrics(char + _IN_NO_FONT)
    return measured != missing or _ink(char) != _ink(_IN_NO_FONT)


def _ink(char: str) -> bytes:
    return pygame.image.tobytes(font(_SIZE_PX).render(char, True, "black"), "RGBA")
