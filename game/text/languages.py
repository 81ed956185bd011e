"""The languages on offer, and which of them the system asks for."""

import os
import re
from collections.abc import Iterable

ENGLISH = "en"
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "uk": "Українська",
}
DECIMAL_COMMA = frozenset({"de", "fr", "es", "uk"})
SINGULAR_BELOW_TWO = frozenset({"fr"})  # "1,5 seconde"

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def system_language(desktop: Iterable[str]) -> str:
    """The environment decides. macOS and Windows seldom set it, and there `desktop` does."""
    wanted = next((value.split(":") for name in _VARIABLES if (value := os.getenv(name))), desktop)
    codes = (re.split(r"[-_.@]", locale)[0].lower() for locale in wanted)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)
