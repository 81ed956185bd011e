"""Finds a font on this computer for a letter that the game's font lacks."""

import unicodedata
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame.font import Font

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian and Hindi spell with them
PROBE_PX = 24

_IN_NO_FONT = "\uffff"
_FAMILIES = (
    *("Noto Sans", "Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei"),
    # Windows
    *("Segoe UI", "Microsoft YaHei", "Microsoft YaHei & Microsoft YaHei UI", "Yu Gothic"),
    *("Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Ebrima", "Segoe UI Symbol", "Tahoma"),
    # macOS
    *("PingFang", "Hiragino Sans GB", "Apple SD Gothic Neo", "Geeza Pro", "Kohinoor"),
    *("Arial Unicode", "Arial Unicode MS", "Arial"),
    # Linux without Noto
    *("DejaVu Sans", "Droid Sans Fallback", "WenQuanYi Zen Hei", "FreeSans", "Unifont"),
)
# The scripts whose letters change shape with their neighbours, and their ISO 15924 codes.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class Source(NamedTuple):
    file: str
    script: str | None


def script_of(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]


def find(char: str) -> Source | None:
    script = script_of(char)
    for family in (f"Noto Sans {script}", f"Lohit {script}", *_FAMILIES):
        with suppress(OSError, pygame.error):  # a listed font may be gone or damaged
            file = _file_of(family)
            if file and has(opened(source := Source(file, _SHAPED.get(script)), PROBE_PX), char):
                return source
    return None


@lru_cache(256)
def _file_of(family: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # as for a system with no list of fonts
        return pygame.font.match_font(family, bold=True)


@lru_cache(48)
def opened(source: Source, size_px: int) -> Font:
    face = Font(source.file, size_px)
    if source.script:
        face.set_script(source.script)
    if source.script in _RIGHT_TO_LEFT:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def has(face: Font, char: str) -> bool:
    """A font does not say what it lacks: it draws the same box for each."""
    measured, missing = face.metrics(char + _IN_NO_FONT)
    return measured != missing or _ink(face, char) != _ink(face, _IN_NO_FONT)


def _ink(face: Font, char: str) -> bytes:
    if not face.size(char)[0]:
        return b""
    return pygame.image.tobytes(face.render(char, True, "black"), "RGBA")
