"""Every text has an id, on which its translations and its recording hang."""

from typing import Self

from cloudcastle.game.text.english import TEXTS


class Line(str):
    """Words that know which text they are, so that they can be spoken."""

    text_id: str
    about: tuple["Line", ...]  # the lines that fill its gaps

    def __new__(cls, words: str, text_id: str = "", about: tuple["Line", ...] = ()) -> Self:
        line = super().__new__(cls, words)
        line.text_id, line.about = text_id, about
        return line


def say(text_id: str, **values: object) -> Line:
    english = TEXTS[text_id]
    pattern = english if isinstance(english, str) else english[values["n"] != 1]
    about = (
        value
        for name, value in values.items()
        if isinstance(value, Line) and f"{{{name}}}" in pattern
    )
    return Line(pattern.format(**values), text_id, tuple(about))
