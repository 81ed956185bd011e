"""Every text has an id, on which its translations and its recording hang."""

from collections.abc import Iterable
from typing import Self

from cloudcastle.game.text.catalogue import Catalogue
from cloudcastle.game.text.english import TEXTS
from cloudcastle.game.text.languages import ENGLISH, LANGUAGES, system_language

__all__ = [
    "LANGUAGES",
    "TEXTS",
    "Line",
    "is_translated",
    "language",
    "number",
    "say",
    "set_desktop_languages",
    "set_language",
]

_english = _current = Catalogue(ENGLISH)
_desktop: list[str] = []


class Line(str):
    """Words that know which text they are, so that they can be spoken."""

    text_id: str
    about: tuple["Line", ...]  # the lines that fill its gaps

    def __new__(cls, words: str, text_id: str = "", about: tuple["Line", ...] = ()) -> Self:
        line = super().__new__(cls, words)
        line.text_id, line.about = text_id, about
        return line


def language() -> str:
    """The code of the language in use. It is English until a window sets it."""
    return _current.code


def set_language(code: str | None) -> None:
    """None, or a code that is not on offer, follows the system."""
    global _current
    _current = Catalogue(code if code in LANGUAGES else system_language(_desktop))


def set_desktop_languages(codes: Iterable[str]) -> None:
    """What the desktop prefers, best first. Only the UI can ask it."""
    _desktop[:] = codes


def is_translated(text_id: str) -> bool:
    """The stability figure goes with the command line's report, which is English."""
    return not text_id.startswith("figure.")


def say(text_id: str, **values: object) -> Line:
    catalogue = _current if is_translated(text_id) else _english
    pattern = catalogue.pattern(text_id, values.get("n"))
    if "{" not in pattern:
        return Line(pattern, text_id)
    about = (
        value
        for name, value in values.items()
        if isinstance(value, Line) and f"{{{name}}}" in pattern
    )
    return Line(catalogue.vformat(pattern, (), values), text_id, tuple(about))


def number(value: float, spec: str = "g") -> str:
    """With the language's decimal mark."""
    return _current.format_field(float(value), spec)
