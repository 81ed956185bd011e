"""Sets words in the game's font, and in the system's where that lacks a letter."""

import io
import re
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from cloudcastle.game.ui.render import system_fonts
from cloudcastle.game.ui.render.surfaces import transparent, with_alpha
from cloudcastle.game.ui.render.system_fonts import JOINERS, Source

_FONT = (files("cloudcastle.assets") / "fonts" / "Andika-Bold.ttf").read_bytes()
_LEAST_FIT = 0.5  # of the size that a text was meant to have


class Setting(NamedTuple):
    size_px: int
    wrap_px: int
    lines: int | None
    colour: str
    centred: bool


@lru_cache(48)
def font(size_px: int) -> Font:
    face = Font(io.BytesIO(_FONT), size_px)
    face.set_linesize(round(size_px * 1.25))
    return face


def forget() -> None:
    """No font outlives `pygame.quit`."""
    font.cache_clear()
    system_fonts.opened.cache_clear()


class _Mixed:
    """Does a `Font`'s job for words that need several."""

    def __init__(self, size_px: int) -> None:
        self._size_px, self._own = size_px, font(size_px)
        self.align, self.get_linesize = pygame.FONT_LEFT, self._own.get_linesize

    def size(self, words: str) -> tuple[int, int]:
        return sum(face.size(run)[0] for face, run in self._runs(words)), self._own.size("")[1]

    def render(self, words: str, smooth: bool, colour: str, _: None, wrap_px: int) -> Surface:
        lines, step = self._lines(words, wrap_px), self.get_linesize()
        sizes = [self.size(line) for line in lines]
        width, height = max(sizes)
        whole = transparent((max(1, width), height + step * (len(lines) - 1)))
        for row, (line, (length, _height)) in enumerate(zip(lines, sizes, strict=True)):
            left = (width - length) // 2 if self.align == pygame.FONT_CENTER else 0
            for face, run in self._runs(line):
                if advance := face.size(run)[0]:
                    top = row * step + self._own.get_ascent() - face.get_ascent()
                    whole.blit(face.render(run, smooth, colour), (left, top))
                    left += advance
        return whole

    def _lines(self, words: str, wrap_px: int) -> list[str]:
        """A word that is too long for a line is broken anywhere, as Chinese is."""
        lines = [""]
        for word in re.findall(r"\n| *[^ \n]+", words):
            if word == "\n":
                lines.append("")
                continue
            for part in word if 0 < wrap_px < self.size(word.lstrip())[0] else [word]:
                if lines[-1] and 0 < wrap_px < self.size(lines[-1] + part)[0]:
                    lines.append(part.lstrip())
                else:
                    lines[-1] += part
        return lines

    def _runs(self, words: str) -> list[tuple[Font, str]]:
        """A gap between two letters of one font is theirs, so Arabic words keep their order."""
        sources = [_source(char) for char in words]
        for gap in re.finditer(f"(?<=.)[ {JOINERS}-]+(?=.)", words):
            if (before := sources[gap.start() - 1]) == sources[gap.end()]:
                sources[gap.start() : gap.end()] = [before] * len(gap[0])
        return [
            (
                system_fonts.opened(source, self._size_px) if source else self._own,
                "".join(char for _, char in run),
            )
            for source, run in groupby(zip(sources, words, strict=True), lambda pair: pair[0])
        ]


def _font_for(words: str, size_px: int) -> Font | _Mixed:
    return _Mixed(size_px) if not words.isascii() and any(map(_source, words)) else font(size_px)


@lru_cache(512)
def fitted_size(words: str, size_px: int, wrap_px: int, lines: int | None) -> int:
    """The largest size up to `size_px` that breaks no word and needs no more than `lines`."""
    least_px = max(1, round(size_px * _LEAST_FIT))
    if lines == 1:  # opening the font at each size is slow, so those far too large are skipped
        width_px = _font_for(words, size_px).size(words)[0]
        size_px = min(size_px, 2 + size_px * wrap_px // max(1, width_px))
    for trial_px in range(size_px, least_px, -1):
        face = _font_for(words, trial_px)
        if face.size(words)[0] <= wrap_px:
            return trial_px
        if lines != 1 and all(face.size(word)[0] <= wrap_px for word in words.split(" ")):
            height = face.render(words, False, "black", None, wrap_px).height
            if lines is None or height <= face.size(words)[1] + (lines - 0.5) * face.get_linesize():
                return trial_px
    return least_px


def lettered(words: str, setting: Setting) -> Surface:
    size_px, wrap_px, lines, colour, centred = setting
    face = _font_for(words, fitted_size(words, size_px, wrap_px, lines))
    face.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    wrap = wrap_px if face.size(words)[0] > wrap_px else 0
    whole = with_alpha(face.render(words, True, colour, None, wrap))
    inked = whole.get_bounding_rect()
    return whole.subsurface(inked.x, 0, inked.width, whole.height)


def is_text(char: str) -> bool:
    return char.isprintable() or char in JOINERS


def can_draw(char: str) -> bool:
    return char in JOINERS or (char.isprintable() and (is_own(char) or bool(_source(char))))


@lru_cache(1024)
def is_own(char: str) -> bool:
    return system_fonts.has(font(system_fonts.PROBE_PX), char)


@lru_cache(1024)
def _source(char: str) -> Source | None:
    """Our font has a few Greek letters, which would look odd among the others."""
    if not char.isprintable() or (is_own(char) and system_fonts.script_of(char) != "GREEK"):
        return None
    return system_fonts.find(char)
