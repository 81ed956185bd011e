"""The named pieces and castles. Users' files place them, so a released outline never changes."""

from functools import cache
from importlib.resources import files

from cloudcastle.physics.documents.document import parse_document
from cloudcastle.physics.documents.schema import Section, validated
from cloudcastle.physics.model import Castle, Outline, Point


class _Recess(Section):
    width: float
    depth: float


class _Castle(Section):
    recess: _Recess
    friction: float | None = None
    outline: tuple[Point, ...]


class _Outlines(Section):
    format: int
    pieces: dict[str, tuple[Point, ...]]
    castles: dict[str, _Castle]


@cache
def _outlines() -> _Outlines:
    text = (files("cloudcastle.levels") / "outlines.yaml").read_text(encoding="utf-8")
    return validated(parse_document(text, "outlines.yaml"), _Outlines)


@cache
def named_outlines() -> dict[str, Outline]:
    return {name: Outline.around_centre(corners) for name, corners in _outlines().pieces.items()}


@cache
def named_castles() -> dict[str, Castle]:
    return {
        name: Castle(castle.outline, castle.recess.width, castle.recess.depth, castle.friction)
        for name, castle in _outlines().castles.items()
    }
