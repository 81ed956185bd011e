"""The named pieces and castles. Users' files place them, so a released outline never changes."""

from functools import cache
from importlib.resources import files

from cloudcastle.physics.documents.document import parse_document
from cloudcastle.physics.documents.schema import Section, validated
from cloudcastle.physics.model import (
    WOOD_DENSITY_G_CM3,
    WOOD_FRICTION,
    Castle,
    Outline,
    Piece,
    Point,
    Pose,
)


class _Recess(Section):
    width: float
    depth: float


class _Castle(Section):
    recess: _Recess
    friction: float | None = None
    outline: tuple[Point, ...]


class Material(Section):
    """What a named piece is made of. Without a friction of its own, it has that of wood."""

    density: float = WOOD_DENSITY_G_CM3
    friction: float | None = None


class _Outlines(Section):
    format: int
    pieces: dict[str, tuple[Point, ...] | float]
    materials: dict[str, Material]
    castles: dict[str, _Castle]


@cache
def _outlines() -> _Outlines:
    text = (files("cloudcastle.levels") / "outlines.yaml").read_text(encoding="utf-8")
    return validated(parse_document(text, "outlines.yaml"), _Outlines)


@cache
def named_outlines() -> dict[str, Outline]:
    return {
        name: Outline.circle(shape) if isinstance(shape, float) else Outline.around_centre(shape)
        for name, shape in _outlines().pieces.items()
    }


def material_of(kind: str | None) -> Material:
    return _outlines().materials.get(kind or "") or Material()


@cache
def named_piece(kind: str) -> Piece:
    """At the origin."""
    material = material_of(kind)
    friction = WOOD_FRICTION if material.friction is None else material.friction
    return Piece(kind, named_outlines()[kind], Pose(0, 0), material.density, friction)


@cache
def named_castles() -> dict[str, Castle]:
    return {
        name: Castle(castle.outline, castle.recess.width, castle.recess.depth, castle.friction)
        for name, castle in _outlines().castles.items()
    }
