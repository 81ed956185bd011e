"""The one reader of YAML and JSON files.

Every scalar stays text until a schema says what it is, so `020` is twenty and `no` is a name.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import charset_normalizer
import yaml

from cloudcastle.physics.errors import InputError

SUFFIXES = (".yaml", ".yml", ".json")
MOST_BYTES = 2_000_000
MOST_DEPTH = 20
MOST_VALUES = 400_000  # counted with every alias written out

Place = tuple[str | int, ...]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_LONGEST_KEY = 60  # in a message
_NULLS = ("", "~", "null", "Null", "NULL")
_Parser = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


class Quoted(str):
    """Text that its writer marked as text, by quotes or as a block."""

    __slots__ = ()


class Fields(dict[str, object]):
    """A mapping that knows the line of each key."""

    __slots__ = ("lines", "null_words")

    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.null_words: dict[str, str] = {}  # where YAML has `null`, which may be a name


class Items(list[object]):
    """A list that knows the line of each item."""

    __slots__ = ("lines",)

    def __init__(self) -> None:
        self.lines: list[int] = []


@dataclass(frozen=True)
class Document:
    source: str
    content: object
    folder: Path | None = None  # where the drawings that it names are

    def error(self, place: Place, cause: str) -> InputError:
        line = self._line(place)
        where = [self.source, f"line {line}" if line else "", _spell(place)]
        return InputError(f"{', '.join(filter(None, where))}: {cause}")

    def _line(self, place: Place) -> int | None:
        line, value = None, self.content
        for step in place:
            if isinstance(value, Fields):
                key = next((key for key in value if plain_key(key) == plain_key(str(step))), None)
                if key is None:
                    break
                line, value = value.lines[key], value[key]
            elif isinstance(value, Items) and isinstance(step, int) and step < len(value):
                line, value = value.lines[step], value[step]
        return line


def plain_key(key: str) -> str:
    """`Drop at`, `drop-at` and `drop_at` are one key."""
    return key.strip().lower().replace("-", "_").replace(" ", "_")


def read_document(path: Path) -> Document:
    return decode_document(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    """No more than it takes to see that the file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def decode_document(data: bytes, path: Path) -> Document:
    if len(data) > MOST_BYTES:
        raise InputError(f"{path}: is larger than {MOST_BYTES // 1_000_000} MB")
    return replace(parse_document(_decode(data, path), str(path)), folder=path.parent)


def readable(text: str, path: Path) -> bytes:
    """The bytes to write to `path`. Raises `InputError` if they would be past a reader's limit."""
    data = text.encode()
    if len(data) > MOST_VALUES:  # a value takes at least a byte
        decode_document(data, path)
    return data


def parse_document(text: str, source: str) -> Document:
    text = _as_yaml(text)
    try:
        next_event = cast(Callable[[], yaml.Event], _Parser(text).get_event)
        return Document(source, _Builder(next_event).document())
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        cause = f"is not valid YAML: {error.problem} {error.context or ''}".rstrip()
        if "\t" in "".join(text.split("\n")[line - 1 : line]):
            cause += " (indent with spaces, not tabs)"
        if stray := re.search(r"(?m)^ *(```|//)", text):
            line = text.count("\n", 0, stray.start()) + 1
            cause = f"is not valid YAML: remove the line that starts with {stray[1]}"
    except yaml.YAMLError:
        raise InputError(f"{source}: is not a text file") from None
    except _Refusal as refusal:
        line, cause = refusal.args
    raise InputError(f"{source}, line {line}: {cause}")


def _decode(data: bytes, path: Path) -> str:
    # The threshold is out of reach, since the library takes rows of brackets for garbled text.
    readings = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    if not readings:
        raise InputError(f"{path}: is not a text file in UTF-8, UTF-16 or Windows-1252")
    # By its own ranking, a lone euro sign in UTF-8 can come out as three letters.
    return str(max(readings, key=lambda text: text.encoding == "utf_8" and b"\0" not in data))


def _as_yaml(text: str) -> str:
    """Irons out what editors and JSON writers put in a file and the YAML parser refuses."""
    text = re.sub(r"\r\n?", "\n", text).rstrip("\x1a")
    if not text.lstrip().startswith("{"):
        layout = "(?m)(^|(?<=[:,-]))[ \xa0]*\xa0"  # web pages indent and space with no-break spaces
        return re.sub(layout, lambda gap: " " * len(gap[0]), text) if "\xa0" in text else text
    escapes = r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w"
    return re.sub(escapes, _join_surrogates, text.replace("\t", " "))


def _join_surrogates(escape: re.Match[str]) -> str:
    try:
        return escape[0] if len(escape[0]) == 2 else str(json.loads(f'"{escape[0]}"'))
    except ValueError:
        return escape[0]


def _spell(place: Place) -> str:
    steps = (
        f"[{step + 1}]" if isinstance(step, int) else f".{step[:_LONGEST_KEY]}" for step in place
    )
    return "".join(steps).removeprefix(".")


class _Refusal(Exception):
    """Carries a line and a cause."""


class _Builder:
    """Builds values from parser events, since PyYAML's own loaders have no limits."""

    def __init__(self, next_event: Callable[[], yaml.Event]) -> None:
        self._next_event = next_event
        self._anchors: dict[str, tuple[object, int, int]] = {}  # with its count and its levels
        self._values = 0
        self._deepest = 0  # within the value being read

    def document(self) -> object:
        content = None
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, 0)
                if content is not None and value is not None:
                    raise _Refusal(_line(event), "a second document starts here; keep one a file")
                content = content if value is None else value
        return content

    def _value(self, event: yaml.Event, depth: int) -> object:
        before, deepest_before = self._values, self._deepest
        self._values, self._deepest = before + 1, depth
        value: object
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.AliasEvent):
            value = self._alias(event)
        elif depth >= MOST_DEPTH:
            raise self._too_deep(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._items(depth + 1)
        else:
            value = self._fields(depth + 1)
        if self._values > MOST_VALUES:
            raise _Refusal(_line(event), f"the file holds more than {MOST_VALUES:,} values")
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = value, self._values - before, self._deepest - depth
        if deepest_before > self._deepest:
            self._deepest = deepest_before
        return value

    def _alias(self, event: yaml.AliasEvent) -> object:
        if event.anchor not in self._anchors:
            raise _Refusal(_line(event), f"*{event.anchor} names no finished &{event.anchor}")
        value, count, levels = self._anchors[event.anchor]
        self._values += count - 1
        self._deepest += levels
        if self._deepest > MOST_DEPTH:
            raise self._too_deep(event)
        return value

    def _items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := self._next_event(), yaml.SequenceEndEvent):
            items.lines.append(_line(event))
            items.append(self._value(event, depth))
        return items

    def _fields(self, depth: int) -> Fields:
        fields, inherited = Fields(), Fields()
        while not isinstance(event := self._next_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise _Refusal(_line(event), "a key must be a plain word")
            written = self._next_event()
            key, value = event.value, self._value(written, depth)
            if value is None and not event.style and getattr(written, "value", "").isalpha():
                fields.null_words[key] = getattr(written, "value", "")
            split_number = value is None and key.isdigit()  # the schema explains these
            if key in fields and not split_number:
                raise _Refusal(_line(event), f"{key!r} is already on line {fields.lines[key]}")
            if key == "<<" and not event.style and isinstance(value, Fields):
                inherited = value
            else:
                fields[key], fields.lines[key] = value, _line(event)
        for key in [key for key in inherited if key not in fields]:
            fields[key], fields.lines[key] = inherited[key], inherited.lines[key]
        return fields

    @staticmethod
    def _too_deep(event: yaml.Event) -> _Refusal:
        return _Refusal(_line(event), f"is nested more than {MOST_DEPTH} deep")


def _scalar(event: yaml.ScalarEvent) -> str | None:
    if event.style or event.tag == "tag:yaml.org,2002:str":
        return Quoted(event.value)
    return None if event.value in _NULLS else event.value


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1
