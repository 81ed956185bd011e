"""A drawn piece or castle, written out in a file, within the sizes that a game can use."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Self

import shapely
from pydantic import (
    AfterValidator,
    BeforeValidator,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    model_serializer,
    model_validator,
)

from cloudcastle.physics.documents.document import plain_key
from cloudcastle.physics.documents.schema import Reading, Section, choice, fault
from cloudcastle.physics.files.outlines import named_castles
from cloudcastle.physics.files.polygons import Polygon
from cloudcastle.physics.files.svg.pieces import on_the_floor, svg_cutout
from cloudcastle.physics.ink import MOST_MARKS, MOST_POINTS, Ink, parse_mark
from cloudcastle.physics.model import Castle, Point
from cloudcastle.physics.sketch import Stroke, shaped

COLOURS = ("pink", "yellow", "green", "blue", "purple")
MOST_DRAWN_CORNERS = 96

_RECESS_WIDTH_MM, _RECESS_DEPTH_MM = 368.0, 2.0
_PIECE_MM = 20, 120
_CASTLE_WIDTH_MM, _CASTLE_HEIGHT_MM = (60, 300), (20, 200)
_THICK_MM, _FOOT_MM = 3, 5

Colour = Annotated[str, BeforeValidator(lambda name: choice("colour", name, COLOURS))]


def _readable(ink: Ink) -> Ink:
    if len(ink) > MOST_MARKS or sum(mark.count(",") for mark in ink) > MOST_POINTS:
        raise fault(f"may have at most {MOST_MARKS} marks and {MOST_POINTS:,} points")
    for index, mark in enumerate(ink):
        try:
            parse_mark(mark)
        except ValueError as error:
            raise fault(str(error), index) from None
    return ink


InkEntry = Annotated[Ink, AfterValidator(_readable)]


class DrawnShape(Section):
    outline: Polygon
    colour: Colour = COLOURS[0]  # paints a shape that has no ink
    ink: InkEntry = ()

    @model_validator(mode="before")
    @classmethod
    def _outline_from_svg(cls, given: Any, info: ValidationInfo) -> Any:
        keys = {plain_key(key): key for key in given} if isinstance(given, dict) else {}
        if "svg" not in keys:
            return given
        if "outline" in keys:
            raise fault("already has `outline`; keep one of the two", keys["svg"])
        reading = Reading.of(info)
        corners = svg_cutout(given[keys["svg"]], reading.folder, MOST_DRAWN_CORNERS).corners
        if cls is DrawnCastle:
            corners = on_the_floor(corners)
        outline = [(x / reading.unit_mm, y / reading.unit_mm) for x, y in corners]
        return {key: given[key] for key in given if key != keys["svg"]} | {"outline": outline}

    @model_serializer(mode="wrap")
    def _without_blank_ink(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        return {key: value for key, value in dump(self).items() if key != "ink" or value}

    @model_validator(mode="after")
    def _can_be_simulated(self) -> Self:
        if (count := len(self.outline)) > MOST_DRAWN_CORNERS:
            cause = f"has {count} corners, and at most {MOST_DRAWN_CORNERS} are allowed"
            raise fault(cause, "outline")
        shape = shapely.Polygon(self.outline)
        if shape.buffer(-_THICK_MM / 2).buffer(_THICK_MM / 2).area < shape.area / 2:
            raise fault(f"most of it must be at least {_THICK_MM} mm thick", "outline")
        return self


class DrawnPiece(DrawnShape):
    @model_validator(mode="after")
    def _fits_the_hand(self) -> Self:
        left, bottom, right, top = shapely.Polygon(self.outline).bounds
        _measure(max(right - left, top - bottom), _PIECE_MM, "long")
        return self


class DrawnCastle(DrawnShape):
    @model_validator(mode="after")
    def _stands_in_the_recess(self) -> Self:
        left, bottom, right, top = shapely.Polygon(self.outline).bounds
        _measure(right - left, _CASTLE_WIDTH_MM, "wide")
        _measure(top - bottom, _CASTLE_HEIGHT_MM, "high")
        edge = _RECESS_WIDTH_MM / 2
        if left < -edge or right > edge:
            raise fault(f"must stay in the recess, from x = {-edge:g} to {edge:g}", "outline")
        floor = shapely.LineString([(-edge, 0), (edge, 0)])
        if bottom != 0 or shapely.Polygon(self.outline).intersection(floor).length < _FOOT_MM:
            cause = f"needs a flat foot of {_FOOT_MM} mm or more at y = 0, and nothing below it"
            raise fault(cause, "outline")
        return self


def from_strokes(
    strokes: Sequence[Stroke], castle: bool, least_span: float, line_width: float = 0
) -> DrawnPiece | DrawnCastle | None:
    """What a file could not hold is refused too."""
    if not (made := shaped(strokes, castle, least_span, line_width)):
        return None
    try:
        return (DrawnCastle if castle else DrawnPiece)(outline=made.corners, ink=made.ink)
    except ValidationError:
        return None


def _measure(length: float, limits: tuple[int, int], how: str) -> None:
    if not limits[0] <= length <= limits[1]:
        raise fault(f"must be from {limits[0]} to {limits[1]} mm {how}, not {length:g}", "outline")


def _name_or_shape(given: object, info: ValidationInfo) -> object:
    if isinstance(given, dict | DrawnCastle):
        return DrawnCastle.model_validate(given, context=info.context)
    return choice("castle", given, named_castles())


CastleEntry = Annotated[str | DrawnCastle, BeforeValidator(_name_or_shape)]


@lru_cache(32)
def drawn_castle(outline: tuple[Point, ...], colour: str, ink: Ink = ()) -> Castle:
    return Castle(outline, _RECESS_WIDTH_MM, _RECESS_DEPTH_MM, colour=colour, ink=ink)


def castle_from(entry: str | DrawnCastle) -> Castle:
    if isinstance(entry, str):
        return named_castles()[entry]
    return drawn_castle(entry.outline, entry.colour, entry.ink)
