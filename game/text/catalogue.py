"""One language's texts and its way with numbers."""

import io
import struct
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from string import Formatter

from cloudcastle.game.text.english import TEXTS
from cloudcastle.game.text.languages import DECIMAL_COMMA, SINGULAR_BELOW_TWO

_LIKE_A_FRACTION = 2  # gettext counts in whole numbers, and 2.5 takes the form that 2 takes


class Catalogue(Formatter):
    def __init__(self, code: str) -> None:
        self.code = code
        self._translations = _compiled(code)

    def pattern(self, text_id: str, count: object = None) -> str:
        """In English if there is no translation of today's English."""
        english = TEXTS[text_id]
        if isinstance(english, str):
            return self._translations.pgettext(text_id, english)
        assert isinstance(count, int | float), f"{text_id} needs a number n"
        whole = count == int(count) or self.code in SINGULAR_BELOW_TWO
        one, many = english
        return self._translations.npgettext(
            text_id, one, many, int(count) if whole else _LIKE_A_FRACTION
        )

    def format_field(self, value: object, format_spec: str) -> str:
        if not isinstance(value, float):
            return format(value, format_spec)
        digits = format(value, format_spec or "g")
        return digits.replace(".", ",") if self.code in DECIMAL_COMMA else digits


def _compiled(code: str) -> NullTranslations:
    try:
        content = (files("cloudcastle.assets") / "locales" / f"{code}.mo").read_bytes()
        return GNUTranslations(io.BytesIO(content))
    except (OSError, ValueError, struct.error):
        return NullTranslations()
