"""Sets words in the game's font."""

import io
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Surface

from cloudcastle.game.ui.render.surfaces import with_alpha

_FONT = (files("cloudcastle.assets") / "fonts" / "Andika-Bold.ttf").read_bytes()
_LEAST_FIT = 0.5  # of the size that a text was meant to have
_IN_NO_FONT = "\uffff"
_SIZE_PX = 24


class Setting(NamedTuple):
    size_px: int
    wrap_px: int
    lines: int | None
    colour: str
    centred: bool


@lru_cache(48)
def font(size_px: int) -> pygame.font.Font:
    face = pygame.font.Font(io.BytesIO(_FONT), size_px)
    face.set_linesize(round(size_px * 1.25))
    return face


@lru_cache(512)
def fitted_size(words: str, size_px: int, wrap_px: int, lines: int | None) -> int:
    """The largest size up to `size_px` that breaks no word and needs no more than `lines`."""
    least_px = max(1, round(size_px * _LEAST_FIT))
    if lines == 1:  # opening the font at each size is slow, so those far too large are skipped
        size_px = min(size_px, 2 + size_px * wrap_px // max(1, font(size_px).size(words)[0]))
    for trial_px in range(size_px, least_px, -1):
        face = font(trial_px)
        if face.size(words)[0] <= wrap_px:
            return trial_px
        if lines != 1 and all(face.size(word)[0] <= wrap_px for word in words.split(" ")):
            height = face.render(words, False, "black", None, wrap_px).height
            if lines is None or height <= face.size(words)[1] + (lines - 0.5) * face.get_linesize():
                return trial_px
    return least_px


def lettered(words: str, setting: Setting) -> Surface:
    size_px, wrap_px, lines, colour, centred = setting
    face = font(fitted_size(words, size_px, wrap_px, lines))
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    wrap = wrap_px if face.size(words)[0] > wrap_px else 0
    whole = with_alpha(face.render(words, True, colour, None, wrap))
    inked = whole.get_bounding_rect()
    return whole.subsurface(inked.x, 0, inked.width, whole.height)


@lru_cache(1024)
def can_draw(char: str) -> bool:
    """The font does not say what it lacks: it draws the same box for each."""
    if not char.isprintable():
        return False
    measured, missing = font(_SIZE_PX).metrics(char + _IN_NO_FONT)
    return measured != missing or _ink(char) != _ink(_IN_NO_FONT)


def _ink(char: str) -> bytes:
    return pygame.image.tobytes(font(_SIZE_PX).render(char, True, "black"), "RGBA")
