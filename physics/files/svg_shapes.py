"""Outlines from an SVG drawing, at its real size."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import shapely

from cloudcastle.physics.documents.document import MOST_BYTES, MOST_DEPTH, MOST_VALUES
from cloudcastle.physics.documents.schema import fault, quoted, shortened, unknown
from cloudcastle.physics.files.polygons import FURTHEST_MM, THINNEST_MM
from cloudcastle.physics.model import TOUCH_MM, Point, Points, centroid

_FLAT_MM = 0.003  # a curve strays this far from its chords, if there are corners enough
_CLOSED_MM = 0.01
_SAMPLES_A_CURVE = 256
_MOST_SEGMENTS = 4000
_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "line")
_HOLDERS = ("svg", "g", "a", "defs", "symbol", "use", "style")
_NO_OUTLINE = {
    "text": "is text; turn it into a path first (in Inkscape: Path > Object to Path)",
    "image": "is a bitmap; trace it first (in Inkscape: Path > Trace Bitmap)",
}
_NO_OUTLINE |= dict.fromkeys(("tspan", "flowRoot"), _NO_OUTLINE["text"])


def svg_outline(reference: object, folder: Path | None, most_corners: int) -> tuple[Point, ...]:
    """The corners of `file#id` round its centre of mass, y up. For validators of an `svg` key."""
    if not isinstance(reference, str) or not reference.strip():
        cause = f"must name a file and a shape, as in toys.svg#pig, not {quoted(reference)}"
        raise fault(cause, "svg")
    name, _, wanted = reference.strip().partition("#")
    try:
        return _outline(_read(name, folder), wanted, most_corners)
    except _Refusal as refusal:
        raise fault(f"{name[:100]}: {refusal}", "svg") from None


def on_the_floor(corners: tuple[Point, ...]) -> tuple[Point, ...]:
    """With its middle at x = 0, and its foot, which a drawing has only nearly flat, at y = 0."""
    left, bottom, right, _ = shapely.Polygon(corners).bounds
    lifted = ((round(x - (left + right) / 2, 6), round(y - bottom, 6)) for x, y in corners)
    return tuple((x, y if y > TOUCH_MM else 0.0) for x, y in lifted)


class _Refusal(Exception):
    pass


def _read(name: str, folder: Path | None) -> bytes:
    if folder is None:
        raise _Refusal("only a file of your own can name a drawing")
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise _Refusal("must be beside the file that names it, or in a folder there")
        if not path.is_file():
            raise _Refusal("there is no such file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise _Refusal(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(data) > MOST_BYTES:
        raise _Refusal(f"is larger than {MOST_BYTES // 1_000_000} MB")
    return data


@lru_cache(256)
def _outline(data: bytes, wanted: str, most_corners: int) -> tuple[Point, ...]:
    shapes, others = _drawing(data)
    called = quoted(wanted) if wanted else "its shape"
    found = [shape for ids, shape in shapes if not wanted or wanted in ids]
    if not found and wanted in others:
        raise _Refusal(f"{called} {others[wanted]}")
    if not shapes:
        only = next((f": {quoted(name)} {why}" for name, why in others.items() if why), "")
        raise _Refusal(f"holds no shape{only}")
    if not found:
        raise _Refusal(unknown("id", wanted, dict.fromkeys(i for ids, _ in shapes for i in ids)))
    if len(found) > 1:
        ids = ", ".join(shortened(shape.id) for shape in found[:6] if shape.id)
        holder = f"{called} holds" if wanted else "holds"
        raise _Refusal(f"{holder} {len(found):,} shapes; after `#`, give the id of one ({ids})")
    called = quoted(wanted or found[0].id) if wanted or found[0].id else called
    try:
        with np.errstate(all="raise", under="ignore"):
            return _flattened(list(_rings(found[0])), most_corners)
    except _Refusal as refusal:
        raise _Refusal(f"{called} {refusal}") from None
    except (ArithmeticError, TypeError, ValueError, AttributeError):
        raise _Refusal(f"{called} has a coordinate that is no usable number") from None


@lru_cache(4)
def _drawing(data: bytes) -> tuple[list[tuple[list[str], Any]], dict[str, str]]:
    """Each shape, with its id and those of its groups; and why each other id is no outline."""
    import svgelements  # type: ignore[import-untyped]

    root, others = _parsed(data), dict[str, str]()
    _prune(root, others, 0)
    _refuse_endless_clones(root)

    def shapes(element: Any, ids: list[str]) -> Iterator[tuple[list[str], Any]]:
        ids = [element.id, *ids] if element.id else ids
        if isinstance(element, svgelements.Shape):
            yield ids, element
        elif isinstance(element, svgelements.Group | svgelements.Use):
            if isinstance(element, svgelements.Use):  # a clone answers to its own id alone
                yield from ((ids, shape) for part in element for _, shape in shapes(part, []))
            else:
                yield from (found for part in element for found in shapes(part, ids))

    try:
        source = io.BytesIO(ElementTree.tostring(root))
        drawing = svgelements.SVG.parse(source, reify=False, on_error="raise")
        return list(shapes(drawing, [])), others
    except Exception as error:  # the library has no error of its own
        raise _Refusal(f"is not a valid SVG drawing: {quoted(error)}") from None


def _parsed(data: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise _Refusal("defines XML entities, which are not read; save it as plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise _Refusal(f"is not an SVG drawing: {error}") from None
    if _tag(root) != "svg":
        raise _Refusal(f"is not an SVG drawing: it starts with {quoted(_tag(root))}")
    return root


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _prune(element: ElementTree.Element, others: dict[str, str], depth: int) -> None:
    """Leaves only shapes and groups, so the library sees nothing that could name another file."""
    if depth > MOST_DEPTH:
        raise _Refusal(f"is nested more than {MOST_DEPTH} deep")
    for child in element:
        if _tag(child) in _NO_OUTLINE:
            for part in (*child.iter(), element):
                others.setdefault(part.get("id", _tag(part)), _NO_OUTLINE[_tag(child)])
        elif _tag(child) in _SHAPES and (name := child.get("id")):
            others[name] = "is hidden or empty"
    element[:] = [child for child in element if _tag(child) in (*_SHAPES, *_HOLDERS)]
    for child in element:
        _prune(child, others, depth + 1)


def _refuse_endless_clones(root: ElementTree.Element) -> None:
    """Counts the values with every clone written out."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, values = [(root, 0)], 0
    while waiting:
        element, depth = waiting.pop()
        values += 10 + sum(map(len, element.attrib.values())) // 8
        if values > MOST_VALUES:
            raise _Refusal(f"holds more than {MOST_VALUES:,} values")
        if depth > 2 * MOST_DEPTH:
            raise _Refusal("has clones that contain themselves, or are nested too deep")
        links = [value for key, value in element.items() if key.endswith("href")]
        if _tag(element) == "use" and (outside := [v for v in links if not v.startswith("#")]):
            raise _Refusal(f"uses {quoted(outside[0])}, and may not name another file")
        cloned = [by_id[link] for link in links if link in by_id]
        waiting += [(part, depth + 1) for part in (*element, *cloned)]


def _rings(shape: Any) -> Iterator[Points]:
    """Each closed part, finely sampled, in millimetres with y up."""
    import svgelements

    matrix, mm = shape.transform, svgelements.Length("1mm").value(ppi=96)
    turn = np.array([(matrix.a, -matrix.b), (matrix.c, -matrix.d)], dtype=float) / mm
    segments = shape.segments(transformed=False)
    if len(segments) > _MOST_SEGMENTS:
        raise _Refusal(f"has over {_MOST_SEGMENTS:,} nodes; simplify it")
    parts: list[list[Any]] = []
    for segment in segments:
        if isinstance(segment, svgelements.Move) or not parts:
            parts.append([tuple(segment.end)])
        elif isinstance(segment, svgelements.Curve):
            parts[-1] += map(tuple, segment.npoint(np.linspace(0, 1, _SAMPLES_A_CURVE + 1)[1:]))
        else:
            parts[-1].append(tuple(segment.end))
    for points in (np.array(part, dtype=float) @ turn for part in parts if len(part) > 1):
        if not np.isfinite(points).all():
            raise ValueError
        if (gap := math.dist(points[0], points[-1])) > _CLOSED_MM:
            raise _Refusal(f"is an open path: its ends are {gap:.3g} mm apart; join them")
        # Rounded relative coordinates bring a path back a hair past its start.
        points = points[np.append(True, np.hypot(*(points[1:] - points[0]).T) > _CLOSED_MM)]
        if len(points) >= 3:
            yield points


def _flattened(rings: list[Points], most_corners: int) -> tuple[Point, ...]:
    shapes = sorted(map(shapely.Polygon, rings), key=shapely.area, reverse=True)
    if not shapes or not shapes[0].convex_hull.area:
        raise _Refusal("has no area")
    if len(shapes) > 1:
        inside = shapely.intersects_xy(shapes[0], *shapes[1].exterior.coords[0])
        what = "has a hole" if inside else f"has {len(shapes)} separate parts"
        raise _Refusal(f"{what}, and a piece is one solid outline")
    if not shapes[0].is_valid:
        raise _Refusal("crosses or touches itself")
    left, bottom, right, top = shapes[0].bounds
    if (span := max(right - left, top - bottom)) > FURTHEST_MM:
        raise _Refusal(f"is {span:g} mm across, and at most {FURTHEST_MM:,} are allowed")
    if shapes[0].buffer(-0.499 * THINNEST_MM, quad_segs=1).is_empty:
        raise _Refusal(f"is nowhere {THINNEST_MM:g} mm thick; check the document's size")
    for step in range(100):
        corners = shapely.get_coordinates(shapes[0].simplify(_FLAT_MM * 1.25**step))[:-1]
        if len(corners) <= most_corners:
            x, y = centroid(map(tuple, corners))
            return tuple((round(a - x, 6), round(b - y, 6)) for a, b in corners.tolist())
    raise _Refusal(f"cannot be drawn with {most_corners} corners; simplify it")
