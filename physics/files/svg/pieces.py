"""One part of a drawing as a piece's outline, as `svg: toys.svg#pig` asks for it."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import shapely

from cloudcastle.physics.documents.schema import fault, quoted, shortened
from cloudcastle.physics.files.polygons import (
    FURTHEST_MM,
    MOST_HOLE_CORNERS,
    THINNEST_MM,
    is_too_thin,
)
from cloudcastle.physics.files.svg.source import Refusal, drawing_bytes
from cloudcastle.physics.model import TOUCH_MM, Holes, Point

if TYPE_CHECKING:
    from cloudcastle.physics.files.svg.parts import Drawing
    from cloudcastle.physics.files.svg.shapes import Name

NO_REAL_SIZE = "gives no real size, so it is read at 96 pixels to the inch"

_FLAT_MM = 0.003  # a curve strays this far from its flats, if there are corners enough
_MOST_AREA_LOST = 0.007


class Cutout(NamedTuple):
    """Round its centre of mass, with y up."""

    corners: tuple[Point, ...]
    holes: Holes
    centre: Point  # on the page
    notes: tuple[str, ...]  # each follows its name in a sentence


def svg_cutout(
    reference: object,
    folder: Path | None,
    most_corners: int,
    width: float | None = None,
    scale: float | None = None,
) -> Cutout:
    """For validators of an `svg` key. It is not scaled, but fine enough for that width or scale."""
    if not isinstance(reference, str) or not reference.strip():
        cause = f"must name a file and a shape, as in toys.svg#pig, not {quoted(reference)}"
        raise fault(cause, "svg")
    name, _, wanted = reference.strip().partition("#")
    try:
        found = _named(drawing_bytes(_beside(name, folder)), wanted, most_corners, width, scale)
    except Refusal as refusal:
        raise fault(f"{name[:100]}: {refusal}", "svg") from None
    return found._replace(notes=tuple(f"{reference.strip()} {note}" for note in found.notes))


def on_the_floor(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    """With its middle at x = 0, and its foot, which a drawing has only nearly flat, at y = 0."""
    left, bottom, right, _ = shapely.Polygon(corners).bounds
    lifted = ((round(x - (left + right) / 2, 6), round(y - bottom, 6)) for x, y in corners)
    return tuple((x, y if y > TOUCH_MM else 0.0) for x, y in lifted)


@lru_cache(4)
def drawing_in(data: bytes) -> "Drawing":
    from cloudcastle.physics.files.svg.parts import Drawing  # most runs read no drawing

    return Drawing(data)


def _beside(name: str, folder: Path | None) -> Path:
    if folder is None:
        raise Refusal("only a file of your own can name a drawing")
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise Refusal("must be beside the file that names it, or in a folder there")
        if not path.is_file():
            raise Refusal("there is no such file")
    except (OSError, ValueError, RuntimeError) as error:
        raise Refusal(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    return path


@lru_cache(256)
def _named(
    data: bytes, wanted: str, most_corners: int, width: float | None, scale: float | None
) -> Cutout:
    drawing = drawing_in(data)
    by_label = all(name.id != wanted for name in drawing.names)

    def is_wanted(names: "tuple[Name, ...]") -> bool:
        return not wanted or any(wanted == (n.label if by_label else n.id) for n in names)

    parts = drawing.parts(is_wanted, by_name=bool(wanted))
    if not parts:
        raise Refusal(drawing.why_nothing(is_wanted, wanted))
    called = quoted(name) if (name := wanted or parts[0].names[0].called) else "its shape"
    areas = [part.region for part in parts]
    if wanted:  # a group of shapes that overlap is seen as one
        areas = list(shapely.get_parts(shapely.union_all(areas))) if areas[1:] else areas
    if len(shapes := {part.names[0]: part.names for part in parts}) > 1 and areas[1:]:
        holders = Counter(name for names in shapes.values() for name in names)
        best = (
            next((n.label for n in names if n.label and holders[n] == 1), names[0].id)
            for names in list(shapes.values())[:6]
        )
        names = ", ".join(map(shortened, filter(None, best)))
        holder = f"{called} holds" if wanted else "holds"
        raise Refusal(f"{holder} {len(shapes):,} shapes; after `#`, name one ({names})")
    if areas[1:]:
        meet = areas[0].intersects(areas[1])
        how = "crosses or touches itself" if meet else f"has {len(areas):,} separate parts"
        raise Refusal(f"{called} {how}, and a piece is one connected shape")
    left, _, right, _ = areas[0].bounds
    try:
        found = cutout(areas[0], most_corners, width / (right - left) if width else scale or 1)
    except Refusal as refusal:
        raise Refusal(f"{called} {refusal}") from None
    if drawing.page.has_real_size or width or scale:
        return found
    note = (
        f"{NO_REAL_SIZE}, and is {right - left:.1f} mm wide; set `width` or `scale` if it is not."
    )
    return found._replace(notes=(note, *found.notes))


def _is_open(hole: shapely.Polygon, scale: float) -> bool:
    """Not a crack where two shapes of paint nearly meet."""
    return scale * hole.area > _FLAT_MM * hole.length


def cutout(region: shapely.Polygon, most_corners: int, scale: float) -> Cutout:
    """With flats as fine as the limits on corners allow, once it is scaled by this much."""
    left, bottom, right, top = region.bounds
    if (span := scale * max(right - left, top - bottom)) > FURTHEST_MM:
        raise Refusal(f"is {span:g} mm across, and at most {FURTHEST_MM:,} are allowed")
    holes = [ring for ring in region.interiors if _is_open(shapely.Polygon(ring), scale)]
    region = shapely.Polygon(region.exterior, holes)
    (x, y), rings = region.centroid.coords[0], region.boundary
    region = shapely.transform(region, lambda points: points - (x, y))

    def fits(rings: shapely.Geometry) -> bool:
        outer, *holes = shapely.get_num_coordinates(shapely.get_parts(rings)) - 1
        return bool(outer <= most_corners and sum(holes) <= MOST_HOLE_CORNERS)

    def roughly_fits(flat_mm: float) -> bool:
        return fits(rings.simplify(flat_mm / scale, preserve_topology=False))

    finest = _FLAT_MM * min(1, scale * region.area / region.length)  # finer for a thin part
    flats = [finest * 1.25**step for step in range(64)]
    first = 0 if roughly_fits(finest) else bisect_left(flats, True, key=roughly_fits)
    for flat_mm in flats[first : first + 4]:
        if fits((simple := region.simplify(flat_mm / scale)).boundary):
            break
    else:
        simple = shapely.Polygon()
    if is_too_thin(shapely.transform(simple or region, lambda points: points * scale)):
        raise Refusal(f"is nowhere {THINNEST_MM:g} mm thick; check the document's size")
    if abs(simple.area / region.area - 1) > _MOST_AREA_LOST:
        raise Refusal(
            f"has too much detail for {most_corners} corners, and {MOST_HOLE_CORNERS:,} more in "
            "its holes; simplify it (in Inkscape: Path > Simplify)"
        )
    dx, dy = simple.centroid.coords[0]
    corners, *cuts = (
        tuple((round(a - dx, 6), round(b - dy, 6)) for a, b in ring.coords[:-1])
        for ring in shapely.get_rings(simple)
    )
    stray = f"has more corners than a piece may, and is read to within {flat_mm:.2g} mm."
    return Cutout(corners, tuple(cuts), (x + dx, y + dy), (stray,) * (flat_mm > TOUCH_MM))
