"""Points and polygons as files give them, in millimetres."""

import math
import re
from collections.abc import Sized
from typing import Annotated

import shapely
from pydantic import AfterValidator, BeforeValidator, ValidationInfo
from shapely.geometry.base import BaseGeometry

from cloudcastle.physics.documents.schema import Number, Reading, fault, quoted
from cloudcastle.physics.model import TOUCH_MM, Holes, Point

MOST_CORNERS = 256
MOST_HOLE_CORNERS = 4000  # of all the holes in one piece
FURTHEST_MM = 100_000
THINNEST_MM = 2.5 * TOUCH_MM  # or a piece could lie wholly inside another and count as touching

_SAME_CORNER_MM = 1e-4


def two_values(given: object) -> object:
    if not isinstance(given, list | tuple):
        if given is None:
            raise fault("has no value")
        raise fault(f"must be two numbers in brackets, as in [50, 7.5], not {quoted(given)}")
    if len(given) != 2:
        advice = "; a decimal comma splits a number, so write 7.5, not 7,5" * (len(given) > 2)
        raise fault(f"needs 2 numbers and has {len(given)}{advice}")
    return given


def too_many_corners(corners: Sized, most: int = MOST_CORNERS) -> str:
    return f"has {len(corners):,} corners, and at most {most:,} are allowed"


def within(low: float, high: float, unit: str = "") -> AfterValidator:
    def check(number: float) -> float:
        if not low <= number <= high:
            raise fault(f"must be from {low:,g} to {high:,g}{unit}, not {number:g}")
        return number

    return AfterValidator(check)


def _in_mm(length: float, info: ValidationInfo) -> float:
    unit_mm = Reading.of(info).unit_mm
    return length if unit_mm == 1 else round(length * unit_mm, 9)  # 0.07 m is 70 mm to the bit


def _once_round(corners: list[Point]) -> list[Point]:
    """Without a tail that goes over the start again, as exports often have."""
    if len(corners) <= 3 or shapely.is_valid(shapely.polygons(corners)):
        return corners
    kept = list(corners)
    while len(kept) > 3:
        start = shapely.LineString(kept[: min(len(kept) // 2 + 1, len(kept) - 2)])
        if start.distance(shapely.Point(kept[-1])) > TOUCH_MM / 10:
            break
        kept.pop()
    return kept if shapely.is_valid(shapely.polygons(kept)) else corners


def _simple_ring(given: tuple[Point, ...], most_corners: int) -> tuple[Point, ...]:
    """Drops repeated corners, such as the one that closes a polygon."""
    corners = list(given[:1])
    for corner in given[1:]:
        if math.dist(corner, corners[-1]) > _SAME_CORNER_MM:
            corners.append(corner)
    while len(corners) > 1 and math.dist(corners[0], corners[-1]) <= _SAME_CORNER_MM:
        corners.pop()
    corners = _once_round(corners)
    if len(corners) < 3:
        raise fault(f"has no area: it needs 3 different corners and has {len(corners)}")
    if len(corners) > most_corners:
        raise fault(too_many_corners(corners, most_corners))
    shape = shapely.polygons(corners)
    if shapely.area(shapely.convex_hull(shape)) < _SAME_CORNER_MM**2:
        raise fault("has no area: its corners lie on one line")
    if crossing := re.search(r"\[(\S+) (\S+)\]", str(shapely.is_valid_reason(shape))):
        x, y = map(float, crossing.groups())
        raise fault(f"crosses or touches itself at [{x:g}, {y:g}]; list its corners in order")
    return tuple(corners)


def is_too_thin(shape: BaseGeometry) -> bool:
    if shape.area > THINNEST_MM * (shape.length + shapely.get_num_interior_rings(shape)):
        return False  # more than a band along its edges could hold, which spares the buffer
    return shape.buffer(-0.499 * THINNEST_MM, quad_segs=1).is_empty


def simple_polygon(given: tuple[Point, ...]) -> tuple[Point, ...]:
    corners = _simple_ring(given, MOST_CORNERS)
    if is_too_thin(shapely.Polygon(corners)):
        raise fault(
            f"is nowhere {THINNEST_MM:g} mm thick; lengths are in millimetres, or in `units`"
        )
    return corners


def check_holes(outline: tuple[Point, ...], holes: Holes) -> None:
    """For validators of a `holes` key."""
    if (count := sum(map(len, holes))) > MOST_HOLE_CORNERS:
        cause = f"have {count:,} corners in all, and at most {MOST_HOLE_CORNERS:,} are allowed"
        raise fault(cause, "holes")
    if shapely.Polygon(outline, holes).is_valid:
        return
    for index, hole in enumerate(holes):
        if not shapely.Polygon(outline, [hole]).is_valid:
            cause = "must lie inside the shape, whose own coordinates it is given in"
            raise fault(cause, "holes", index)
    raise fault("must not overlap each other, or cut the piece in two", "holes")


Millimetres = Annotated[Number, AfterValidator(_in_mm)]
Coordinate = Annotated[Millimetres, within(-FURTHEST_MM, FURTHEST_MM, " mm")]
Position = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(two_values)]
Hole = Annotated[
    tuple[Position, ...], AfterValidator(lambda corners: _simple_ring(corners, MOST_HOLE_CORNERS))
]
Polygon = Annotated[tuple[Position, ...], AfterValidator(simple_polygon)]
