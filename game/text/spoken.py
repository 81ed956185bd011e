"""Which texts are spoken, and what their recordings are called."""

from collections.abc import Iterator
from itertools import product
from string import Formatter

from cloudcastle.game.text import Line
from cloudcastle.game.text.catalogue import Catalogue
from cloudcastle.game.text.english import TEXTS
from cloudcastle.game.text.languages import ENGLISH

VOICED = (ENGLISH, "es", "fr")  # the languages whose recordings ship

_FOR_READERS = ("figure.", "parents.", "xray.")
_FILLERS = {
    "player": [text_id for text_id in TEXTS if text_id.startswith("character.")],
}


def recording_name(line: Line) -> str:
    return _name(line.text_id, *(filler.text_id for filler in line.about))


def spoken_texts(code: str = ENGLISH) -> dict[str, str]:
    """The words of each recording in that language, by its name."""
    catalogue = Catalogue(code)
    return {
        name: words
        for text_id, english in TEXTS.items()
        if isinstance(english, str) and not text_id.startswith(_FOR_READERS)
        for name, words in _variants(text_id, catalogue)
    }


def _variants(text_id: str, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    """None for a text that holds a number or a user's words."""
    pattern = catalogue.pattern(text_id)
    gaps = sorted({gap for _, gap, _, _ in Formatter().parse(pattern) if gap})
    for fillers in product(*(_FILLERS.get(gap, []) for gap in gaps)):
        values = dict(zip(gaps, map(catalogue.pattern, fillers), strict=True))
        yield _name(text_id, *fillers), pattern.format(**values)


def _name(text_id: str, *filler_ids: str) -> str:
    return "+".join([text_id, *sorted(filler.rpartition(".")[2] for filler in filler_ids)])
