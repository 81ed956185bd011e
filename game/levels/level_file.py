"""Finds and reads a level of any game."""

from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field

from cloudcastle.game.protocol import Level
from cloudcastle.physics.documents.document import Document, Fields, parse_document, plain_key
from cloudcastle.physics.documents.schema import (
    Section,
    Whole,
    check_format,
    quoted,
    unknown,
    validated,
)

LEVEL_FORMAT = 3


class LevelFile(Section):
    """What all level files share. Each game adds its own keys."""

    built_in: ClassVar[tuple[str, ...]]  # easiest first
    usual: ClassVar[str]  # where none is asked for

    format: Whole = LEVEL_FORMAT
    game: str | None = None
    name: Annotated[str, Field(max_length=60)] | None = None

    @staticmethod
    def base(name: str, own: Mapping[str, object]) -> str:
        """The built-in level that a file with these keys means by `extends: name`."""
        return name

    def setup(self) -> object:
        raise NotImplementedError


def built_in_text(game: str, name: str) -> str:
    return (files("cloudcastle.levels") / game / f"{name}.yaml").read_text(encoding="utf-8")


def built_in_document(game: str, name: str) -> Document:
    return parse_document(built_in_text(game, name), name)


def stated_game(document: Document) -> str | None:
    check_format(document, LEVEL_FORMAT)
    assert isinstance(document.content, dict)
    stated = (value for key, value in document.content.items() if plain_key(key) == "game")
    return next((str(value).strip().lower() for value in stated), None)


def parse_level(game: str, schema: type[LevelFile], document: Document) -> Level:
    if (stated := stated_game(document)) not in (None, game):
        raise document.error(("game",), f"this is a level for {quoted(stated)}, not for {game}")
    file = validated(_extended(game, schema, document), schema)
    name = file.name or Path(document.source).stem[:60]
    return Level(name, file.setup(), file.model_dump(mode="json") | {"game": game, "name": name})


def _extended(game: str, schema: type[LevelFile], document: Document) -> Document:
    """Fills in what a file leaves to the built-in level that it `extends`."""
    own = document.content
    assert isinstance(own, dict)
    key = next((key for key in own if plain_key(key) == "extends"), None)
    if key is None:
        return document
    folder = files("cloudcastle.levels") / game
    names = sorted(file.name.removesuffix(".yaml") for file in folder.iterdir())
    if (name := str(own[key] or "").strip().lower()) not in names:
        raise document.error((key,), unknown("level", name, names))
    name = schema.base(name, {plain_key(key): value for key, value in own.items()})
    base = _extended(game, schema, built_in_document(game, name)).content
    assert isinstance(base, dict)
    del base["name"]
    merged = _merged(base, own)
    del merged[key]
    return Document(document.source, merged, document.folder)


def _merged(base: dict[str, object], own: dict[str, object]) -> Fields:
    """Key by key. Only the file's own keys have lines, for errors to point at."""
    merged = Fields()
    for key, value in base.items():
        merged[key], merged.lines[key] = _without_lines(value), 0
    inherited = {plain_key(key): key for key in base}
    for written, value in own.items():
        key = inherited.pop(plain_key(written), written)
        if isinstance(under := base.get(key), dict) and isinstance(value, dict):
            value = _merged(under, value)
        merged[key] = value
        merged.lines[key] = own.lines[written] if isinstance(own, Fields) else 0
    return merged


def _without_lines(value: object) -> object:
    if isinstance(value, dict):
        return {key: _without_lines(inner) for key, inner in value.items()}
    return list(map(_without_lines, value)) if isinstance(value, list) else value
