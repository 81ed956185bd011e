"""What an SVG's attributes mean: lengths, transforms, viewports, styles and paints."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import numpy as np
import tinycss2  # type: ignore[import-untyped]
from tinycss2.color3 import parse_color  # type: ignore[import-untyped]

from cloudcastle.physics.documents.schema import quoted
from cloudcastle.physics.files.svg.source import Refusal, tag_of
from cloudcastle.physics.model import Point, Points

Style = dict[str, str]

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
HUGE = 1e15  # a number is held to this, and a shape that reaches so far is refused
PX_A_MM = 96 / 25.4
REAL_UNITS_PX = {"mm": PX_A_MM, "cm": 10 * PX_A_MM, "in": 96.0, "pt": 96 / 72, "pc": 16.0}

_UNITS_PX = REAL_UNITS_PX | {"": 1.0, "px": 1.0, "em": 16.0, "ex": 8.0}
_MOST_MATCHES = 5_000_000  # of selectors against elements


def numbers(text: str) -> list[float]:
    return [min(HUGE, max(-HUGE, float(number))) for number in re.findall(NUMBER, text)]


def length(text: str, whole: float) -> float:
    """In user units. A percentage is of `whole`."""
    found = re.fullmatch(rf"({NUMBER})\s*([a-z]*|%)", text.strip().lower()[:100])
    if not found or (found[2] != "%" and found[2] not in _UNITS_PX):
        raise Refusal(f"has {quoted(text)} where a length belongs")
    return numbers(found[1])[0] * _UNITS_PX.get(found[2], whole / 100)


def affine(a: float, b: float, c: float, d: float, e: float, f: float) -> Points:
    return np.array([(a, c, e), (b, d, f), (0, 0, 1)])


def shift(x: float, y: float) -> Points:
    return affine(1, 0, 0, 1, x, y)


def transform(style: Style) -> Points:
    matrix, text = np.identity(3), style.get("transform", "")
    if text and set(style.get("transform-origin", "").replace("px", "").split()) - {"0"}:
        raise Refusal("has a transform-origin, which is not read; apply the transform")
    for name, given in re.findall(r"\b(\w+)\s*\(([^()]*)\)", text.lower()):
        match [name, *numbers(re.sub("px|deg", "", given))]:
            case _ if re.search("[a-df-z%]", re.sub("px|deg", "", given)):
                raise Refusal(f"has a unit in the transform {quoted(text)}")
            case ["matrix", *values] if len(values) == 6:
                step = affine(*map(float, values))
            case ["translate", float(x), *rest] if len(rest) < 2:
                step = shift(x, float(rest[0]) if rest else 0)
            case ["scale", float(x), *rest] if len(rest) < 2:
                step = affine(x, 0, 0, float(rest[0]) if rest else x, 0, 0)
            case ["rotate", float(degrees), *rest] if len(rest) in (0, 2):
                x, y = map(float, rest or (0, 0))
                cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                step = shift(x, y) @ affine(cos, sin, -sin, cos, 0, 0) @ shift(-x, -y)
            case ["skewx" | "skewy", float(degrees)]:
                slope = math.tan(math.radians(degrees))
                step = affine(1, slope * (name == "skewy"), slope * (name == "skewx"), 1, 0, 0)
            case _:
                raise Refusal(f"has a transform that is not valid: {quoted(text)}")
        matrix = matrix @ step
    return matrix


def view_box(element: Element) -> list[float] | None:
    box = numbers(element.get("viewBox", ""))
    return box if len(box) == 4 and min(box[2:]) > 0 else None


def fitted(element: Element, size: Point) -> tuple[Points, Point]:
    """What puts the element's viewBox in a viewport of this size, and the size seen inside."""
    if not (box := view_box(element)):
        return np.identity(3), size
    x, y, width, height = box
    across, down = size[0] / width, size[1] / height
    rule = element.get("preserveAspectRatio", "")
    if "none" not in rule:
        across = down = (max if "slice" in rule else min)(across, down)
    left = (size[0] - width * across) * (0 if "xMin" in rule else 1 if "xMax" in rule else 0.5)
    top = (size[1] - height * down) * (0 if "YMin" in rule else 1 if "YMax" in rule else 0.5)
    return affine(across, 0, 0, down, left - x * across, top - y * down), (width, height)


def styles(root: Element) -> dict[Element, Style]:
    """What each element says of itself, by attribute, style sheet or `style`; none is inherited."""
    sheet = "".join(each.text or "" for each in root.iter() if tag_of(each) == "style")
    matcher, selectors = cssselect2.Matcher(), 0
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        try:
            for selector in cssselect2.compile_selector_list(getattr(rule, "prelude", "")):
                matcher.add_selector(selector, tinycss2.serialize(rule.content or ()))
                selectors += not (selector.id or selector.class_name)
        except cssselect2.SelectorError:
            continue  # as a viewer does
    if selectors * sum(1 for _ in root.iter()) > _MOST_MATCHES:
        raise Refusal("has too large a style sheet; save it as plain SVG")
    found = {}
    for each in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        blocks = [match[3] for match in matcher.match(each)] if sheet else []
        element = each.etree_element
        found[element] = element.attrib | _cascade((*blocks, element.get("style", "")))
    return found


@lru_cache(1024)
def _cascade(blocks: Iterable[str]) -> Style:
    parts: list[Any] = [part for block in blocks for part in tinycss2.parse_blocks_contents(block)]
    declared = sorted((p for p in parts if p.type == "declaration"), key=lambda p: p.important)
    return {part.lower_name: tinycss2.serialize(part.value).strip() for part in declared}


def paint(style: Style, key: str) -> str | None:
    """Of the `fill` or the `stroke`: #rrggbb, a gradient's address, or None if nothing shows."""
    given = style[key].strip()
    if given.lower() == "none" or numbers(style.get(f"{key}-opacity", "1")) == [0]:
        return None
    return _colour(style["color"] if given.lower() == "currentcolor" else given)


def is_clear(stop: Style) -> bool:
    """Of a gradient's stop."""
    return numbers(stop.get("stop-opacity", "")) == [0] or not _colour(
        stop.get("stop-color", "red")
    )


@lru_cache(256)
def _colour(given: str) -> str | None:
    if not isinstance(colour := parse_color(given), tuple):
        return given
    red, green, blue, alpha = (round(255 * min(1, max(0, share))) for share in colour)
    return f"#{red:02x}{green:02x}{blue:02x}" if alpha else None
