"""Merges the English into the .po files, compiles them and lists what is left.

Run it as `python -m cloudcastle.assets.locales.make`.
"""

import io
import sys
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from cloudcastle.game.text import is_translated
from cloudcastle.game.text.english import TEXTS
from cloudcastle.game.text.languages import ENGLISH, LANGUAGES

LOCALES = Path(__file__).parent
TRANSLATED = tuple(code for code in LANGUAGES if code != ENGLISH)

Texts = Mapping[str, str | tuple[str, str]]


def read(code: str, folder: Path = LOCALES) -> Catalog:
    path = folder / f"{code}.po"
    if path.exists():
        return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
    today = datetime.now(UTC)
    return Catalog(
        code,
        header_comment=f"# Cloudcastle in {LANGUAGES[code]}.",
        project="Cloudcastle",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        creation_date=today,
        revision_date=today,
        fuzzy=False,
    )


def merge(catalog: Catalog, texts: Texts = TEXTS) -> None:
    """A translation whose English changed is kept, and marked fuzzy."""
    earlier = {message.context: message for message in catalog if message.id}
    for message in earlier.values():
        catalog.delete(message.id, message.context)
    for text_id, english in texts.items():
        if not is_translated(text_id):
            continue
        old = earlier.get(text_id, Message(english))
        written = _forms(old.string)
        forms = (*written, *[""] * catalog.num_plurals)[: catalog.num_plurals]
        changed = any(written) and _forms(old.id) != _forms(english)
        catalog.add(
            english,
            forms[0] if isinstance(english, str) else forms,
            flags=["fuzzy"] if changed or old.fuzzy else [],
            user_comments=old.user_comments,
            context=text_id,
        )


def problems(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and (problem := _problem(message)):
            yield f"{message.context}: {problem}: {' | '.join(_forms(message.id))}"


def compiled(catalog: Catalog) -> bytes:
    """Leaves out every text that has a problem, so that it is shown in English."""
    sound = Catalog(catalog.locale, fuzzy=False)
    sound.mime_headers = catalog.mime_headers
    for message in catalog:
        if message.id and not _problem(message):
            sound[message.id] = message
    content = io.BytesIO()
    write_mo(content, sound)
    return content.getvalue()


def write(catalog: Catalog, code: str, folder: Path = LOCALES) -> None:
    content = io.BytesIO()
    write_po(content, catalog, width=100)
    (folder / f"{code}.po").write_bytes(content.getvalue().rstrip() + b"\n")
    (folder / f"{code}.mo").write_bytes(compiled(catalog))


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def _gaps(pattern: str) -> set[tuple[str, str | None, str | None]]:
    parts = Formatter().parse(pattern)
    return {(name, spec, conversion) for _, name, spec, conversion in parts if name is not None}


def _problem(message: Message) -> str | None:
    forms = _forms(message.string)
    if not all(forms):
        return "untranslated"
    if message.fuzzy:
        return "the English changed"
    try:
        same = all(_gaps(form) == _gaps(_forms(message.id)[-1]) for form in forms)
    except ValueError:
        same = False
    return None if same else "the placeholders differ"


def main(folder: Path = LOCALES) -> int:
    left = []
    for code in TRANSLATED:
        try:
            catalog = read(code, folder)
        except (PoFileError, UnicodeDecodeError) as error:
            left.append(f"{code}.po cannot be read, and is left as it is: {error}")
            continue
        merge(catalog)
        write(catalog, code, folder)
        left += [f"{code}.po: {problem}" for problem in problems(catalog)]
    print("\n".join(left) or "Every text is translated.")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
