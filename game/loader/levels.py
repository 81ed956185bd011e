"""Finds and reads a level of any game."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cloudcastle.game.protocol import Level
from cloudcastle.physics.files.document import Document, parse_document, plain_key
from cloudcastle.physics.files.schema import Section, Whole, check_format, quoted, validated

LEVEL_FORMAT = 1


class LevelFile(Section):
    """What all level files share. Each game adds its own keys."""

    format: Whole = LEVEL_FORMAT
    game: str | None = None
    name: Annotated[str, Field(max_length=60)] | None = None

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
    file = validated(document, schema)
    name = file.name or Path(document.source).stem[:60]
    return Level(name, file.setup(), file.model_dump(mode="json") | {"game": game, "name": name})
