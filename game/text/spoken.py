"""Which texts are spoken, and what their recordings are called."""

from collections.abc import Iterator
from itertools import product
from string import Formatter

from cloudcastle.game.text import Line
from cloudcastle.game.text.english import TEXTS

_FOR_READERS = ("figure.", "parents.", "xray.")
_FILLERS = {
    "player": [text_id for text_id in TEXTS if text_id.startswith("character.")],
}


def recording_name(line: Line) -> str:
    return _name(line.text_id, *(filler.text_id for filler in line.about))


def spoken_texts() -> dict[str, str]:
    """The English words of each recording, by its name."""
    return {
        name: words
        for text_id, pattern in TEXTS.items()
        if isinstance(pattern, str) and not text_id.startswith(_FOR_READERS)
        for name, words in _variants(text_id, pattern)
    }


def _variants(text_id: str, pattern: str) -> Iterator[tuple[str, str]]:
    """None for a text that holds a number or a user's words."""
    gaps = sorted({gap for _, gap, _, _ in Formatter().parse(pattern) if gap})
    for fillers in product(*(_FILLERS.get(gap, []) for gap in gaps)):
        values = {gap: TEXTS[filler] for gap, filler in zip(gaps, fillers, strict=True)}
        yield _name(text_id, *fillers), pattern.format(**values)


def _name(text_id: str, *filler_ids: str) -> str:
    return "+".join([text_id, *sorted(filler.rpartition(".")[2] for filler in filler_ids)])
