"""What a stack file may say. Millimetres and degrees."""

import math
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from cloudcastle.physics.files.document import Fields, plain_key
from cloudcastle.physics.files.drawn import CastleEntry, Colour, InkEntry
from cloudcastle.physics.files.meta import as_meant, plain_json
from cloudcastle.physics.files.outlines import named_castles, named_outlines
from cloudcastle.physics.files.polygons import (
    FURTHEST_MM,
    MOST_CORNERS,
    THINNEST_MM,
    Coordinate,
    Polygon,
    Position,
    too_many_corners,
    two_values,
    within,
)
from cloudcastle.physics.files.schema import Number, Section, Whole, choice, fault, quoted
from cloudcastle.physics.model import GROUND, WOOD_DENSITY_G_CM3, WOOD_FRICTION

STACK_FORMAT = 1
MOST_PIECES = 1000
ENDLESS = "endless"


def _count_first(pieces: object) -> object:
    """So that a file past the limits is refused before its numbers are read."""
    if not isinstance(pieces, list | tuple):
        return pieces
    if len(pieces) > MOST_PIECES:
        raise fault(f"has {len(pieces):,} pieces, and at most {MOST_PIECES:,} are allowed")
    for index, piece in enumerate(pieces):
        for key, value in piece.items() if isinstance(piece, dict) else ():
            too_long = isinstance(value, list) and len(value) > MOST_CORNERS + 1  # one may close it
            if too_long and plain_key(key) == "polygon":
                raise fault(too_many_corners(value), index, key)
    return pieces


Length = Annotated[Number, within(THINNEST_MM, FURTHEST_MM, " mm")]
Friction = Annotated[Number, within(0, 100)]
Density = Annotated[Number, within(1e-4, 1e5, " g/cm3")]


class GroundEntry(Section):
    """A castle, or a table that is endless on any side without an edge."""

    castle: CastleEntry | None = None
    left: Coordinate | None = None
    right: Coordinate | None = None
    friction: Friction | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.castle and (self.left, self.right) != (None, None):
            raise fault("is either a castle or a table with `left` and `right`, not both")
        if None not in (self.left, self.right) and self.width < THINNEST_MM:
            raise fault(f"`left` ({self.left:g}) must be less than `right` ({self.right:g})")
        return self

    @property
    def width(self) -> float:
        return math.inf if self.left is None or self.right is None else self.right - self.left


class PieceEntry(Section):
    name: Annotated[str, Field(max_length=100)] | None = None
    box: Annotated[tuple[Length, Length], BeforeValidator(two_values)] | None = None
    polygon: Polygon | None = None
    piece: str | None = None
    at: Position | None = None
    drop_at: Coordinate | None = None
    angle: Number = 0.0
    flip: bool = False
    fixed: bool = False
    density: Density = WOOD_DENSITY_G_CM3
    friction: Friction | None = None
    colour: Colour | None = None
    ink: InkEntry = ()

    @model_validator(mode="before")
    @classmethod
    def _null_is_a_name(cls, given: Any) -> Any:
        if not isinstance(given, Fields):
            return given
        return given | {k: word for k, word in given.null_words.items() if plain_key(k) == "name"}

    @field_validator("piece")
    @classmethod
    def _known_piece(cls, name: str | None) -> str | None:
        return None if name is None else choice("piece", name, named_outlines())

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for keys in (("box", "polygon", "piece"), ("at", "drop_at")):
            given = [key for key in keys if getattr(self, key) is not None]
            if not given:
                raise fault(f"needs one of {', '.join(f'`{key}`' for key in keys)}")
            if len(given) > 1:
                raise fault(f"the piece already has `{given[0]}`; keep one of the two", given[1])
        if self.name is not None and not self.name.strip():
            raise fault("is empty", "name")
        if self.name == GROUND and not self.fixed:
            raise fault(f"{GROUND!r} names the ground; rename the piece or make it fixed", "name")
        return self


class StackFile(Section):
    format: Whole = STACK_FORMAT
    friction: Friction = WOOD_FRICTION
    ground: GroundEntry = Field(default_factory=GroundEntry)
    pieces: Annotated[tuple[PieceEntry, ...], BeforeValidator(_count_first)] = ()
    meta: Annotated[object, AfterValidator(lambda meta: plain_json(meta))] = None

    @model_validator(mode="before")
    @classmethod
    def _typed_meta(cls, given: Any) -> Any:
        if not isinstance(given, Fields):
            return given
        return given | {key: as_meant(given[key]) for key in given if plain_key(key) == "meta"}

    @field_validator("ground", mode="before")
    @classmethod
    def _ground_by_name(cls, given: object) -> object:
        if given is None or (isinstance(given, str) and plain_key(given) == ENDLESS):
            return {}
        if isinstance(given, str):
            return {"castle": choice("ground", given, [ENDLESS, *named_castles()])}
        return given

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        first: dict[str, int] = {}
        for index, name in enumerate(self.names):
            if first.setdefault(name, index) != index and name != GROUND:
                numbered = None in (self.pieces[index].name, self.pieces[first[name]].name)
                why = " (a piece without a name is called by its number)" * numbered
                cause = f"{quoted(name)} is already the name of piece {first[name] + 1}{why}"
                raise fault(cause, "pieces", index, "name")
        return self

    @property
    def names(self) -> list[str]:
        return [entry.name or str(number) for number, entry in enumerate(self.pieces, 1)]
