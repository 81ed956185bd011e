"""Walks a drawing as a viewer does, and lists the shapes that it would paint."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from cloudcastle.physics.documents.document import MOST_DEPTH, MOST_VALUES
from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.files.svg import values
from cloudcastle.physics.files.svg.curves import SHAPES, filled, lines_of
from cloudcastle.physics.files.svg.source import Refusal, root_of, tag_of
from cloudcastle.physics.model import Point, Points

WHITE, BLACK = "#ffffff", "#000000"
FADING = "fading"  # the fill of a shape with no line, whose gradient is clear at one end

_MOST_DEPTH = 2 * MOST_DEPTH  # a clone lies as deep as itself and its original together
_TOO_DEEP = "has groups that are nested too deep, or clones that contain themselves"
_RELEASE = "release it, or apply it to the shape"
_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_TEXT = "is text; turn it into a path first (in Inkscape: Path > Object to Path)"
_BITMAP = "is a bitmap; trace it first (in Inkscape: Path > Trace Bitmap)"
_NO_OUTLINE = {"text": _TEXT, "flowRoot": _TEXT, "image": _BITMAP}
_DRAWN = (*SHAPES, *_NO_OUTLINE, "svg", "g", "a", "switch", "use", "foreignObject")
_INHERITED = {"fill": BLACK, "stroke": "none", "color": BLACK, "visibility": "visible"}
_INHERITED |= {"fill-opacity": "1", "stroke-opacity": "1", "fill-rule": "", "clip-rule": ""}
_INHERITED |= {"stroke-dasharray": ""}


@dataclass(frozen=True, eq=False)
class Name:
    """Of one shape or group. Each clone of a group is another."""

    id: str
    label: str
    is_layer: bool

    @property
    def called(self) -> str:
        return self.label or self.id


@dataclass(frozen=True, eq=False)
class Shape:
    element: Element
    place: "_Place"
    fill: str | None
    stroke: str | None
    even_odd: bool

    @cached_property
    def lines(self) -> list[Points]:
        """In millimetres, with y up."""
        return lines_of(self.element, self.place.matrix, self.place.viewport)

    def clipped(self, region: BaseGeometry) -> BaseGeometry:
        for clip in self.place.clips:
            if not clip.region.covers(region):
                region = region.intersection(clip.region)
        return region


@dataclass(frozen=True)
class _Clip:
    """A clip path, a mask or a viewport. In a mask, white shows and black hides."""

    shapes: list[Shape]
    by_shade: bool = False
    fault: str = ""  # why what it holds cannot be read, which matters only if that is wanted

    @cached_property
    def region(self) -> BaseGeometry:
        if self.fault:
            raise Refusal(self.fault)
        region: BaseGeometry = shapely.Polygon()
        for shape in self.shapes:
            part = shape.clipped(filled(shape.lines, shape.even_odd))
            hides = self.by_shade and shape.fill == BLACK
            region = region.difference(part) if hides else region.union(part)
        shapely.prepare(region)
        return region


@dataclass(frozen=True)
class _Place:
    """What an element takes from those that hold it."""

    matrix: Points
    viewport: Point
    style: values.Style
    names: tuple[Name, ...] = ()  # the innermost first
    clips: tuple[_Clip, ...] = ()
    depth: int = 0
    cloned: bool = False
    clipping: bool = False


class Page:
    def __init__(self, data: bytes) -> None:
        root = root_of(data)
        self._by_id = {each.get("id"): each for each in reversed(list(root.iter()))}
        self.dashed = 0
        self._counts: dict[Element, int] = {}
        self.no_outline: list[tuple[tuple[Name, ...], str]] = []  # text and bitmaps, and why
        self.every_name = {name for each in root.iter() for name in (each.get("id"), _label(each))}
        size, self.has_real_size = _page_size(root)
        to_mm = values.affine(1 / values.PX_A_MM, 0, 0, -1 / values.PX_A_MM, 0, 0)
        self.sheet = shapely.box(0, -size[1] / values.PX_A_MM, size[0] / values.PX_A_MM, 0)
        inward, viewport = values.fitted(root, size)
        self._root = root
        try:
            self._styles = values.styles(root)
        except RecursionError:
            raise Refusal("has a style that is nested too deep") from None
        if self._count(root, 0) > MOST_VALUES:
            raise Refusal(f"holds more than {MOST_VALUES:,} values")
        with np.errstate(all="ignore"):  # a shape that a transform throws out of reach is refused
            self.shapes = list(self._shapes(root, _Place(to_mm @ inward, viewport, _INHERITED)))

    def crops(self, region: BaseGeometry) -> bool:
        """Whether a viewer shows some of it, but not all."""
        if not self.sheet.area or self.sheet.covers(region):
            return False
        return 0.005 < self.sheet.intersection(region).area / region.area < 0.995

    def _shapes(
        self, element: Element, place: _Place, use: Element | None = None
    ) -> Iterator[Shape]:
        tag, own = tag_of(element), self._styles[element]
        if place.depth > _MOST_DEPTH:
            raise Refusal(_TOO_DEEP)
        hidden = own.get("display") == "none" or values.numbers(own.get("opacity", "")) == [0]
        if hidden or not (tag in _DRAWN or (use is not None and tag == "symbol")):
            return
        place = self._inside(element, place)
        if tag in ("svg", "symbol") and element is not self._root:
            place = self._in_viewport(element, place, use)
        if tag == "use":
            if (target := self._target(element)) is not None:
                yield from self._shapes(target, replace(place, cloned=True), element)
        elif tag not in (*SHAPES, *_NO_OUTLINE, "foreignObject"):
            children = [child for child in element if _applies(child)]
            for child in children[:1] if tag == "switch" else children:
                yield from self._shapes(child, place)
        elif place.style["visibility"] not in ("hidden", "collapse"):
            if tag in SHAPES:
                fill, stroke = (
                    values.paint(place.style, "fill"),
                    values.paint(place.style, "stroke"),
                )
                dashes = values.numbers(place.style["stroke-dasharray"])
                if stroke and any((2 * dashes)[1::2]):
                    stroke, self.dashed = None, self.dashed + (not fill)  # a guide, and no cut
                if fill and not stroke and self._fades(self._named_in(fill)):
                    fill = FADING
                rule = place.style["clip-rule" if place.clipping else "fill-rule"]
                yield Shape(element, place, fill, stroke, rule == "evenodd")
            else:
                self.no_outline.append((place.names, _NO_OUTLINE.get(tag, _TEXT)))

    def _count(self, element: Element, depth: int) -> int:
        """Its values with every clone written out, which is known before any clone is."""
        if depth > _MOST_DEPTH:
            raise Refusal(_TOO_DEEP)
        if element not in self._counts:
            linked = [self._linked(element, key) for key in ("clip-path", "mask")]
            linked.append(self._target(element) if tag_of(element) == "use" else None)
            held = (
                self._count(each, depth + 1) for each in (*element, *linked) if each is not None
            )
            points = element.get("d") or element.get("points", "")
            self._counts[element] = 10 + len(points) // 8 + sum(held)
        return self._counts[element]

    def _linked(self, element: Element, key: str) -> Element | None:
        return self._named_in(self._styles[element].get(key, ""))

    def _named_in(self, value: str) -> Element | None:
        link = re.match(r"""\s*url\(["']?#([^"')]+)""", value)
        return self._by_id.get(link[1]) if link else None

    def _fades(self, gradient: Element | None, depth: int = 0) -> bool:
        if gradient is None or depth > _MOST_DEPTH or not tag_of(gradient).endswith("Gradient"):
            return False
        if not len(gradient):  # Inkscape keeps the stops in another
            return self._fades(self._target(gradient), depth + 1)
        ends = (self._styles[stop] for stop in (gradient[0], gradient[-1]))
        return any(map(values.is_clear, ends))

    def _inside(self, element: Element, place: _Place) -> _Place:
        own, matrix, names = self._styles[element], place.matrix, place.names
        try:
            matrix = matrix @ values.transform(own)
        except Refusal as refusal:
            place = replace(place, clips=(*place.clips, _Clip([], fault=str(refusal))))
        if tag_of(element) == "use":
            matrix = matrix @ values.shift(*_pair(own, "x", "y", "0", place.viewport))
        if not place.cloned:  # a clone answers to its own name alone
            is_layer = element is self._root or own.get(f"{_INKSCAPE}groupmode") == "layer"
            names = (Name(element.get("id", ""), _label(element), is_layer), *names)
        said = {key: own[key] for key in _INHERITED if own.get(key, "inherit") != "inherit"}
        style = place.style | said
        place = replace(place, matrix=matrix, style=style, names=names, depth=place.depth + 1)
        for key in ("clip-path", "mask"):
            if (linked := self._linked(element, key)) is not None:
                clip = self._clip(linked, place)
            elif not re.match(r"\s*(none|url.{1,2}#)", own.get(key, "none")):
                clip = _Clip([], fault=f"has the {key} {quoted(own[key])}; {_RELEASE}")
            else:
                continue
            place = replace(place, clips=(*place.clips, clip))
        return place

    def _clip(self, element: Element, place: _Place) -> _Clip:
        own, is_mask, known = self._styles[element], tag_of(element) == "mask", len(self.no_outline)
        bare = replace(place, style=_INHERITED, clips=(), cloned=True, clipping=not is_mask)
        inside = self._inside(element, bare)
        shapes = [shape for child in element for shape in self._shapes(child, inside)]
        shapes = [shape for shape in shapes if shape.fill or not is_mask]
        by_shade = is_mask and own.get("mask-type") != "alpha"
        plain = "objectBoundingBox" not in (own.get("clipPathUnits"), own.get("maskContentUnits"))
        plain &= len(self.no_outline) == known
        plain &= not by_shade or all(shape.fill in (WHITE, BLACK) for shape in shapes)
        fault = f"has a {'mask' if is_mask else 'clip path'} that is not plain shapes; {_RELEASE}"
        return _Clip(shapes, by_shade, "" if plain else fault)

    def _in_viewport(self, element: Element, place: _Place, use: Element | None) -> _Place:
        own = self._styles[element]
        sizes = own if use is None else own | use.attrib
        width, height = _pair(sizes, "width", "height", "100%", place.viewport)
        matrix = place.matrix @ values.shift(*_pair(own, "x", "y", "0", place.viewport))
        place = replace(place, matrix=matrix)
        if own.get("overflow") not in ("visible", "auto"):
            frame = Element("rect", width=str(width), height=str(height))
            clip = _Clip([Shape(frame, replace(place, clips=()), WHITE, None, False)])
            place = replace(place, clips=(*place.clips, clip))
        inward, viewport = values.fitted(element, (width, height))
        return replace(place, matrix=matrix @ inward, viewport=viewport)

    def _target(self, use: Element) -> Element | None:
        link = use.get("href") or use.get("{http://www.w3.org/1999/xlink}href", "#")
        if not link.startswith("#"):
            raise Refusal(f"uses {quoted(link)}, and may not name another file")
        return self._by_id.get(link[1:])


def _label(element: Element) -> str:
    return element.get(f"{_INKSCAPE}label", "").strip()


def _pair(own: values.Style, across: str, down: str, default: str, viewport: Point) -> Point:
    x, y = (own.get(key, "auto").replace("auto", default) for key in (across, down))
    return values.length(x, viewport[0]), values.length(y, viewport[1])


def _applies(element: Element) -> bool:
    languages = element.get("systemLanguage", "en")
    wanted = not element.get("requiredExtensions") and re.search(r"\ben\b", languages)
    return bool(wanted) and tag_of(element) in _DRAWN


def _page_size(root: Element) -> tuple[Point, bool]:
    """In pixels, or zero if it has none; and whether it is in a unit that a ruler has."""
    box = values.view_box(root)
    width, height = _pair(root.attrib, "width", "height", "0", (0, 0))
    if box and not (width > 0 and height > 0):
        scale = max(width / box[2], height / box[3], 0) or 1
        width, height = box[2] * scale, box[3] * scale
    units = {root.get(key, "").strip()[-2:].lower() for key in ("width", "height")}
    return (width, height), not units.isdisjoint(values.REAL_UNITS_PX)
